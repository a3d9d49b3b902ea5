// Rounds by teams, with what was played and who is in each team.

import { avatar, h, icon, ordinal, personName, t } from "../../../web/kit.js";
import { teamLabel, teamScore } from "./banners.js";
import { progressOf, resultTitle, titleOf } from "./offers.js";
import { askOrder } from "./order.js";
import { everyoneIn } from "./people.js";
import { winnersLine } from "./speech.js";

/** @import { Result, View } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

const COLUMNS = 5;

/**
 * The teams' numbers, from first place to last.
 * @param {View} view
 */
export function ranked({ scores }) {
  return [...scores.keys()].sort((a, b) => scores[a].place - scores[b].place);
}

/**
 * The rounds that get a column: all of them, or the few up to the one being played.
 * @param {View} view
 */
export function roundsShown({ rounds, results, phase }) {
  const last = Math.min(rounds, Math.max(phase === "over" ? 0 : COLUMNS, results.length));
  return [...Array(last).keys()].slice(-COLUMNS);
}

/**
 * What a team made in a round, marked if it won.
 * @param {View} view
 * @param {number} round
 * @param {number} team
 */
export function roundPoints(view, round, team) {
  const result = view.results[round];
  const won = result?.places[team] === 1;
  const note = won && h("span.sr-only", null, ` ${t("droo.won")}`);
  return h("span.droo-points", { class: { won } }, result ? result.points[team] : "·", note);
}

/** @type {(tiebreak: Result, team: number) => string} */
export function tiebreakPlace({ places, void: isVoid }, team) {
  if (!places[team]) return "";
  return isVoid ? "–" : ordinal(places[team]);
}

/** @param {View} view */
export function scoreGrid(view, mostTeams = view.teams.length) {
  const rounds = roundsShown(view);
  const tiebreaks = view.results.filter(({ contest }) => contest.picker === null);
  const tiebreak = tiebreaks.findLast((result) => !result.void) ?? tiebreaks.at(-1);
  /** @type {(short: string | Node, spoken: string) => Node} */
  const column = (short, spoken) =>
    h(
      "th",
      { scope: "col" },
      h("span", { "aria-hidden": true }, short),
      h("span.sr-only", null, spoken),
    );
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, t("droo.team")),
    rounds.map((round) => column(String(round + 1), t("droo.round", { round: round + 1 }))),
    column(icon("trophy"), t("droo.total")),
    tiebreak && column(icon("flag"), t("droo.tiebreak")),
  );
  const rows = ranked(view)
    .slice(0, mostTeams)
    .map((team) =>
      h(
        "tr",
        { class: { mine: team === view.team } },
        h(
          "th",
          { scope: "row" },
          h("span.sr-only", null, `${ordinal(view.scores[team].place)} `),
          teamLabel(view.teams[team], view.teams[team].out && t("droo.team_out")),
        ),
        rounds.map((round) => h("td", null, roundPoints(view, round, team))),
        h("td.droo-sum", null, view.scores[team].points),
        tiebreak && h("td.droo-tiebreak", null, tiebreakPlace(tiebreak, team)),
      ),
    );
  const caption = tiebreak && h("caption", null, icon("flag"), " ", resultTitle(tiebreak));
  return h("table.droo-grid", null, caption, h("thead", null, head), h("tbody", null, rows));
}

/**
 * Who scored in a round that no longer has a column.
 * @param {View} view
 * @param {Result} result
 */
function gains(view, { points }) {
  const scorers = [...points.keys()].filter((team) => points[team] > 0);
  const marks = scorers
    .sort((a, b) => points[b] - points[a])
    .map((team) => teamScore(view.teams[team], points[team]));
  return h("span.droo-gains", null, marks);
}

/** @param {Ui} ui */
function gamesPlayed(ui) {
  const { view } = ui.scene;
  const [firstColumn] = roundsShown(view);
  const rows = view.results.map((result, number) => {
    const game = resultTitle(result);
    const correct = {
      "aria-label": t("droo.correct", { game }),
      onclick: () => askOrder(ui, number),
    };
    return h(
      "li",
      null,
      h("span.droo-place", null, number < view.rounds ? number + 1 : icon("flag")),
      h(
        "p",
        null,
        h("bdi.display", null, game),
        h("span.soft", null, winnersLine(view, result)),
        number < firstColumn && gains(view, result),
      ),
      number in view.to_place && h("button.button.round", correct, icon("pencil")),
    );
  });
  return rows.length > 0 && h("ol.droo-played", { "aria-label": t("droo.games_played") }, rows);
}

/**
 * One's own team comes first.
 * @param {DrooScene} scene
 */
function members({ view, players }) {
  const order = [...view.teams.keys()].sort((a, b) => +(b === view.team) - +(a === view.team));
  return order.map((number) => {
    const team = view.teams[number];
    const names = everyoneIn(players, team).map((person) => {
      const chip = { class: { primary: view.contest?.players.includes(person.seat) } };
      return h("li.chip", chip, avatar(person), personName(person.name));
    });
    const note = team.out ? t("droo.team_out") : number === view.team && t("droo.your_team");
    return h(
      "section.droo-members",
      null,
      h("h3", null, teamLabel(team), note && h("span.soft", null, note)),
      h("ul", null, names),
    );
  });
}

/** @param {Ui} ui */
export function openScoreboard(ui) {
  ui.sheets.open(t("droo.scores"), () => {
    const { view } = ui.scene;
    const tiebreaker =
      view.tiebreaker && t("droo.tiebreaker_is", { game: titleOf(view.tiebreaker) });
    return h(
      "div.droo-sheet",
      { tabindex: 0, role: "group", "aria-label": t("droo.scores") },
      h("p.soft", null, [progressOf(view), tiebreaker].filter(Boolean).join(" · ")),
      scoreGrid(view),
      gamesPlayed(ui),
      members(ui.scene),
    );
  });
}
