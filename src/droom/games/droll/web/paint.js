// The page's colours in the lamplight, for drawing on a canvas.

import { MARK_GRID, markPath } from "./marks.js";

/** @import { Dye } from "./types.d.ts" */

/** @typedef {CanvasRenderingContext2D} Canvas */

/** @type {Map<string, number[]>} */
const known = new Map();

/**
 * A colour from tokens.css, darkened towards the night (below 1) or lightened (above).
 * @param {string} token
 * @param {number} [light]
 * @param {number} [opacity]
 */
export function colour(token, light = 1, opacity = 1) {
  const towards = light < 1 ? channels("night") : [255, 255, 255];
  const share = Math.min(1, Math.abs(1 - light));
  const mixed = channels(token).map((value, at) => value + (towards[at] - value) * share);
  return `rgba(${mixed.map(Math.round).join()},${opacity})`;
}

/** @param {string} token */
function channels(token) {
  let found = known.get(token);
  if (!found) {
    const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${token}`).trim();
    found = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
    known.set(token, found);
  }
  return found;
}

/**
 * A die's mark on a disc of its colour.
 * @param {Canvas} brush
 * @param {Dye} dye
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function paintBadge(brush, { mark, hue }, x, y, radius) {
  brush.save();
  brush.translate(x, y);
  brush.beginPath();
  brush.arc(0, 0, radius, 0, 2 * Math.PI);
  brush.fillStyle = colour(hue);
  brush.fill();
  brush.scale((1.3 * radius) / MARK_GRID, (1.3 * radius) / MARK_GRID);
  brush.translate(-MARK_GRID / 2, -MARK_GRID / 2);
  brush.fillStyle = colour("ink");
  brush.fill(new Path2D(markPath(mark)));
  brush.restore();
}
