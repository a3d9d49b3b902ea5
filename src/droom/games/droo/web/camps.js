// Each team on a standing stone, for screens with room: banner, points by round and members.

import { h, icon, personName, t } from "../../../web/kit.js";
import { teamLabel, teamStyle } from "./banners.js";
import { progressOf, titleOf } from "./offers.js";
import { tableMark } from "./rail.js";
import { ranked, roundPoints, roundsShown } from "./scoreboard.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team, View } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MOST_WITH_NAMES = 6;
const MOST_STONES = 12;
const MOST_NAMES = 20;
const MOST_IN_SIDEBAR = 8;

/**
 * @param {Team} team
 * @param {Player[]} players
 * @param {number} teamCount
 * @param {{ total?: Node, rounds?: Node }} [score]
 */
export function camp(team, players, teamCount, score) {
  const names = team.seats.filter((seat) => !players[seat].gone).map((seat) => players[seat].name);
  // Fewer teams stand on wider stones.
  const room = MOST_NAMES * (teamCount > 3 ? 1 : 2);
  const listed = names.length > room ? names.slice(0, room - 1) : names;
  const more = names.length - listed.length;
  const rows = [
    ...listed.map((name) => h("li", null, personName(name))),
    more > 0 && h("li", null, t("droo.more", { count: more })),
  ];
  const columns = Math.min(room / 10, Math.ceil(listed.length / 3)) || 1;
  return h(
    "li.droo-camp",
    { class: { out: team.out }, style: { ...teamStyle(team), "--columns": columns } },
    h("h3", null, teamLabel(team), score?.total),
    score?.rounds,
    teamCount <= MOST_WITH_NAMES && h("ul", null, rows),
  );
}

/** @param {DrooScene} scene */
export function camps({ view, players }) {
  const stones = ranked(view)
    .slice(0, MOST_STONES)
    .sort((a, b) => a - b)
    .map((team) => {
      const points = roundsShown(view).map((round) => roundPoints(view, round, team));
      return camp(view.teams[team], players, view.teams.length, {
        total: h("span.droo-sum", null, view.scores[team].points),
        rounds: h("p.droo-camp-rounds", null, points),
      });
    });
  return h("ul.droo-camps", { "aria-label": t("droo.scores") }, stones);
}

/**
 * @param {View} view
 * @param {number} team
 */
function tablesWon({ table_winners: winners }, team) {
  const count = winners.filter((teams) => teams?.includes(team)).length;
  if (winners.length < 2 || !count) return null;
  const label = t("droo.tables_won", { count });
  return h("span.droo-tables-won", { role: "img", "aria-label": label }, icon("crown"), count);
}

/**
 * Beside a game on the shared screen: the standings, and how the other tables are doing.
 * @param {DrooScene} scene
 */
export function sidebar({ view, players }) {
  const { table, contest } = view;
  if (!table || !contest) return null;
  const teams = ranked(view)
    .slice(0, MOST_IN_SIDEBAR)
    .map((team) => {
      const player = players[table.seats[table.teams.indexOf(team)]];
      return h(
        "li",
        null,
        teamLabel(view.teams[team]),
        h("span.droo-sum", null, view.scores[team].points),
        h("span.soft", null, player && personName(player.name), tablesWon(view, team)),
      );
    });
  const tables = view.table_winners.map((_, number) =>
    h("li", { class: { shown: number === table.number } }, tableMark(view, number)),
  );
  return h(
    "div.droo-sidebar",
    null,
    h("p.soft", null, progressOf(view)),
    h("h2", null, titleOf(contest.offer)),
    h("ol.droo-standings", null, teams),
    tables.length > 1 && [
      h("p.display", null, icon("eye"), " ", t("droo.table", { number: table.number + 1 })),
      h("ul.droo-tables", null, tables),
    ],
  );
}
