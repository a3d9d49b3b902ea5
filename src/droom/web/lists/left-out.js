// What a file held besides its items, each with a tap to put it back.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";

/** @import { LeftOut } from "../protocol.d.ts" */

const MOST_IN_SIGHT = 3;

/**
 * @param {LeftOut[]} entries
 * @param {number} unlisted How many more there are, of which the server sent no text.
 * @param {(entry: LeftOut) => void} putBack For a column, it is to show the grid.
 */
export function leftOutSection(entries, unlisted, putBack) {
  const rows = entries.map((entry) => {
    const { line, text, reason } = entry;
    const action = t(reason === "column" ? "lists.choose" : "lists.put_back");
    const button = { onclick: () => putBack(entry), "aria-label": `${action}: ${text}` };
    return h(
      "li",
      { key: `${line} ${reason} ${text}` },
      h("span", null, h("bdi", null, text), h("small.soft", null, t(`lists.why.${reason}`))),
      h("button.button", button, action),
    );
  });
  const more = rows.length - MOST_IN_SIGHT;
  return (
    rows.length > 0 &&
    h(
      "section.lists-left-out",
      null,
      h("h4", null, t("lists.left_out", { count: rows.length + unlisted })),
      h("ul", null, more > 1 ? rows.slice(0, MOST_IN_SIGHT) : rows),
      more > 1 &&
        h(
          "details.shell-fold",
          null,
          h("summary", null, h("span", null, t("lists.more_left_out", { more })), icon("down")),
          h("ul", null, rows.slice(MOST_IN_SIGHT)),
        ),
    )
  );
}
