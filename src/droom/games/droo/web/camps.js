// Each team on a standing stone, for screens with room: banner, points by round and members.

import { h, icon, personName, t } from "../../../web/kit.js";
import { atMost } from "./at-most.js";
import { teamLabel, teamStyle } from "./banners.js";
import { progressOf, titleOf } from "./offers.js";
import { tableMark } from "./rail.js";
import { ranked, roundPoints, roundsShown } from "./scoreboard.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team, View } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MOST_STONES = 12;
const MOST_PEBBLES = 30;
const MOST_IN_SIDEBAR = 12;
const MOST_WITH_PLAYERS = 5;

/**
 * Stones stand in the teams' own order. Too many teams get pebbles instead, the leaders first.
 * @param {Team[]} teams
 * @param {Player[]} players
 * @param {View} [view] Once there are scores.
 */
export function camps(teams, players, view) {
  const hasStones = teams.length <= MOST_STONES;
  const mostNames = namesOnAStone(teams.length, !view);
  /** @param {number} number */
  const camp = (number) => {
    const team = teams[number];
    const members = team.seats.map((seat) => players[seat]).filter(({ gone }) => !gone);
    const rounds = view && roundsShown(view).map((round) => roundPoints(view, round, number));
    const total = view && h("span.droo-sum", null, view.scores[number].points);
    const names = atMost(mostNames, members, ({ name }) => h("li", null, personName(name)));
    return h(
      hasStones ? "li.droo-camp" : "li.droo-pebble",
      { class: { out: team.out }, style: { ...teamStyle(team), "--members": members.length } },
      h("h3", null, teamLabel(team), total),
      hasStones && rounds && h("p.droo-camp-rounds", null, rounds),
      mostNames > 0 && h("ul", null, names),
    );
  };
  const order = view && !hasStones ? ranked(view) : [...teams.keys()];
  const label = view && t("droo.scores");
  return h("ul.droo-camps", { "aria-label": label }, atMost(MOST_PEBBLES, order, camp));
}

/**
 * Fewer teams stand on wider stones, and the lobby has room for two rows.
 * @type {(teams: number, inLobby: boolean) => number}
 */
function namesOnAStone(teams, inLobby) {
  if (teams <= 6) return teams <= 3 ? 40 : 20;
  return inLobby && teams <= MOST_STONES ? 4 : 0;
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
  const teams = atMost(MOST_IN_SIDEBAR, ranked(view), (team) => {
    const player = players[table.seats[table.teams.indexOf(team)]];
    const won = tablesWon(view, team);
    const hasRoom = view.teams.length <= MOST_WITH_PLAYERS;
    return h(
      "li",
      null,
      teamLabel(view.teams[team], hasRoom && [player && personName(player.name), won]),
      !hasRoom && won,
      h("span.droo-sum", null, view.scores[team].points),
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
