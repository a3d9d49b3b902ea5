// The end of the evening.

import { avatar, h, icon, ordinal, personName, render, t } from "../../../web/kit.js";
import { banner, teamName, teamStyle } from "./banners.js";
import { coverOf, isTableGame, resultTitle } from "./offers.js";
import { saveResults } from "./picture.js";
import { openScoreboard, ranked, scoreGrid } from "./scoreboard.js";
import { championsLine, winnersLine } from "./speech.js";

/** @import { Ending, Round } from "../../../web/screen.d.ts" */
/** @import { Result, View } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

const PLACES = 3;
const MOST_STEPS = 5;
const MOST_NAMED = 20;
const MOST_ROWS_ON_TV = 10;

/** @param {View} view */
function podium(view) {
  const steps = ranked(view)
    .filter((team) => view.scores[team].place <= PLACES)
    .slice(0, MOST_STEPS)
    .map((number) => {
      const team = view.teams[number];
      const { place, points } = view.scores[number];
      return h(
        "li",
        { class: { first: place === 1 }, style: { ...teamStyle(team), "--place": place } },
        h("span", { class: { "droo-halo": place === 1 } }, banner(team.banner)),
        h("span.droo-plaque.display", null, personName(teamName(team))),
        h(
          "span.droo-step",
          null,
          h("span.display", null, ordinal(place)),
          h("span", null, t("droo.points", { count: points })),
        ),
      );
    });
  return h("ol.droo-podium", null, steps);
}

/**
 * Why the winner won, if points alone did not say.
 * @param {View} view
 */
function decidedBy(view) {
  const [first, second] = ranked(view).map((team) => view.scores[team]);
  if (view.teams.filter((team) => !team.out).length === 1) return t("droo.by.last_left");
  if (first.points > second.points || second.place === 1) return "";
  if (first.wins > second.wins) return t("droo.by.wins");
  return view.results.slice(view.rounds).some((result) => !result.void)
    ? t("droo.by.tiebreak")
    : "";
}

/** @param {Ui} ui */
export function podiumPanel({ scene: { view } }) {
  return h(
    "section.droo-panel.droo-over",
    null,
    h("h2", { tabindex: -1 }, championsLine(view)),
    h("div.droo-finale", null, h("p", null, decidedBy(view)), podium(view)),
  );
}

/** @type {(view: View, result: Result, index: number) => Round} */
function asRound(view, result, index) {
  const { offer, picker } = result.contest;
  return {
    number: picker === null ? 0 : index + 1,
    game: isTableGame(offer) ? null : offer.game,
    title: resultTitle(result),
    cover: () => coverOf(offer),
    outcome: winnersLine(view, result),
  };
}

/**
 * What goes in the shell's end-of-game panel.
 * @param {Ui} ui
 * @returns {(scene: DrooScene) => Ending}
 */
export function ending(ui) {
  const body = h("div.droo-ending");
  return (scene) => {
    const { view, players, viewer } = scene;
    const champions = view.teams
      .filter((_, team) => view.scores[team].place === 1)
      .flatMap(({ seats }) => seats.map((seat) => players[seat]))
      .filter(({ removed }) => !removed)
      .map((player) => h("li", null, avatar(player), personName(player.name)));
    const details = { onclick: () => openScoreboard(ui) };
    render(
      body,
      h("div.droo-night", null, podium(view)),
      h(
        "div.droo-summary",
        null,
        h("p.soft", null, decidedBy(view) || null),
        scoreGrid(view, viewer.screen ? MOST_ROWS_ON_TV : undefined),
        !viewer.screen && h("button.button", details, icon("grid"), t("droo.all_results")),
      ),
      champions.length <= MOST_NAMED && h("ul.droo-champions", null, champions),
    );
    const save = () => saveResults(scene);
    const rounds = view.results.map((result, at) => asRound(view, result, at));
    return { headline: championsLine(view), body, replacesPlaces: true, save, rounds };
  };
}
