import { svg } from "./dom.js";
import { Looks } from "./looks.js";

/** @import { MemberInfo } from "../protocol.d.ts" */
/** @import { Player } from "../screen.d.ts" */

const INK = "#24140e";
const WHITE = "#fffcf4";
const BLUSH = "#ff9fae";
const GROUNDS = ["teal", "yellow", "purple", "red", "blue", "green", "pink", "orange"];

/** A path on a 48 by 48 grid, its fill, and whether it goes without an outline. */
/** @typedef {[path: string, fill: string, bare?: boolean]} Shape */

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
/** @type {(dx: number, y: number, rx: number, ry?: number) => string} */
const pair = (dx, y, rx, ry) => oval(24 - dx, y, rx, ry) + oval(24 + dx, y, rx, ry);
/** @type {(fill: string) => Shape[]} */
const head = (fill) => [
  [oval(24, 50, 13, 12), fill],
  [oval(24, 27, 15.5, 13.5), fill],
];
/** @type {(y?: number, dx?: number) => Shape[]} */
const eyes = (y = 25.5, dx = 6.5) => [[pair(dx, y, 2, 2.5), INK, true]];
/** @type {Shape} */
const CHEEKS = [pair(10.5, 31, 2.5, 1.8), BLUSH, true];
/** @type {Shape[]} */
const SNOUT = [
  [oval(24, 29.5, 2.2, 1.5), INK, true],
  ["M20 33q2 2.2 4-1q2 3.2 4 1", "none"],
];
/** @type {Shape} */
const BEAK = ["M20.5 29.5q3.5-2.5 7 0L24 34z", "#ff9a4d"];
const POINTED_EARS = "M9.5 23L10 7.5l11 7zM38.5 23L38 7.5l-11 7z";

/** Eleven animals on eight grounds: neighbours differ in both. @type {Shape[][]} */
// biome-ignore format: one animal a line
const ANIMALS = [
  [[POINTED_EARS, "#c9c2d4"], ...head("#c9c2d4"), ...eyes(), ...SNOUT, ["M6 28l7 1M6.5 34l6.5-2M42 28l-7 1M41.5 34L35 32M24 14v4M20 14.5v2.5M28 14.5v2.5", "none"]],
  [[POINTED_EARS, "#f5803a"], ...head("#f5803a"), ["M9.5 28q10-1 14.5 5q4.5-6 14.5-5q-2 11-14.5 11.5Q11.5 39 9.5 28z", WHITE, true], ...eyes(24.5), [oval(24, 33, 2.6, 2), INK, true]],
  [[pair(8, 15, 6), "#8fdc6a"], ...head("#8fdc6a"), [pair(8, 15.5, 3.8), WHITE, true], ...eyes(15.5, 8), CHEEKS, ["M16 28q8 8 16 0", "none"]],
  [[pair(12, 14.5, 5), "#b87d4e"], ...head("#b87d4e"), [oval(24, 32, 7, 5.5), "#f6dcb2", true], ...eyes(24), ...SNOUT],
  [[pair(7, 11, 4, 10), WHITE], [pair(7, 10, 1.4, 5.5), BLUSH, true], ...head(WHITE), ...eyes(), CHEEKS, ...SNOUT],
  [["M9 22L8.5 9l11 5zM39 22l.5-13-11 5z", "#9a6b52"], ...head("#9a6b52"), [pair(6.5, 25, 6), WHITE], ...eyes(25, 6), BEAK],
  [["M10 22Q6 9 12 10t8 5zM38 22q4-13-2-12t-8 5z", "#ffc2cb"], ...head("#ffc2cb"), ...eyes(24, 7.5), [oval(24, 31.5, 6, 4.3), BLUSH], [pair(2.2, 31.5, 1, 1.5), INK, true]],
  [[pair(12, 14.5, 4.5), INK], ...head(WHITE), [pair(7, 25.5, 4.2, 5), INK, true], [pair(6.5, 25, 1.4), WHITE, true], ...SNOUT],
  [["M24 15q-6-4-3-8q3 1 3 5q1-5 5-4.5q0 5-5 7.5z", "#ffe680"], ...head("#ffe680"), ...eyes(), CHEEKS, BEAK],
  [[pair(13, 15, 7.5), "#b9b2ad"], [pair(13, 15, 4), BLUSH, true], ...head("#b9b2ad"), ...eyes(26, 5.5), ...SNOUT],
  [...head("#44506b"), ["M24 24q-3-7-8-5q-6 4-4 12q3 8 12 8.5q9-.5 12-8.5q2-8-4-12q-5-2-8 5z", WHITE, true], ...eyes(26), BEAK],
];

/** For rooms with more people than there are animals on grounds. @type {Shape[][]} */
const HATS = [
  [],
  [
    ["M17 16L24 2l7 14q-7 3-14 0z", "#ff6f5c"],
    [oval(24, 3.5, 2.4), WHITE],
  ],
];

const METALS = ["#dbe3ee", "#f3d27a", "#f0b393", "#b8e6cf", "#d7c6f5"];
const ROBOT_FACES = [
  `${pair(5.5, 24.5, 2.4)}M20 29.5h8q-1 3-4 3t-4-3z`,
  `${pair(5.5, 24.5, 2, 3.2)}M21 30h6v1.8h-6z`,
  "M15.5 26a3.2 4 0 0 1 6.4 0zM26.1 26a3.2 4 0 0 1 6.4 0zM19 28.5h10q-1 4-5 4t-5-4z",
];

/** @type {(look: number, light: string) => Shape[]} */
const robot = (look, light) => [
  ["M24 14V8M13 50v-7h22v7M6 22h36v9H6z", "#8e9bb0"],
  ["M15 13.5h18q6 0 6 6v14q0 6-6 6H15q-6 0-6-6v-14q0-6 6-6z", METALS[look % METALS.length]],
  ["M17 18h14q4 0 4 4v8.5q0 4-4 4H17q-4 0-4-4V22q0-4 4-4z", INK, true],
  [oval(24, 7, 3), WHITE],
  [ROBOT_FACES[look % ROBOT_FACES.length], light, true],
];

/** @type {(x: number, y: number, scale: number, degrees: number) => string} Of a face's middle. */
const pose = (x, y, scale, degrees) =>
  `translate(${x} ${y}) rotate(${degrees}) scale(${scale}) translate(-24 -27)`;
/** For one, two and three on a disc, cheek to cheek as in a photograph. */
const POSES = [
  [null],
  [pose(14, 23, 0.7, -8), pose(33.5, 29, 0.7, 8)],
  [pose(24, 16, 0.6, 0), pose(13.5, 31, 0.6, -8), pose(34.5, 31, 0.6, 8)],
];
/** The first person's ground lies under these. */
const GROUND_SHARES = [[], ["M31 0L17 48H48V0z"], ["M0 12l24 12v24H0z", "M48 12L24 24v24h24z"]];
const STANDING_IN = [pose(14, 16, 0.62, -10), pose(29, 32, 0.8, 0)];

const ANIMALS_ON_GROUNDS = ANIMALS.length * GROUNDS.length;
const PEOPLE = { kinds: ANIMALS.length, count: ANIMALS_ON_GROUNDS * HATS.length };
const BOTS = { kinds: GROUNDS.length, count: GROUNDS.length * ROBOT_FACES.length * METALS.length };

let animalLooks = new Looks(PEOPLE);
let botLooks = new Looks(BOTS);

/**
 * Give each of a room's members an avatar of their own. Every device arrives at the same ones.
 * @param {readonly MemberInfo[]} members
 */
export function shareOutAvatars(members) {
  [animalLooks, botLooks] = [new Looks(PEOPLE), new Looks(BOTS)];
  const inOrder = [...members].sort((a, b) => a.id - b.id);
  for (const { id, bot } of inOrder) (bot ? botLooks : animalLooks).give(id);
  for (const { id, stand_in } of inOrder) if (stand_in) botLooks.give(id);
}

/**
 * A seat's picture: an animal on a disc for each of its people, or for a bot a robot on a square.
 * A bot that stands in has its people behind it. Screen readers skip it.
 * @param {Pick<Player, "member"> & Partial<Player>} player
 */
export function avatar({ member, bot, name = "", team, people = [] }) {
  const looks = bot ? botLooks : animalLooks;
  const own = member === null ? looks.give(name) : looks.of(member);
  const hue = (/** @type {number} */ look) =>
    `var(--${team?.colour ?? GROUNDS[look % GROUNDS.length]})`;
  const theirs = people.map((person) => animalLooks.of(person.member));
  const figures = bot
    ? [...theirs.slice(0, 1).map(animal), robot(own, hue(own))]
    : (theirs.length ? theirs : [own]).map(animal);
  const poses = bot && theirs.length ? STANDING_IN : POSES[figures.length - 1];
  const grounds = bot ? [] : GROUND_SHARES[figures.length - 1];
  return svg(
    "svg.avatar",
    {
      class: { bot },
      viewBox: "0 0 48 48",
      "aria-hidden": true,
      "stroke-width": 2,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      style: { background: hue(own) },
    },
    grounds.map((d, at) => svg("path", { d, style: { fill: hue(theirs[at + 1]) } })),
    figures.map((shapes, at) =>
      shapes.map(([d, fill, bare]) =>
        svg("path", { d, transform: poses[at], stroke: !bare && INK, style: { fill } }),
      ),
    ),
  );
}

/** @param {number} look */
function animal(look) {
  return [...ANIMALS[look % ANIMALS.length], ...HATS[Math.floor(look / ANIMALS_ON_GROUNDS)]];
}
