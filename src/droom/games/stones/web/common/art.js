// The pieces that all three games draw: colour marks, cards, stones, trilithons and the altar.

import { h, svg, t } from "../../../../web/kit.js";
import { spokenAs } from "./wording.js";

/** @typedef {"white" | "blue" | "green" | "yellow" | "red" | "black"} Colour */

/** Each colour's mark, on a grid from -10 to 10. @type {Record<Colour, string>} */
const MARKS = {
  white: "M-5-7H5L9.5-1.5 0 9-9.5-1.5zM-9.5-1.5h19M-3.5-1.5 0 9 3.5-1.5",
  blue: "M-10-5.5q5-5.5 10-1t10-1v5q-5 5.5-10 1t-10 1zM-10 3q5-5.5 10-1t10-1v5q-5 5.5-10 1t-10 1z",
  green: "M0-10.5 6.5-2H3.8L9.5 6H2.2v4h-4.4V6h-7.3L-3.8-2h-2.7z",
  yellow: "M3.5-10.5-8 2h6l-1.5 8.5L8-2.5H2z",
  red: "M0 10C-10 10-10 1-6-4.5-5.5-2-4.5-1-3.2-.5-4-5-2-8.5 2-11 1.5-6 4-5 5-2.5 6-3.5 6.3-4.5 6.5-5.5 10.5 1 9 10 0 10z",
  black:
    "M0-3Q1.5-3 2.5-7L4-2.5Q7-3 10.5-7 11 1 8 5 6.5 2 4.5 5 2 4 0 8.5-2 4-4.5 5-6.5 2-8 5-11 1-10.5-7-7-3-4-2.5L-2.5-7Q-1.5-3 0-3z",
};

export const COLOURS = /** @type {Colour[]} */ (Object.keys(MARKS));

const STONE_OUTLINES = [
  "M-12.5 16-12-9q.5-6.5 7-7l10-.5q7 0 7 7l.5 25.5z",
  "M-12.5 16-12.5-8q0-6 6-7.5L5-17q7 0 7 7l.5 26z",
  "M-12.5 16-12-10q0-7 7-7l11 1.5q6 1 6.5 7V16z",
  "M-12.5 16-11.5-10q1-6 7-6.5h9q6 .5 7 6.5l1 26z",
];

/** @param {number} card A card, or a stone's number. */
export function colourOf(card) {
  return COLOURS[(Math.abs(card) - 1) % COLOURS.length];
}

/**
 * "+14" or "−14".
 * @param {number} value
 */
export function signed(value) {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/**
 * "day 14" or "night 14".
 * @param {number} card
 */
export function cardName(card) {
  return t(card < 0 ? "stones.night" : "stones.day", { number: Math.abs(card) });
}

/**
 * A colour's mark, for use inside a picture.
 * @param {Colour} colour
 * @param {string} transform
 */
function mark(colour, transform) {
  return svg("path.stones-mark", { d: MARKS[colour], transform });
}

/**
 * A colour's mark on a disc of that colour.
 * @param {Colour} colour
 */
export function colourBadge(colour) {
  return svg(
    `svg.stones-badge.stones-${colour}`,
    { viewBox: "-16 -16 32 32", "aria-hidden": true },
    svg("circle", { r: 14.5 }),
    mark(colour, "scale(.9)"),
  );
}

/**
 * A card's face. A `label` or an `omen` takes the middle, and moves the number to the corner.
 * @param {number} card
 * @param {{ label?: string, omen?: boolean, corner?: boolean }} [face]
 */
export function cardArt(card, { label = `${Math.abs(card)}`, omen = false, corner = false } = {}) {
  const colour = colourOf(card);
  const middle = omen
    ? [
        svg("circle.stones-hill", { cx: 30, cy: 38, r: 20 }),
        mark(colour, "translate(30 38) scale(1.35)"),
      ]
    : svg("text", { x: 30, y: 50, "font-size": label.length > 2 ? 26 : 32 }, label);
  return svg(
    `svg.stones-card.stones-${colour}.stones-${card < 0 ? "night" : "day"}`,
    { viewBox: "0 0 60 84", "aria-hidden": true },
    svg("rect.stones-card-face", { x: 1.5, y: 1.5, width: 57, height: 81, rx: 7 }),
    card < 0 ? nightSky() : daySky(),
    svg("path.stones-hill", { d: "M1.5 66Q30 52 58.5 66v9.5a7 7 0 0 1-7 7h-43a7 7 0 0 1-7-7z" }),
    !omen && mark(colour, "translate(30 71) scale(.72)"),
    middle,
    corner && svg("text", { x: 12, y: 14, "font-size": 10 }, Math.abs(card)),
    svg("rect.stones-card-edge", { x: 1.5, y: 1.5, width: 57, height: 81, rx: 7 }),
  );
}

function daySky() {
  const rays = { cx: 30, cy: 37, r: 24, pathLength: 24, "stroke-dasharray": "1 1" };
  return [svg("circle.stones-rays", rays), svg("circle.stones-sun", { cx: 30, cy: 37, r: 19 })];
}

function nightSky() {
  const moon = "M46 6.5a7.5 7.5 0 1 0 7.5 10A6.3 6.3 0 0 1 46 6.5z";
  const stars = [
    [27, 11, 3],
    [8, 24, 2],
    [52, 55, 2],
    [9, 55, 2.5],
  ].map(
    ([x, y, r]) =>
      `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`,
  );
  return svg("path.stones-moon", { d: moon + stars.join("") });
}

export function cardBack() {
  return svg(
    "svg.stones-card.stones-back",
    { viewBox: "0 0 60 84", "aria-hidden": true },
    svg("rect.stones-card-face", { x: 1.5, y: 1.5, width: 57, height: 81, rx: 7 }),
    svg("rect.stones-back-line", { x: 6.5, y: 6.5, width: 47, height: 71, rx: 3.5 }),
    svg("circle.stones-sun", { cx: 30, cy: 42, r: 17 }),
    svg("path.stones-silhouette", { d: "M17 31h26v7h-3l1 22h-8V38h-6v22h-8l1-22h-3z" }),
    svg("rect.stones-card-edge", { x: 1.5, y: 1.5, width: 57, height: 81, rx: 7 }),
  );
}

/**
 * A standing stone, 25 wide and 32 high, centred on the origin.
 * @param {number} number
 */
export function stoneArt(number) {
  const d = STONE_OUTLINES[(number * 7) % STONE_OUTLINES.length];
  return svg(
    `g.stones-stone.stones-${colourOf(number)}`,
    null,
    svg("ellipse.stones-shadow", { cy: 16, rx: 15, ry: 4 }),
    svg("path.stones-rock", { d }),
    svg("path.stones-foot", { d: "M-12.4 4.5q12.4-3 24.8 0l.1 11.5h-25z" }),
    mark(colourOf(number), "translate(0 9.7) scale(.43)"),
    svg("text", { y: -0.5 }, number),
  );
}

/** Two uprights and a lintel, 40 wide and 44 high, standing on the origin. */
export function trilithonArt() {
  return svg(
    "g.stones-trilithon",
    null,
    svg("ellipse.stones-shadow", { rx: 24, ry: 4.5 }),
    svg("path.stones-doorway", { d: "M-8 0v-34H8V0z" }),
    svg("path.stones-rock", { d: "M-18 0l1.5-34h10.5L-5 0zM18 0l-1.5-34H6L5 0z" }),
    svg("path.stones-shade", { d: "M-9.5-1l-.3-32h3L-6-1zM13.5-1l-.8-32h3L17-1z" }),
    svg("path.stones-rock", { d: "M-20-33l.5-8q.2-2.5 3-2.5l33-.8q3 0 3.2 3L20-33z" }),
  );
}

/** A slab, 92 wide, whose top is centred on the origin. */
export function altarArt() {
  return svg(
    "g.stones-altar",
    null,
    svg("ellipse.stones-shadow", { cy: 22, rx: 52, ry: 7 }),
    svg("path.stones-altar-side", { d: "M-45 6h90l-2 13q-.5 3-4 3h-78q-3.5 0-4-3z" }),
    svg("path.stones-rock", { d: "M-36-8h72q3 0 4 2l6 10q1 3-3 3h-86q-4 0-3-3l6-10q1-2 4-2z" }),
  );
}

/** Three dots: this player is thinking. */
export function thinking() {
  return spokenAs(t("stones.thinking"), h("span.stones-thinking", null, h("i"), h("i"), h("i")));
}
