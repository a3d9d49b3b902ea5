// The slim strip beside every screen: the round, the scores, and the way to other tables.

import { h, icon, t } from "../../../web/kit.js";
import { banner, teamName, teamScore } from "./banners.js";
import { progressOf, titleOf } from "./offers.js";
import { openScoreboard, ranked } from "./scoreboard.js";

/** @import { View } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

const TEAMS_SHOWN = 5;

/** @param {Ui} ui */
export function rail(ui) {
  const { view } = ui.scene;
  const { words, note } = statusOf(ui.scene);
  const lines = [note && h("span.droo-status-note", null, note), h("bdi", null, words)];
  const status = [
    view.table?.seat === null && icon("eye"),
    h("span.droo-status-lines", null, lines),
  ];
  const chooser = { onclick: () => chooseTable(ui), "data-meaning": "tables" };
  return h(
    "div.droo-rail",
    null,
    h(
      "div.droo-status",
      null,
      view.watchable.length
        ? h("button", chooser, status, h("span.sr-only", null, t("droo.tables")), icon("down"))
        : h("p", null, status),
    ),
    h(
      "button.droo-scores",
      { onclick: () => openScoreboard(ui), "data-meaning": "scores" },
      h("span.sr-only", null, t("droo.scores")),
      leaders(view).map((team) =>
        teamScore(view.teams[team], view.scores[team].points, team === view.team),
      ),
      icon("down"),
    ),
  );
}

/** @param {Ui} ui */
function chooseTable(ui) {
  const sheet = ui.sheets.open(t("droo.tables"), () => {
    const { view } = ui.scene;
    const tables = view.table_winners.map((_, table) => {
      const isOpen = view.watchable.includes(table);
      const onclick = () => {
        if (isOpen) ui.move.run({ type: "watch", table });
        sheet.close();
      };
      const state = { "aria-pressed": table === view.table?.number, "aria-disabled": !isOpen };
      return h("li", null, h("button.droo-choice", { onclick, ...state }, tableMark(view, table)));
    });
    return view.watchable.length > 0 && h("ul.droo-tables", null, tables);
  });
}

/**
 * A table's number, and the banners of whoever has won there.
 * @param {View} view
 * @param {number} number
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
 * Where this viewer stands: a line, and the small print above it.
 * @param {DrooScene} scene
 * @returns {{ words: string, note?: string }}
 */
function statusOf({ view, players, seat }) {
  const { table, team, contest, table_winners: winners } = view;
  if (table && winners.length > 1) {
    const count = winners.filter((teams) => teams === null).length;
    const note = count ? t("droo.tables_left", { count }) : progressOf(view);
    return { words: t("droo.table", { number: table.number + 1 }), note };
  }
  if (seat !== null && team === null && contest) return { words: t("droo.late") };
  if (!table || !contest) return { words: progressOf(view) };
  const champion = table.seat === null && team !== null ? contest.players[team] : null;
  if (champion !== null) return { words: players[champion].name, note: t("droo.bench") };
  return { words: titleOf(contest.offer), note: progressOf(view) };
}

/**
 * The best few teams, and always one's own.
 * @param {View} view
 */
function leaders(view) {
  const best = ranked(view).slice(0, TEAMS_SHOWN);
  if (view.team !== null && !best.includes(view.team)) best.splice(-1, 1, view.team);
  return best;
}
