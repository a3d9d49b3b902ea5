// The slim strip beside every screen: the round, the scores, and the way to other tables.

import { h, icon, personName, t } from "../../../web/kit.js";
import { progressOf, titleOf } from "./offers.js";
import { namedBy } from "./people.js";
import { openScoreboard } from "./scoreboard.js";
import { meters, tableMark, totals } from "./standing.js";

/** @import { Standing } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

/** @type {(ui: Ui, standing: Standing | null) => Node} */
export function rail(ui, standing) {
  const { view } = ui.scene;
  const { words, note } = statusOf(ui.scene);
  const lines = [note && h("span.droo-status-note", null, note), personName(words)];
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
      standing && h("span.sr-only", null, ` ${t("droo.standing.places")}`),
      standing ? meters(view, standing) : totals(view),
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
 * Where this viewer stands: a line, and the small print above it.
 * @param {DrooScene} scene
 * @returns {{ words: string, note?: string }}
 */
function statusOf({ view, players, seat }) {
  const { table, team, contest, table_winners: winners } = view;
  if (table && winners.length > 1) {
    const count = winners.filter((teams) => teams === null).length;
    const left = view.last_call ? t("droo.last_call") : t("droo.tables_left", { count });
    const note = count ? left : progressOf(view);
    return { words: t("droo.table", { number: table.number + 1 }), note };
  }
  if (seat !== null && team === null && contest) return { words: t("droo.late") };
  if (!table || !contest) return { words: progressOf(view) };
  const champion = table.seat === null && team !== null && namedBy(players, contest, team);
  if (champion) return { words: champion.name, note: t("droo.bench") };
  return { words: titleOf(contest.offer), note: progressOf(view) };
}
