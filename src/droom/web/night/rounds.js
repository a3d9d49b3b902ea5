// A tournament's rounds, each with the way to its tables.

import { h, personName } from "../kit/dom.js";
import { t } from "../kit/messages.js";

/** @import { PartInfo } from "../protocol.d.ts" */
/** @import { Round } from "../screen.d.ts" */

/** @param {Pick<PartInfo, "round" | "table">} part */
export function whereIn({ round, table }) {
  const when = round ? t("night.round", { round }) : t("night.tiebreaker");
  return table ? [when, t("night.at_table", { table })] : [when];
}

/**
 * @param {Round[]} rounds
 * @param {PartInfo[]} parts In the order in which they were played.
 * @param {(part: PartInfo) => void} open
 */
export function roundList(rounds, parts, open) {
  const left = [...parts];
  const rows = rounds.map(({ number, game, title, cover, outcome }) => {
    // Tiebreakers share a number, but the tables of each count up from the first again.
    const end = left.findIndex(
      (part, at) =>
        part.round !== number || part.game !== game || (at > 0 && part.table <= left[at - 1].table),
    );
    const own = left.splice(0, end < 0 ? left.length : end);
    const when = number > 0 && `${t("night.round", { round: number })} · `;
    const words = [personName(title), " ", h("small", null, when, outcome)];
    const face = [cover(), h("span", null, words)];
    if (own.length === 1)
      return h("li", null, h("button.button", { onclick: () => open(own[0]) }, face));
    const tables = own.map((part) => {
      const label = [title, ...whereIn(part)].join(", ");
      return h("button.button", { onclick: () => open(part), "aria-label": label }, part.table);
    });
    return h(
      "li",
      null,
      h("div.paper.night-round", null, face),
      tables.length > 0 && h("div.night-tables", null, tables),
    );
  });
  return h("ol.night-parts", null, rows);
}
