// The whole list, each item in a field of its own.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { MOST_ANSWERS } from "../limits.js";

/** @import { List, Row } from "./list.js" */

/** @typedef {{ currentTarget: HTMLInputElement }} Typed */

// On a small phone. A question must be readable whole.
const LETTERS_A_LINE = 22;
const MOST_LINES = 6;

/**
 * @param {string} game
 * @param {List} list
 * @param {Row[]} rows
 * @param {(row: Row, changes: Partial<Row>) => void} change
 */
export function editableRows(game, list, rows, change) {
  const items = rows.map((row, index) => {
    const { text, also, isStruck } = row;
    const fault = !isStruck && list.fault(row);
    const limit = fault === "too_long" ? (list.about.longest ?? 0) : MOST_ANSWERS;
    const field = { dir: "auto", disabled: isStruck, autocomplete: "off", "aria-invalid": !!fault };
    const name = t(`${game}.upload.item`, { number: index + 1 });
    const strike = {
      "aria-label": t(isStruck ? "lists.restore" : "lists.strike", { text }),
      onclick: () => change(row, { isStruck: !isStruck }),
    };
    return h(
      "li",
      { key: index, class: { struck: isStruck } },
      h("textarea.field", {
        ...field,
        rows: Math.min(Math.ceil(text.length / LETTERS_A_LINE), MOST_LINES) || 1,
        "aria-label": name,
        enterkeyhint: "done",
        onkeydown: (/** @type {KeyboardEvent} */ event) =>
          event.key === "Enter" && !event.isComposing && event.preventDefault(),
        onrender: (/** @type {HTMLTextAreaElement} */ box) => {
          if (box.value !== text) box.value = text;
        },
        oninput: (/** @type {Typed} */ event) => change(row, { text: event.currentTarget.value }),
      }),
      h("button.button.quiet.round", strike, icon(isStruck ? "undo" : "close")),
      also.length > 0 &&
        h(
          "label.soft",
          null,
          t("lists.also"),
          h("input.field", {
            ...field,
            value: also.join(", "),
            oninput: (/** @type {Typed} */ event) =>
              change(row, { also: [event.currentTarget.value] }),
          }),
        ),
      fault && h("p.shell-problem", { role: "alert" }, t(`lists.${fault}`, { limit })),
    );
  });
  return h("ul.lists-rows", null, items);
}
