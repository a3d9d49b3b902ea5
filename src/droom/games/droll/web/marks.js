// Each seat's die has a colour and a mark, so that neither is needed alone.

import { h, svg } from "../../../web/kit.js";

/** A token's name, and a shape on a 24 by 24 grid. */
// biome-ignore format: one die a line
const DICE = [
  ["red", "M12 21C5 16 2.5 12.5 2.5 8.8a4.9 4.9 0 0 1 9.5-1.7a4.9 4.9 0 0 1 9.5 1.7C21.5 12.5 19 16 12 21z"],
  ["blue", "M12 2c4 5 7.2 8.5 7.2 12.7a7.2 7.2 0 0 1-14.4 0C4.8 10.5 8 7 12 2z"],
  ["yellow", "M12 1.8l3.1 6.4 7 .9-5.1 4.9 1.3 7L12 17.6 5.7 21 7 14 1.9 9.1l7-.9z"],
  ["green", "M12 3l10 17H2z"],
  ["purple", "M21.5 14.5A9.7 9.7 0 1 1 9.5 2.5a8.6 8.6 0 0 0 12 12z"],
  ["pink", "M12 1.5L21 12l-9 10.5L3 12z"],
];

export const MARK_GRID = 24;

/** @param {number} seat */
export const colourName = (seat) => DICE[seat][0];

/** @param {number} seat */
export const markPath = (seat) => DICE[seat][1];

/**
 * The style that gives an element, and all inside it, a seat's colour as `--die`.
 * @param {number} seat
 */
export const dieColour = (seat) => ({ "--die": `var(--${colourName(seat)})` });

/**
 * A small die with a seat's mark. Screen readers skip it.
 * @param {number} seat
 */
export function badge(seat) {
  const mark = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: markPath(seat) }));
  return h("span.droll-badge", { style: dieColour(seat), "aria-hidden": true }, mark);
}
