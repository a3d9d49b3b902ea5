// The board: thirty stones round five trilithons and an altar, seen from above or from the side.

import { h, svg } from "../../../../web/kit.js";
import { STONES, TRILITHONS } from "../limits.js";
import { altarArt, stoneArt, trilithonArt } from "./art.js";

/** @import { Attributes, Child } from "../../../../web/kit.js" */

const WIDTH = 400;

/** @typedef {[x: number, y: number, size: number]} Place */

/**
 * @typedef {object} Outlook
 * @property {number} height Of the picture, which is 400 wide.
 * @property {number} rx
 * @property {number} ry
 * @property {number} margin How far the turf reaches beyond the stones.
 * @property {number} stoneSize
 * @property {number} depth How much larger the nearest stone is than the middle ones.
 * @property {Place[]} middle The five trilithons, in a horseshoe, and then the altar.
 */

// biome-ignore format: the places read best as one row
/** @type {Outlook} */
export const FROM_ABOVE = {
  height: 400, rx: 156, ry: 156, margin: 46, stoneSize: 0.97, depth: 0,
  middle: [[-36, 24, 0.52], [-30, -8, 0.52], [0, -22, 0.6], [30, -8, 0.52], [36, 24, 0.52], [0, 22, 0.42]],
};

// biome-ignore format: the places read best as one row
/** @type {Outlook} */
export const FROM_THE_SIDE = {
  height: 250, rx: 182, ry: 102, margin: 14, stoneSize: 1, depth: 0.1,
  middle: [[-122, 2, 0.95], [-68, -26, 0.95], [0, -38, 1.05], [68, -26, 0.95], [122, 2, 0.95], [0, 56, 1.05]],
};

/**
 * The stones' places, evenly spaced along the ellipse, clockwise from the top; the farthest first.
 * @param {Outlook} outlook
 */
function stonePlaces({ rx, ry }) {
  const samples = 1440;
  let length = 0;
  const path = Array.from({ length: samples }, (_, index) => {
    const angle = (2 * Math.PI * index) / samples;
    length += Math.hypot(rx * Math.cos(angle), ry * Math.sin(angle));
    return { x: rx * Math.sin(angle), y: -ry * Math.cos(angle), along: length };
  });
  return Array.from({ length: STONES }, (_, index) => ({
    ...(path.find(({ along }) => along >= (length * (index + 0.5)) / STONES) ?? path[0]),
    stone: index + 1,
  })).sort((one, other) => one.y - other.y);
}

const PLACES = new Map([FROM_ABOVE, FROM_THE_SIDE].map((each) => [each, stonePlaces(each)]));

/**
 * @param {Outlook} outlook
 * @param {object} look
 * @param {(stone: number) => boolean} [look.isLit]
 * @param {number} [look.kindled] The trilithon that is lit. Those before it are dark.
 * @param {Child} [look.ground] Under the stones, with the origin in the middle.
 * @param {Child} [look.pieces] Likewise, over them.
 * @param {Child} [look.over] Elements that lie on the picture.
 * @param {Attributes} [look.attributes]
 */
export function ring(outlook, { isLit, kindled = -1, ground, pieces, over, attributes }) {
  const { height, rx, ry, margin, stoneSize, depth, middle } = outlook;
  /** @type {(art: SVGElement, glow: string | false | undefined, place: Place) => SVGElement} */
  function stand(art, glow, [x, y, size]) {
    if (glow) art.dataset.glow = glow;
    return svg(
      "g",
      { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size})` },
      art,
    );
  }
  const stones = PLACES.get(outlook)?.map(({ stone, x, y }) =>
    stand(stoneArt(stone), isLit?.(stone) && "lit", [x, y, stoneSize + (depth * y) / ry]),
  );
  const trilithons = middle
    .slice(0, TRILITHONS)
    .map((place, at) =>
      stand(trilithonArt(), at === kindled ? "lit" : at < kindled && "spent", place),
    );
  const picture = svg(
    "svg.stones-ring-picture",
    { viewBox: `${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`, "aria-hidden": true },
    svg("ellipse.stones-turf", { cy: depth * 110, rx: rx + margin, ry: ry + margin }),
    svg("g", null, ground),
    trilithons,
    stand(altarArt(), false, middle[TRILITHONS]),
    stones,
    svg("g", null, pieces),
  );
  const shape = { ...attributes, style: { "--aspect": WIDTH / height } };
  return h("div.stones-ring", shape, picture, over, h("div.stones-stamps"));
}
