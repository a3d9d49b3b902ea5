// The strokes that all of Drumbl's pictures are made of.

import { svg } from "../../../../web/kit.js";

/** @typedef {SVGElement | SVGElement[]} Mark */

export const INK = "var(--ink)";
export const WHITE = "var(--paper-bright)";
export const GOLD = "var(--accent)";
// Three tones of whichever colour the card is.
export const HUE = "var(--suit)";
export const DEEP = "var(--suit-deep)";
export const PALE = "var(--suit-pale)";
export const FOUR_COLOURS = ["var(--red)", "var(--yellow)", "var(--green)", "var(--blue)"];

const BLUSH = "#ff8fa3";
const OUTLINE = 2.3;

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {(x: number, y: number, width: number, height: number, r: number) => string} */
export const box = (x, y, width, height, r) =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}z`;

/** A four-pointed twinkle. @type {(x: number, y: number, r: number) => string} */
export const spark = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** A filled shape with an ink outline. @type {(d: string, fill: string, width?: number) => SVGElement} */
export const solid = (d, fill, width = OUTLINE) =>
  svg("path", { d, fill, stroke: INK, "stroke-width": width });

/** @type {(d: string, fill: string, opacity?: number) => SVGElement} */
export const flat = (d, fill, opacity) => svg("path", { d, fill, "fill-opacity": opacity });

/** @type {(d: string, width?: number, stroke?: string) => SVGElement} */
export const line = (d, width = OUTLINE, stroke = INK) =>
  svg("path", { d, fill: "none", stroke, "stroke-width": width });

/** A thick coloured line with an ink outline. @type {(d: string, colour: string, width: number) => Mark} */
export const tube = (d, colour, width) => [line(d, width + 2 * OUTLINE), line(d, width, colour)];

/** @type {(transform: string, ...marks: Mark[]) => SVGElement} */
export const moved = (transform, ...marks) => svg("g", { transform }, marks);

/**
 * Eyes, cheeks and a smile, centred between the eyes.
 * @param {number} x
 * @param {number} y
 * @param {{ size?: number, mouth?: string, asleep?: boolean }} [look]
 */
export function face(x, y, { size = 1, mouth = "M-2.4 3q2.4 3 4.8 0", asleep = false } = {}) {
  const eyes = asleep
    ? line("M-7.5 0q2.2 2.4 4.4 0M3.1 0q2.2 2.4 4.4 0", 1.7)
    : [
        flat(oval(-5.3, 0, 1.9, 2.4) + oval(5.3, 0, 1.9, 2.4), INK),
        flat(oval(-4.7, -0.9, 0.7) + oval(5.9, -0.9, 0.7), WHITE),
      ];
  const cheeks = flat(oval(-8.8, 3.8, 2.3, 1.6) + oval(8.8, 3.8, 2.3, 1.6), BLUSH);
  return moved(`translate(${x} ${y}) scale(${size})`, cheeks, eyes, line(mouth, 1.7));
}

/**
 * Round lettering, centred on x.
 * @param {string} words
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {Record<string, string | number | null>} [attributes]
 */
export function lettering(words, x, y, size, attributes) {
  const look = { "font-size": size, "text-anchor": "middle", fill: INK, ...attributes };
  return svg("text", { x, y, ...look }, words);
}

/**
 * A decorative picture.
 * @param {string} className
 * @param {string} viewBox
 * @param {...Mark} marks
 */
export function picture(className, viewBox, ...marks) {
  const pen = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg("svg.drumbl-art", { class: className, viewBox, "aria-hidden": true, ...pen }, marks);
}
