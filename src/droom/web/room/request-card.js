import { h } from "../kit/dom.js";

/** @type {(text: string, answers: import("../kit/dom.js").Child) => HTMLElement} */
export function card(text, answers) {
  return h(
    "div.paper.shell-request",
    { "data-uncovered": true },
    h("p", { role: "status" }, text),
    h("div.shell-buttons", null, answers),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look]
 * @param {string} [meaning] What it answers, where the same label may come to answer another thing.
 */
export function button(label, onclick, look, meaning) {
  return h("button.button", { onclick, class: look, "data-meaning": meaning }, label);
}
