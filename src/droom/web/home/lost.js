import { h } from "../kit/dom.js";
import { showMessage } from "../page.js";
import { codeBox } from "./code-box.js";

/**
 * For an address that leads to no room: say why, and offer to try a code.
 * @param {string} title
 * @param {string} text
 */
export function showLost(title, text) {
  showMessage(title, text, h("div.shell-lost", null, codeBox()));
}
