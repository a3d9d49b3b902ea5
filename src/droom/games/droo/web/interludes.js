// What everyone watches between decisions: the lot and a round's result.

import { confetti, countUp, h, ordinal, play, pop, reducedMotion, t } from "../../../web/kit.js";
import { banner, teamLabel, teamName, teamStyle } from "./banners.js";
import { heading } from "./heading.js";
import { billing, titleOf } from "./offers.js";
import { redraw } from "./redraw.js";
import { winnersLine } from "./speech.js";

/** @import { Result, Team, View } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

const LOT_HOPS = 12;
const MOST_IN_DRUM = 10;
const MOST_VICTORS = 3;

/**
 * A large banner, with the sun rising behind it if it has won.
 * @param {Team} team
 * @param {boolean} shines
 */
function halo(team, shines) {
  return h("span.droo-large-banner", { class: { "droo-halo": shines } }, banner(team.banner));
}

/**
 * @param {DrooStage} _stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function lotPanel(_stage, { view }) {
  const head = heading();
  const lot = h("div.droo-lot");
  const drum = view.teams.slice(0, MOST_IN_DRUM).map((team) => banner(team.banner));
  const row = h("div.droo-drum", null, view.teams.length <= MOST_IN_DRUM && drum);
  let timer = 0;

  /** The banners pass by, slower and slower, and stop at the one that the server drew. */
  function hop(left = reducedMotion() ? 0 : LOT_HOPS) {
    const count = view.teams.length;
    const number = ((view.picker ?? 0) + left * (count - 1)) % count;
    const team = view.teams[number];
    lot.replaceChildren(halo(team, !left), h("bdi.display", null, teamName(team)), row);
    for (const [at, small] of drum.entries()) small.classList.toggle("lit", at === number);
    play(left ? "tick" : "good");
    if (left) timer = setTimeout(hop, 90 + 420 / left, left - 1);
    else pop(lot);
    const verdict = t(number === view.team ? "droo.lot.yours" : "droo.lot.theirs", {
      team: teamName(team),
    });
    head.say(t("droo.lot.title"), left ? t("droo.lot.hint") : verdict);
  }

  hop();
  const tiebreaker = view.tiebreaker && billing(view.tiebreaker, t("droo.lot.tiebreaker"));
  return {
    node: h("section.droo-panel.droo-side-by-side", null, head.node, lot, tiebreaker),
    update: (scene) => head.clock.set(scene.countdown),
    destroy: () => clearTimeout(timer),
  };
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
  // A screen that is on nobody's side cheers for whoever won.
  const { team: mine, results } = first.view;
  const places = results.at(-1)?.places ?? [];
  const won = mine === null ? places.includes(1) : places[mine] === 1;
  const victors = h("div.droo-victors");
  play(won ? "win" : "thud");
  if (won) confetti();
  return {
    node: h("section.droo-panel.droo-scoring", null, head.node, victors, list, next),
    update({ view, countdown }) {
      const result = /** @type {Result} */ (view.results.at(-1));
      head.say(winnersLine(view, result), titleOf(result.contest.offer));
      head.clock.set(countdown);
      redraw(victors, result, () =>
        view.teams
          .filter((_, number) => result.places[number] === 1)
          .slice(0, MOST_VICTORS)
          .map((team) => halo(team, true)),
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
    result.contest.picker !== null &&
      h("span.droo-gain", { class: { nothing: !gained } }, `+${gained}`),
    h("span.droo-total", null, total, h("span", null, t("droo.total"))),
  );
}
