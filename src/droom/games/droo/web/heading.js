import { clock, h } from "../../../web/kit.js";

/** @import { Countdown } from "../../../web/screen.d.ts" */

/**
 * A panel's title, a line under it, and the time left.
 * @param {string} title
 * @param {string} line
 * @param {Countdown | null} countdown
 */
export function heading(title, line, countdown) {
  const words = h("div", null, h("h2", { tabindex: -1 }, title), h("p", null, line));
  return h("div.droo-heading", { "data-uncovered": true }, words, clock(countdown));
}
