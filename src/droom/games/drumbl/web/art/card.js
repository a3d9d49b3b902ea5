// Whole cards, on a 100 by 140 grid.

import { keep, svg, t } from "../../../../web/kit.js";
import { parseCard } from "../names.js";
import { NUMBER_DRAWINGS } from "./numbers.js";
import {
  box,
  DEEP,
  FOUR_COLOURS,
  flat,
  GOLD,
  HUE,
  INK,
  lettering,
  line,
  moved,
  oval,
  PALE,
  picture,
  solid,
  WHITE,
} from "./pen.js";
import { bee, POWERS } from "./powers.js";

/** @import { Mark } from "./pen.js" */

const PAPER = "var(--paper)";
const PAPER_EDGE = box(1.5, 1.5, 97, 137, 12);
const PANEL = box(7, 7, 86, 126, 7);
const CORNER = "M14 6h26v23q0 11-11 11H6V14q0-8 8-8z";
const LONGEST_LABEL = 8;
const CARDS_A_FRAME = 2;

/** @type {Map<string, SVGElement>} */
const drawn = new Map();
/** @type {{ card: SVGElement, name: string }[]} */
const unfinished = [];

/**
 * A path repeated over the card, every other row shifted by half a step.
 * @param {number} stepX
 * @param {number} stepY
 * @param {(x: number, y: number) => string} motif
 */
function tiled(stepX, stepY, motif) {
  let path = "";
  for (let y = 0, row = 0; y <= 140; y += stepY, row++) {
    for (let x = ((row % 2) * stepX) / 2; x <= 105; x += stepX) path += motif(x, y);
  }
  return path;
}

/** Each colour has a pattern, so that none depends on its hue. @type {Record<string, () => Mark>} */
const PATTERNS = {
  red: () =>
    line(
      tiled(9, 200, (x) => `M${2.4 * x} -5l-150 150`),
      6,
      DEEP,
    ),
  yellow: () =>
    flat(
      tiled(18, 13, (x, y) => oval(x, y, 3.6)),
      DEEP,
    ),
  green: () =>
    flat(
      tiled(20, 15, (x, y) => `M${x} ${y - 6}l6.5 11h-13z`),
      DEEP,
    ),
  blue: () =>
    line(
      tiled(200, 13, (_, y) => `M-6 ${y}q5-7 10 0${"t10 0".repeat(10)}`),
      3.2,
      DEEP,
    ),
};

/**
 * A colour's pattern, filling whatever box it is given.
 * @param {string} suit
 * @param {string} [viewBox] The part of the card to show.
 */
export function swatch(suit, viewBox = "0 0 100 100") {
  const node = picture("drumbl-swatch", viewBox, flat(box(0, 0, 100, 140, 0), HUE), pattern(suit));
  node.setAttribute("preserveAspectRatio", "xMidYMid slice");
  node.dataset.suit = suit;
  return node;
}

/** @param {string} suit */
function pattern(suit) {
  return svg("g", { "fill-opacity": 0.5, "stroke-opacity": 0.5 }, PATTERNS[suit]());
}

/** The picture of a number or a power, without its card. @param {string} kind */
export function emblem(kind) {
  return picture("drumbl-emblem", "-2 -3 68 68", ...drawing(kind));
}

/** @param {string} kind */
function drawing(kind) {
  return POWERS[kind]?.draw() ?? NUMBER_DRAWINGS[Number(kind)]();
}

/** A card with no picture, for where it is too small or too hidden to need one. */
export function plainCard(name = "back") {
  const ground = [solid(PAPER_EDGE, PAPER, 3), flat(PANEL, HUE)];
  const node = picture("drumbl-card", "0 0 100 140", ground);
  node.dataset.suit = name === "back" ? name : (parseCard(name).colour ?? "wild");
  return node;
}

/** @param {string} name A card's name, or "back". */
export function cardPicture(name) {
  const card = plainCard(name);
  card.append(artOf(name));
  return card;
}

/**
 * A card in a tree for `render`. Forty pictures at once would stall a slow phone, so they are
 * filled in a few a frame.
 * @param {string} name
 */
export function keptCard(name) {
  return keep(name, () => {
    const card = plainCard(name);
    if (unfinished.push({ card, name }) === 1) requestAnimationFrame(finishSome);
    return card;
  });
}

function finishSome() {
  // One that is not on the page may be waiting to come, as the last round's cards are.
  unfinished.sort((a, b) => Number(b.card.isConnected) - Number(a.card.isConnected));
  for (const { card, name } of unfinished.splice(0, CARDS_A_FRAME)) card.append(artOf(name));
  if (unfinished.length) requestAnimationFrame(finishSome);
}

/** @param {string} name */
function artOf(name) {
  const key = `${document.documentElement.lang} ${name}`;
  const original = drawn.get(key) ?? (name === "back" ? back() : front(name));
  drawn.set(key, original);
  return original.cloneNode(true);
}

/**
 * The panel's pattern, and whatever lies on it.
 * @param {Mark} ground
 * @param {Mark[]} marks
 */
function art(ground, marks) {
  const panel = { x: 7, y: 7, width: 86, height: 126, viewBox: "7 7 86 126" };
  const frame = line(box(5.5, 5.5, 89, 129, 8.5), 4, PAPER);
  return svg("g", null, svg("svg", panel, ground), frame, marks);
}

/** @param {string} name */
function front(name) {
  const { colour, kind } = parseCard(name);
  const power = POWERS[kind];
  const [x, y, radius] = power ? [60, 82, 32] : [50, 84, 39];
  return art(colour ? pattern(colour) : wildGround(), [
    flat(CORNER, PAPER),
    line("M40 7h46q7 0 7 7v112q0 7-7 7H14q-7 0-7-7V40h22q11 0 11-11z", 2),
    solid(oval(x, y, radius), WHITE, 2),
    flat(oval(x, y, radius - 4), colour ? PALE : PAPER, 0.45),
    moved(`translate(${x} ${y}) scale(${radius / 38.5}) translate(-32 -33)`, ...drawing(kind)),
    power ? cornerSign(power.sign) : lettering(kind, 21.5, 34, 35),
    power ? label(t(`drumbl.power.${kind}`), colour ? INK : PAPER) : [],
  ]);
}

function wildGround() {
  return Array.from({ length: 12 }, (_, n) =>
    moved(`rotate(${30 * n + 15} 59 82)`, flat("M59 82l-11-100h22z", FOUR_COLOURS[n % 4])),
  );
}

/** @param {string} sign */
function cornerSign(sign) {
  if (!sign.startsWith("+")) return moved("translate(8.5 8.5) scale(1.08)", line(sign, 3.6));
  return lettering(sign, 21.5, 31, sign.length > 2 ? 20 : 27);
}

/**
 * Up the left edge, which a fan leaves showing.
 * @param {string} words
 * @param {string} fill
 */
function label(words, fill) {
  const squeeze = {
    textLength: words.length > LONGEST_LABEL ? 76 : null,
    lengthAdjust: "spacingAndGlyphs",
  };
  return [
    solid("M7 40h21v93H14q-7 0-7-7z", HUE, 2),
    moved("translate(23 86) rotate(-90)", lettering(words, 0, 0, 17, { fill, ...squeeze })),
  ];
}

function back() {
  const cell = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x} ${y - 9}l8 4.5v9l-8 4.5-8-4.5v-9z`;
  return art(flat(tiled(19, 16.5, cell), DEEP), [
    line(PANEL, 2),
    solid(oval(50, 70, 33), PAPER, 2),
    line(oval(50, 70, 38), 2.5, GOLD),
    moved("translate(23 43) scale(.84)", ...bee()),
  ]);
}
