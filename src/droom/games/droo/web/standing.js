// How the teams stand in the round that is being played: on a phone's rail, and beside the game on
// the shared screen.

import { h, icon, language, ordinal, personName, t } from "../../../web/kit.js";
import { banner, teamLabel, teamName, teamScore, teamStyle } from "./banners.js";
import { progressOf, titleOf } from "./offers.js";
import { namedBy } from "./people.js";
import { ranked } from "./scoreboard.js";

/** @import { Standing, View } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const TEAMS_ON_RAIL = 5;
const TEAMS_IN_SIDEBAR = 10;
const BEST_AT_A_TABLE = 5;

/**
 * A team's share, with a decimal only if another would otherwise look level with it.
 * @type {(shares: number[], team: number) => string}
 */
export function percent(shares, team) {
  const share = shares[team];
  const isClose = shares.some(
    (other) => other !== share && Math.round(other) === Math.round(share),
  );
  const format = { style: /** @type {const} */ ("percent"), minimumFractionDigits: +isClose };
  return new Intl.NumberFormat(language(), format).format(share / 100);
}

/**
 * The teams that are in the round, the leaders first. `fill` is from 0 to 1.
 * @type {(view: View, standing: Standing) => { team: number, place: number, figure: string, fill: number }[]}
 */
function race({ table_winners: tables }, { places, sums, shares }) {
  const placed = places.flatMap((place, team) => (place === null ? [] : { team, place }));
  return placed
    .sort((a, b) => a.place - b.place)
    .map(({ team, place }) => {
      const [figure, fill] = shares
        ? [percent(shares, team), shares[team] / 100]
        : sums
          ? [String(sums[team]), sums[team] / (BEST_AT_A_TABLE * tables.length)]
          : [ordinal(place), 1 - (place - 1) / placed.length];
      return { team, place, figure, fill };
    });
}

/** @type {(view: View, team: number, fill: number) => Record<string, string | number>} */
const meterStyle = (view, team, fill) => ({ ...teamStyle(view.teams[team]), "--fill": fill });

/**
 * The best few, and always one's own.
 * @type {(teams: number[], own: number | null) => number[]}
 */
function leaders(teams, own) {
  const best = teams.slice(0, TEAMS_ON_RAIL);
  if (own !== null && teams.includes(own) && !best.includes(own)) best.splice(-1, 1, own);
  return best;
}

/**
 * The leaders' points in the tournament.
 * @param {View} view
 */
export function totals(view) {
  return leaders(ranked(view), view.team).map((team) =>
    teamScore(view.teams[team], view.scores[team].points, team === view.team),
  );
}

/** @type {(view: View, standing: Standing) => Node[]} */
export function meters(view, standing) {
  const rows = race(view, standing);
  const shown = leaders(
    rows.map(({ team }) => team),
    view.team,
  );
  const told = rows.some(({ place }) => place > 1) && (view.team ?? shown[0]);
  return rows
    .filter(({ team }) => shown.includes(team))
    .map(({ team, place, fill }) =>
      h(
        "span.droo-score.droo-metered",
        { key: team, class: { mine: team === view.team }, style: meterStyle(view, team, fill) },
        banner(view.teams[team].banner),
        h("span.sr-only", null, `, ${teamName(view.teams[team])} `),
        h("span", { class: { "sr-only": team !== told } }, ordinal(place)),
        h("span.droo-meter"),
      ),
    );
}

/**
 * A table's number, and the banners of whoever has won there.
 * @type {(view: View, number: number) => Node[]}
 */
export function tableMark(view, number) {
  const teams = (view.table_winners[number] ?? []).map((team) => view.teams[team]);
  const spoken = [t("droo.table", { number: number + 1 }), ...teams.map(teamName)].join(", ");
  return [
    h("span.display", { "aria-hidden": true }, number + 1),
    ...teams.slice(0, 2).map((team) => banner(team.banner)),
    h("span.sr-only", null, spoken),
  ];
}

/**
 * The rows stay in the teams' order and slide to their places, so that overtaking is seen.
 * @type {(scene: DrooScene, standing: Standing) => Node[]}
 */
function raceTrack({ view, players }, standing) {
  const all = race(view, standing);
  const rows = all.slice(0, TEAMS_IN_SIDEBAR).map((row, rank) => ({ ...row, rank }));
  const isLevel = all.every(({ place }) => place === 1);
  const lanes = rows
    .sort((a, b) => a.team - b.team)
    .map(({ team, place, figure, fill, rank }) => {
      const player =
        view.contest && rows.length <= TEAMS_ON_RAIL && namedBy(players, view.contest, team);
      return h(
        "li",
        {
          key: team,
          class: { first: place === 1 && !isLevel },
          style: { ...meterStyle(view, team, fill), "--rank": rank },
        },
        teamLabel(view.teams[team], player && personName(player.name)),
        h("span.droo-meter"),
        h("span.display", null, isLevel ? "" : figure),
      );
    });
  const measure = standing.shares ? "shares" : standing.sums ? "sums" : "places";
  const others = all.length - rows.length;
  return [
    h("h3", null, t(`droo.standing.${measure}`)),
    h("ul.droo-race", { style: { "--lanes": rows.length }, "data-uncovered": true }, lanes),
    h("p.soft", null, others > 0 && t("droo.more", { count: others })),
  ];
}

/**
 * Beside a game on the shared screen.
 * @param {DrooScene} scene
 * @param {Standing | null} standing
 */
export function sidebar(scene, standing) {
  const { view } = scene;
  const { table, contest } = view;
  if (!table || !contest) return null;
  const tables = view.table_winners.map((_, number) =>
    h("li", { class: { shown: number === table.number } }, tableMark(view, number)),
  );
  const isOver = !view.table_winners.includes(null);
  return h(
    "div.droo-sidebar",
    { "data-flank": true },
    h("p.soft", null, view.last_call && !isOver ? t("droo.last_call") : progressOf(view)),
    h("h2", null, personName(titleOf(contest.offer))),
    standing && raceTrack(scene, standing),
    tables.length > 1 && h("ul.droo-tables", null, tables),
    (view.results.length > 0 || !standing) &&
      h("div.droo-totals", null, h("h3", null, icon("trophy"), t("droo.total")), totals(view)),
  );
}
