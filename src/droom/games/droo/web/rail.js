// The slim strip beside every screen: the round, the scores, and the way to other tables.

import { h, icon, openDialog, syncList, t } from "../../../web/kit.js";
import { banner, teamName, teamScore } from "./banners.js";
import { progressOf, titleOf } from "./offers.js";
import { redraw } from "./redraw.js";
import { ranked } from "./scoreboard.js";

/** @import { View } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

const TEAMS_SHOWN = 5;

/**
 * @param {DrooStage} stage
 * @param {() => void} openScores
 * @returns {Panel}
 */
export function rail(stage, openScores) {
  const status = h("div.droo-status");
  const scores = h("button.droo-scores", { onclick: openScores });
  const tables = h("ul.droo-tables");
  /** @type {View} */
  let view;
  /** @type {(() => void) | undefined} */
  let closeTables;

  function chooseTable() {
    listTables();
    closeTables = openDialog({ title: t("droo.tables"), body: tables }).close;
  }

  function listTables() {
    syncList(tables, view.table_winners, {
      key: (_, number) => number,
      create(_, number) {
        const onclick = () => {
          if (view.watchable.includes(number)) stage.act({ type: "watch", table: number });
          closeTables?.();
        };
        return h("li", null, h("button.droo-choice", { onclick }));
      },
      update(row, _, number) {
        const button = /** @type {HTMLElement} */ (row.firstElementChild);
        button.setAttribute("aria-pressed", String(number === view.table?.number));
        button.setAttribute("aria-disabled", String(!view.watchable.includes(number)));
        markTable(button, view, number);
      },
    });
  }

  return {
    node: h("div.droo-rail", null, status, scores),
    update(scene) {
      view = scene.view;
      const { words, note } = statusOf(scene);
      const canSwitch = view.watchable.length > 0;
      const watching = view.table?.seat === null;
      redraw(status, [words, note, canSwitch, watching], () => {
        const lines = [note && h("span.droo-status-note", null, note), h("bdi", null, words)];
        const content = [watching && icon("eye"), h("span.droo-status-lines", null, lines)];
        if (!canSwitch) return [h("p", null, content)];
        const purpose = h("span.sr-only", null, t("droo.tables"));
        return [h("button", { onclick: chooseTable }, content, purpose, icon("down"))];
      });
      redraw(scores, [view.scores, view.team], () => [
        h("span.sr-only", null, t("droo.scores")),
        ...leaders(view).map((team) =>
          teamScore(view.teams[team], view.scores[team].points, team === view.team),
        ),
        icon("down"),
      ]);
      if (!canSwitch) closeTables?.();
      else if (tables.isConnected) listTables();
    },
  };
}

/**
 * A table's number, and the banners of whoever has won there.
 * @param {HTMLElement} node
 * @param {View} view
 * @param {number} number
 */
export function markTable(node, view, number) {
  const winners = view.table_winners[number];
  node.classList.toggle("done", winners !== null);
  redraw(node, winners, () => {
    const teams = (winners ?? []).map((team) => view.teams[team]);
    const spoken = [t("droo.table", { number: number + 1 }), ...teams.map(teamName)].join(", ");
    return [
      h("span.display", { "aria-hidden": true }, number + 1),
      ...teams.slice(0, 2).map((team) => banner(team.banner)),
      h("span.sr-only", null, spoken),
    ];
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
    const note = t("droo.tables_left", { count: tablesLeft(view) });
    return { words: t("droo.table", { number: table.number + 1 }), note };
  }
  if (seat !== null && team === null && contest) return { words: t("droo.late") };
  if (!table || !contest) return { words: progressOf(view) };
  const champion = table.seat === null && team !== null ? contest.players[team] : null;
  if (champion !== null) return { words: players[champion].name, note: t("droo.bench") };
  return { words: titleOf(contest.offer), note: progressOf(view) };
}

/** @param {View} view */
function tablesLeft(view) {
  return view.table_winners.filter((winners) => winners === null).length;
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
