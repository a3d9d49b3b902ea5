// What everyone watches between decisions: the lot, the line-up and a round's result.

import {
  confetti,
  countUp,
  h,
  icon,
  loadGame,
  ordinal,
  play,
  pop,
  reducedMotion,
  showHowTo,
  t,
} from "../../../web/kit.js";
import { banner, teamLabel, teamName, teamStyle } from "./banners.js";
import { heading } from "./heading.js";
import { lineup } from "./lineup.js";
import { billing, isTableGame, titleOf } from "./offers.js";
import { redraw } from "./redraw.js";
import { winnersLine } from "./speech.js";

/** @import { Contest, Result, View } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

const LOT_HOPS = 12;
// With more teams, their rows need the room.
const MOST_WITH_VICTORS = 3;

/**
 * @param {DrooStage} _stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function lotPanel(_stage, { view }) {
  const head = heading();
  const lot = h("div.droo-lot");
  let timer = 0;

  /** The banners pass by, slower and slower, and stop at the one that the server drew. */
  function hop(left = reducedMotion() ? 0 : LOT_HOPS) {
    const count = view.teams.length;
    const team = view.teams[((view.picker ?? 0) + left * (count - 1)) % count];
    lot.replaceChildren(banner(team.banner), h("bdi.display", null, teamName(team)));
    lot.classList.toggle("drawn", !left);
    play(left ? "tick" : "good");
    if (left) timer = setTimeout(hop, 70 + 260 / left, left - 1);
    else pop(lot);
  }

  head.say(t("droo.lot.title"), t("droo.lot.hint"));
  hop();
  const tiebreaker = view.tiebreaker && billing(view.tiebreaker, t("droo.lot.tiebreaker"));
  return {
    node: h("section.droo-panel.droo-side-by-side", null, head.node, lot, tiebreaker),
    update: (scene) => head.clock.set(scene.countdown),
    destroy: () => clearTimeout(timer),
  };
}

/**
 * @param {DrooStage} stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function gatheringPanel(stage, first) {
  const contest = /** @type {Contest} */ (first.view.contest);
  const { offer } = contest;
  const head = heading();
  const teams = lineup();
  const game = billing(offer, t(contest.picker === null ? "droo.tiebreak" : "droo.next_game"));
  if (!isTableGame(offer)) {
    // Fetched now, so that it is there when play begins. The table tries again if this fails.
    loadGame(offer.game).catch(() => {});
    const label = t("droo.how_to_play", { game: titleOf(offer) });
    const onclick = () => showHowTo(offer.game);
    const help = h("button.button.round", { "aria-label": label, onclick }, icon("help"));
    if (stage.mode === "player") game.append(help);
  }
  play("whoosh");
  return {
    node: h("section.droo-panel", null, head.node, game, teams.node),
    update(scene) {
      const role = roleIn(scene, contest);
      head.say(t(`droo.gathering.${role}`), t(`droo.gathering.${role}.hint`));
      head.clock.set(scene.countdown);
      teams.update(scene);
    },
  };
}

/**
 * @param {DrooScene} scene
 * @param {Contest} contest
 */
function roleIn({ view, seat }, contest) {
  if (seat !== null && view.team === null) return "late";
  if (view.team === null || !contest.teams.includes(view.team)) return "watching";
  const named = contest.players[view.team];
  return named === null || named === seat ? "playing" : "bench";
}

/**
 * @param {DrooStage} _stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function resultPanel(_stage, first) {
  const head = heading();
  const list = h("ol.droo-result");
  const next = h("p.droo-next");
  const won = first.view.team !== null && first.view.results.at(-1)?.places[first.view.team] === 1;
  const victors = h("div.droo-victors");
  play(won ? "win" : "thud");
  if (won) confetti();
  return {
    node: h("section.droo-panel", null, head.node, victors, list, next),
    update({ view, countdown }) {
      const result = /** @type {Result} */ (view.results.at(-1));
      head.say(winnersLine(view, result), titleOf(result.contest.offer));
      head.clock.set(countdown);
      redraw(victors, result, () =>
        view.teams.map(
          (team, number) =>
            view.teams.length <= MOST_WITH_VICTORS &&
            result.places[number] === 1 &&
            banner(team.banner),
        ),
      );
      redraw(list, result, () =>
        result.contest.teams
          .toSorted((a, b) => (result.places[a] ?? 999) - (result.places[b] ?? 999))
          .map((team, order) => resultRow(view, result, team, order)),
      );
      redraw(next, view.picker, () =>
        view.picker === null ? [] : [t("droo.next_pick"), teamLabel(view.teams[view.picker])],
      );
    },
  };
}

/**
 * @param {View} view
 * @param {Result} result
 * @param {number} team
 * @param {number} order
 */
function resultRow(view, result, team, order) {
  const place = result.places[team];
  const gained = result.points[team];
  const total = h("span.display");
  const { points } = view.scores[team];
  countUp(total, points - gained, points);
  return h(
    "li",
    {
      class: { first: place === 1, mine: team === view.team },
      style: { ...teamStyle(view.teams[team]), "--order": order },
    },
    h("span.droo-place", null, place === null ? "–" : ordinal(place)),
    h(
      "span.droo-result-team",
      null,
      teamLabel(view.teams[team]),
      result.sums && h("span.soft", null, t("droo.table_sum", { count: result.sums[team] })),
    ),
    result.contest.picker !== null && h("span.droo-gain", null, `+${gained}`),
    h("span.droo-total", null, total, h("span", null, t("droo.total"))),
  );
}
