// A drawing for each power card on a 64 by 64 grid, and the small sign for its corner on 24 by 24.

import {
  box,
  DEEP,
  FOUR_COLOURS,
  face,
  flat,
  GOLD,
  HUE,
  INK,
  lettering,
  line,
  moved,
  oval,
  PALE,
  solid,
  spark,
  tube,
  WHITE,
} from "./pen.js";

/** @import { Mark } from "./pen.js" */

const [RED, YELLOW, GREEN, BLUE] = FOUR_COLOURS;
const HALF_TURN = "rotate(180 32 32)";

const skip = () => [
  solid(oval(32, 32, 28), HUE),
  solid(oval(32, 32, 18.5), WHITE),
  moved(
    "rotate(-45 32 32)",
    flat(box(10, 27.5, 44, 9, 0), HUE),
    line("M14.2 27.5h35.6M14.2 36.5h35.6"),
  ),
  line("M10.5 24q3-8 11-12.5", 2.6, WHITE),
];

function reverse() {
  const arrow = "M5 31C5 15 18 9 38 10V1l21 15-21 15v-9C24 21 13 22 5 31z";
  return [
    solid(arrow, HUE),
    moved(HALF_TURN, solid(arrow, DEEP)),
    line("M17 18q7-4 16-3.5", 2.3, WHITE),
  ];
}

/** @type {(colours: string[], label: string) => () => Mark[]} */
const bill = (colours, label) => () => {
  const spread = Math.min(26, 76 / colours.length);
  const outlined = { fill: WHITE, stroke: INK, "stroke-width": 5.5, "paint-order": "stroke" };
  return [
    ...colours.map((colour, n) =>
      moved(
        `rotate(${spread * (n - (colours.length - 1) / 2)} 32 52)`,
        solid(box(19, 3, 26, 40, 4), colour),
        flat(spark(26, 11, 4), WHITE),
      ),
    ),
    lettering(label, 31, 58, label.length > 2 ? 31 : 36, outlined),
  ];
};

const fetch = () => [
  solid("M32 5c13 0 20 9 20 23s-7 27-20 27s-20-13-20-27S19 5 32 5z", WHITE),
  flat(oval(39.5, 23, 6.5, 7.5), PALE),
  solid("M21 7Q6 5 2 22q-1 12 6 11q9-2 13-26zM43 7q15-2 19 15q1 12-6 11q-9-2-13-26z", DEEP),
  face(32, 23, { size: 1.35, mouth: "M0 7v4" }),
  moved(
    "rotate(-7 32 45)",
    solid(
      "M15 41h34a5.2 5.2 0 1 1 8 4a5.2 5.2 0 1 1-8 4H15a5.2 5.2 0 1 1-8-4a5.2 5.2 0 1 1 8-4z",
      HUE,
    ),
  ),
  flat("M22 35q0 9 6 8.5l4-3.5 4 3.5q6 .5 6-8.5z", WHITE),
  line("M22 37q1 7 6 6q3-1 4-4q1 3 4 4q5 1 6-6M32 39v-5"),
  flat(oval(32, 32.5, 4.4, 3.1), INK),
];

const dig = () => [
  moved(
    "rotate(24 32 36)",
    tube("M32 10v20", PALE, 4),
    tube("M25 1h14q0 10-7 10T25 1z", DEEP, 2.8),
    solid("M18 27h28v13q0 13-14 19q-14-6-14-19z", HUE),
    face(32, 37, { size: 0.95 }),
  ),
  solid("M3 62q3-11 13-10q5-4 11 0q7-5 13-1q8-5 13 2q7 1 8 9z", DEEP),
  solid(oval(55, 39, 3) + oval(7, 40, 2.4), DEEP, 1.8),
  flat(oval(18, 57, 1.5) + oval(33, 57.5, 1.5) + oval(47, 56.5, 1.5), PALE),
];

const dump = () => [
  moved("rotate(-20 22 22)", solid(box(13, 5, 16, 24, 3), PALE)),
  moved("rotate(4 32 20)", solid(box(25, 1, 16, 26, 3), WHITE)),
  moved("rotate(26 42 22)", solid(box(36, 7, 16, 24, 3), PALE)),
  solid("M13 28h38l-4 30q-.5 4-4.5 4h-21q-4 0-4.5-4z", HUE),
  solid(box(9, 23, 46, 8, 3.5), DEEP),
  face(32, 43, { size: 1.1, mouth: oval(0, 5, 2, 2.2) }),
];

const wild = () => [
  ...FOUR_COLOURS.map((colour, n) =>
    moved(`rotate(${90 * n - 45} 32 32)`, solid("M32 32C10 20 17 -1 32 -1s22 21 0 33z", colour)),
  ),
  solid(oval(32, 32, 13.5), WHITE),
  face(32, 30, { mouth: "M-2.6 3h5.2q0 3.6-2.6 3.6T-2.6 3z" }),
];

function swap() {
  /** @type {(colour: string) => Mark[]} */
  const half = (colour) => [
    moved(
      "rotate(-10 16 40)",
      solid(box(4, 25, 23, 33, 4), colour),
      flat(spark(15.5, 41.5, 7), WHITE),
    ),
    solid("M8 19Q9 6 22 6V1l11 9-11 9v-5q-9-1-14 5z", GOLD, 2),
  ];
  return [...half(RED), moved(HALF_TURN, ...half(BLUE))];
}

const deflect = () => [
  flat("M32 3q11 7 24 6v20q0 22-24 33z", YELLOW),
  flat("M32 3Q21 10 8 9v20q0 22 24 33z", RED),
  flat("M8 30h24v32Q8.5 51 8 30z", BLUE),
  flat("M56 30H32v32q23.5-11 24-32z", GREEN),
  line("M32 3q11 7 24 6v20q0 22-24 33Q8 51 8 29V9q13 1 24-6z", 2.8),
  solid("M16 20l5-4 11 16 5-8-5-3 16-7 0 18-5-4-11 18z", WHITE),
];

const scramble = () => [
  .../** @type {const} */ ([
    [30, 57, 6, 4.5],
    [35, 48, 12, 6.5],
    [30, 37, 18, 8],
    [33, 22, 26, 13],
  ]).map(([x, y, rx, ry], n) => solid(oval(x, y, rx, ry), [RED, YELLOW, GREEN, BLUE][n])),
  solid(oval(33, 12, 21, 6), WHITE),
  line("M25 12q8-3 16 0M4 39q1 5 6 7M56 44q0 5-5 8", 2),
  face(33, 25, { mouth: "M-3 4q1.5-2 3 0t3 0" }),
];

/** `sign` is a path, or text if it starts with a plus. @type {Record<string, { draw: () => Mark[], sign: string }>} */
export const POWERS = {
  skip: { draw: skip, sign: `${oval(12, 12, 9)}M6 18L18 6` },
  reverse: { draw: reverse, sign: "M4 7h16l-5-4.5M20 7l-5 4M20 17H4l5 4.5M4 17l5-4" },
  draw2: { draw: bill([DEEP, HUE], "+2"), sign: "+2" },
  fetch: {
    draw: fetch,
    sign: `M12 13q6 4 5 7H7q-1-3 5-7z${oval(3.5, 11, 1)}${oval(8.5, 5, 1)}${oval(15.5, 5, 1)}${oval(20.5, 11, 1)}`,
  },
  dig: { draw: dig, sign: "M8 2h8M12 2v10M6 12h12v3q0 5-6 7q-6-2-6-7z" },
  dump: { draw: dump, sign: "M3 7h18M9 3h6M6 7l1.5 14h9L18 7M12 12v4" },
  wild: { draw: wild, sign: spark(12, 12, 10) },
  draw4: { draw: bill(FOUR_COLOURS, "+4"), sign: "+4" },
  draw6: { draw: bill([...FOUR_COLOURS, RED, YELLOW], "+6"), sign: "+6" },
  draw10: { draw: bill([...FOUR_COLOURS, ...FOUR_COLOURS], "+10"), sign: "+10" },
  swap: { draw: swap, sign: "M7 21V3L2.5 8M7 3l4 5M17 3v18l4.5-5M17 21l-4-5" },
  deflect: { draw: deflect, sign: "M12 2q4 3 9 2.5V11q0 8-9 11q-9-3-9-11V4.5Q8 5 12 2z" },
  scramble: { draw: scramble, sign: "M2.5 4h19M5 9.5h13M9 15h9M10 20.5h3" },
};

/** The bumblebee on the back of every card. */
export const bee = () => [
  moved("rotate(-24 26 22)", solid(oval(25, 12, 8, 12), WHITE)),
  moved("rotate(18 34 22)", solid(oval(35, 11, 8, 12), WHITE)),
  solid("M9 35l-7 4 7 4z", INK),
  flat(oval(33, 39, 25, 20), GOLD),
  flat(
    "M14.5 25.5q-5 13.5 0 27l6 3.8q-6-17.3 0-34.6zM27.5 19.5q-6 19.5 0 39l6.5.5q-6.5-20 0-40z",
    INK,
  ),
  line(`${oval(33, 39, 25, 20)}M45 21q0-7 4-10M51 25q3-6 8-7`),
  flat(oval(49.5, 10.5, 2.6) + oval(59.5, 18, 2.6), INK),
  face(45, 38, { size: 0.95 }),
];
