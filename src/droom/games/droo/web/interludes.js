// What everyone watches between decisions: the lot and a round's result.

import {
  avatar,
  counter,
  h,
  keep,
  ordinal,
  personName,
  play,
  reducedMotion,
  render,
  say,
  t,
} from "../../../web/kit.js";
import { atMost } from "./at-most.js";
import { banner, teamLabel, teamName, teamStyle } from "./banners.js";
import { heading } from "./heading.js";
import { billing, resultTitle } from "./offers.js";
import { winnersLine } from "./speech.js";
import { percent } from "./standing.js";

/** @import { Result, Team, View } from "./droo-types.d.ts" */
/** @import { Ui } from "./panel.d.ts" */

const LOT_HOPS = 12;
const MOST_IN_DRUM = 10;
const MOST_VICTORS = 3;
const MOST_ROWS_ON_TV = 28;

/**
 * A large banner, with the sun rising behind it if it has won.
 * @param {Team} team
 * @param {boolean} shines
 */
function halo(team, shines) {
  return h("span.droo-large-banner", { class: { "droo-halo": shines } }, banner(team.banner));
}

/** @param {Ui} ui */
export function lotPanel(ui) {
  return keep(
    lotPanel,
    () => lot(ui),
    ({ draw }) => draw(),
  );
}

/**
 * The banners pass by, slower and slower, and stop at the one that the server drew.
 * @param {Ui} ui
 */
function lot(ui) {
  const node = h("section.droo-panel.droo-side-by-side", {
    tabindex: !ui.scene.viewer.screen && 0,
  });
  let hopsLeft = reducedMotion() ? 0 : LOT_HOPS;

  function draw() {
    const { view, countdown } = ui.scene;
    const count = view.teams.length;
    const number = ((view.picker ?? 0) + hopsLeft * (count - 1)) % count;
    const team = teamName(view.teams[number]);
    const verdict = t(number === view.team ? "droo.lot.yours" : "droo.lot.theirs", { team });
    const drum = (count > MOST_IN_DRUM ? [] : view.teams).map((each, at) =>
      h("span", { class: { lit: at === number } }, banner(each.banner)),
    );
    render(
      node,
      heading(t("droo.lot.title"), hopsLeft ? t("droo.lot.hint") : verdict, countdown),
      h(
        "div.droo-lot",
        { class: { drawn: !hopsLeft }, "data-uncovered": true },
        halo(view.teams[number], !hopsLeft),
        h("span.display", null, personName(team)),
        h("div.droo-drum", null, drum),
      ),
      view.tiebreaker && billing(view.tiebreaker, t("droo.lot.tiebreaker"), view.notes),
    );
  }

  function hop() {
    if (!node.isConnected) return;
    hopsLeft = Math.max(0, hopsLeft - 1);
    draw();
    play(hopsLeft ? "tick" : "good");
    if (hopsLeft) setTimeout(hop, 90 + 420 / hopsLeft);
    else say(node.querySelector(".droo-heading p")?.textContent ?? "");
  }

  setTimeout(hop);
  return { node, draw };
}

/** @param {Ui} ui */
export function resultPanel({ scene: { view, countdown, viewer, players } }) {
  const result = /** @type {Result} */ (view.results.at(-1));
  const victors = view.teams
    .filter((_, number) => result.places[number] === 1)
    .slice(0, MOST_VICTORS)
    .map((team) => halo(team, true));
  const line = [resultTitle(result), result.shares && t("droo.standing.shares")];
  const best = result.best
    .map((seat) => players[seat])
    .filter(({ removed }) => !removed)
    .map((player) => h("span.droo-team-label", null, avatar(player), personName(player.name)));
  const rows = atMost(
    viewer.screen ? MOST_ROWS_ON_TV : Infinity,
    [...result.contest.teams].sort((a, b) => (result.places[a] ?? 999) - (result.places[b] ?? 999)),
    (team, order) => resultRow(view, result, team, order),
  );
  return h(
    "section.droo-panel.droo-scoring",
    null,
    heading(winnersLine(view, result), line.filter(Boolean).join(" · "), countdown),
    h("div.droo-victors", null, victors),
    h("ol.droo-result", { "data-uncovered": true }, rows),
    h(
      "div.droo-asides",
      null,
      best.length > 0 && h("p.droo-next", null, t("droo.best"), best),
      view.picker !== null &&
        h("p.droo-next", null, t("droo.next_pick"), teamLabel(view.teams[view.picker])),
    ),
  );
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
  const { points } = view.scores[team];
  const how = result.shares
    ? percent(result.shares, team)
    : result.sums && t("droo.table_sum", { count: result.sums[team] });
  const total = h("span.display", null, counter(points, String, points - gained));
  return h(
    "li",
    {
      key: team,
      class: { first: place === 1, mine: team === view.team },
      style: { ...teamStyle(view.teams[team]), "--order": order },
    },
    h("span.droo-place", null, place === null ? "–" : ordinal(place)),
    teamLabel(view.teams[team], how),
    result.contest.picker !== null &&
      h("span.droo-gain", { class: { nothing: !gained } }, `+${gained}`),
    h("span.droo-total", null, total, h("span", null, t("droo.total"))),
  );
}
