// The night's table, as the lobby, the end panel and the shared screen show it.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { locale, t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { onDemand } from "../page.js";
import { newNightButton } from "./new-night.js";
import { scoreRows } from "./scores.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** A family fits whole. Of a crowd, a phone shows the leaders and its own row. */
const ROWS = { whole: 9, cut: 5 };

/**
 * It is hidden until the room has a result.
 * @param {Session} session
 */
export function nightTable(session) {
  const node = h("section.paper.night-table", { "aria-label": t("night.table"), hidden: true });

  /** @param {Snapshot} now */
  function update({ room: { night }, member, isHost, phase }) {
    const { table, games, gained, has_results: hasResults, over } = night;
    const isWhole = session.isScreen || table.length <= ROWS.whole;
    const shown = table.filter((row, at) => isWhole || at < ROWS.cut || row.member === member);
    const others = table.length - shown.length;
    node.hidden = session.isScreen ? !table.length : !hasResults;
    render(
      node,
      h(
        "header",
        null,
        h("h3", null, icon("trophy"), over ? t("night.last_time") : t("night.tonight")),
        games > 0 && h("span.chip", null, over ? dayOf(night) : t("night.games", { count: games })),
      ),
      table.length
        ? scoreRows(shown, { me: member, gained: over ? {} : gained })
        : h("p.soft.night-note", null, t("night.empty")),
      others > 0 && h("p.soft.night-note", null, t("night.others", { count: others })),
      over && h("p.soft.night-note", null, t("night.begins")),
      !session.isScreen &&
        h(
          "footer",
          null,
          h("button.button", { onclick: () => openResults(session) }, t("night.all_results")),
          isHost &&
            phase === "lobby" &&
            games > 0 &&
            !over &&
            newNightButton((x) => session.send(x)),
        ),
    );
  }

  return { node, update };
}

/** "Thu 24 Dec". @param {Snapshot["room"]["night"]} night */
function dayOf({ at_ms }) {
  const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  return new Date(at_ms ?? 0).toLocaleDateString(locale(), day);
}

/**
 * Show the results over the room, which stays connected.
 * @param {Session} session
 */
export function openResults(session) {
  onDemand(import("./page.js"), (page) => page.showResultsOver(session));
}
