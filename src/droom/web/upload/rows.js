// The whole list, each item in a field of its own.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";

/** @import { Item } from "./items.js" */

/** @typedef {Item & { isStruck?: boolean }} Row A struck row stays, so that a slip can be undone. */
/** @typedef {{ currentTarget: HTMLInputElement }} Typed */

/**
 * @param {string} game
 * @param {Row[]} rows
 * @param {(row: Row, changes: Partial<Row>) => void} change
 */
export function editableRows(game, rows, change) {
  const items = rows.map((row, index) => {
    const { text, also, isStruck } = row;
    const field = { dir: "auto", disabled: isStruck, autocomplete: "off" };
    const name = t(`${game}.upload.item`, { number: index + 1 });
    const strike = {
      "aria-label": t(isStruck ? "upload.restore" : "upload.strike", { text }),
      onclick: () => change(row, { isStruck: !isStruck }),
    };
    return h(
      "li",
      { key: index, class: { struck: isStruck } },
      h("input.field", {
        ...field,
        value: text,
        "aria-label": name,
        oninput: (/** @type {Typed} */ event) => change(row, { text: event.currentTarget.value }),
      }),
      h("button.button.quiet.round", strike, icon(isStruck ? "undo" : "close")),
      also.length > 0 &&
        h(
          "label.soft",
          null,
          t("upload.also"),
          h("input.field", {
            ...field,
            value: also.join(", "),
            oninput: (/** @type {Typed} */ event) =>
              change(row, { also: [event.currentTarget.value] }),
          }),
        ),
    );
  });
  return h("ul.upload-rows", null, items);
}
