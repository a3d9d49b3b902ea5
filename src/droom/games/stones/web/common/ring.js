// The board: thirty stones round five trilithons and an altar, seen from above or from the side.

import { h, setAttributes, svg } from "../../../../web/kit.js";
import { altarArt, stoneArt, trilithonArt } from "./art.js";

export const STONES = 30;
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
 * The stones' places, evenly spaced along the ellipse, clockwise from just after the top.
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
  return Array.from(
    { length: STONES },
    (_, index) => path.find(({ along }) => along >= (length * (index + 0.5)) / STONES) ?? path[0],
  );
}

/** @param {Outlook} outlook */
export function createRing(outlook) {
  const { height, rx, ry, margin, stoneSize, depth, middle } = outlook;
  /** @type {(art: SVGElement, x: number, y: number, size: number) => SVGElement} */
  const stand = (art, x, y, size) =>
    svg("g", { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size})` }, art);
  const stones = Array.from({ length: STONES }, (_, index) => stoneArt(index + 1));
  const farthestFirst = stonePlaces(outlook)
    .map(({ x, y }, index) => ({
      y,
      node: stand(stones[index], x, y, stoneSize + (depth * y) / ry),
    }))
    .sort((one, other) => one.y - other.y);
  const trilithons = middle.slice(1).map(trilithonArt);
  const ground = svg("g");
  const pieces = svg("g");
  const picture = svg(
    "svg.stones-ring-picture",
    { viewBox: `${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`, "aria-hidden": true },
    svg("ellipse.stones-turf", { cy: depth * 110, rx: rx + margin, ry: ry + margin }),
    ground,
    [...trilithons, altarArt()].map((art, index) => stand(art, ...middle[index])),
    farthestFirst.map(({ node }) => node),
    pieces,
  );
  const node = h("div.stones-ring", { style: { "--aspect": WIDTH / height } }, picture);

  return {
    node,
    /** Layers under and over the stones, with the origin in the middle. */
    ground,
    pieces,
    trilithons,
    /**
     * Light one trilithon, and darken those before it.
     * @param {number} current
     */
    kindle(current) {
      for (const [index, trilithon] of trilithons.entries()) {
        const passed = index < current && "spent";
        setAttributes(trilithon, { "data-glow": index === current ? "lit" : passed });
      }
    },
    /** @param {(number: number) => boolean} isLit */
    light(isLit) {
      for (const [index, stone] of stones.entries()) {
        setAttributes(stone, { "data-glow": isLit(index + 1) && "lit" });
      }
    },
  };
}
