// A drawing for each number, on a 64 by 64 grid. Each silhouette hints at its value.

import {
  box,
  DEEP,
  face,
  flat,
  GOLD,
  HUE,
  INK,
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

const OPEN_MOUTH = "M-2.2 3h4.4q0 3-2.2 3t-2.2-3z";

const egg = () => [
  solid("M32 4C19 4 10 24 10 38a22 22 0 0 0 44 0C54 24 45 4 32 4z", WHITE),
  solid("M10.2 41l7.3-5 7.2 6 7.3-6 7.3 6 7.2-6 7.3 5a22 22 0 0 1-43.6 0z", HUE),
  flat(oval(21, 49, 2.4) + oval(32, 52, 2.8) + oval(43, 49, 2.4), WHITE),
  face(32, 25, { asleep: true, size: 1.1 }),
];

const candle = () => [
  line("M17 12l-5-2M47 12l5-2M20 4l-3-3M44 4l3-3", 2.3, DEEP),
  solid(box(21, 24, 22, 34, 3), HUE),
  solid("M21 27q0-3 3-3h16q3 0 3 3v4q-3 4-5.5 0q-2.5 7-6 0q-3-2-5 2q-3 4-5.5-1z", WHITE),
  line("M32 24v-5"),
  solid("M32 0q8.5 9 6.5 14.5a6.8 6.8 0 0 1-13 0Q23.5 9 32 0z", GOLD),
  flat("M32 9q3.5 4.5 2.5 6.5a2.7 2.7 0 0 1-5 0q-1-2 2.5-6.5z", WHITE),
  solid("M12 55h40q-2 8-10 8H22q-8 0-10-8z", DEEP),
  face(32, 43, { size: 0.85 }),
];

const cherries = () => [
  line("M17 31Q21 14 35 6M47 34Q44 18 35 6", 2.8),
  solid("M35 6q10-8 22 2q-12 9-22-2z", DEEP),
  solid(oval(16.5, 42, 14.5, 14), HUE),
  solid(oval(47, 46, 14.5, 14), HUE),
  line("M7.5 37q1.5-3.5 5-4.5M53 37q3 1.5 4 4.5", 2.3, WHITE),
  face(17, 42, { size: 0.92 }),
  face(46.5, 46, { size: 0.92, mouth: OPEN_MOUTH }),
];

const clover = () => [
  tube("M32 38q-1 14 6 22", DEEP, 3),
  ...[0, 112, 248].map((angle) =>
    moved(
      `rotate(${angle} 32 32)`,
      solid("M32 32C22 26 15 18 17.5 9.5S30 1.5 32 8c2-6.5 12-7 14.5 1.5S42 26 32 32z", HUE),
      line("M22 13q0-4 3-5", 2.2, WHITE),
    ),
  ),
  solid(oval(32, 31, 11.5, 10.5), PALE),
  face(32, 29.5, { size: 0.82 }),
];

const kite = () => [
  line("M27 51q1 9 10 7t20-8"),
  solid("M34 52l8 11-7 1 6-13zM46 49l9 9-6 3 3-14z", DEEP, 1.8),
  moved(
    "rotate(10 32 24)",
    flat("M32 -1L56 18 32 53 8 18z", PALE),
    flat("M32 -1L56 18H32zM8 18h24v35z", HUE),
    line("M32 -1v16M32 36v16M8 18h48", 1.4, DEEP),
    line("M32 -1L56 18 32 53 8 18z"),
    face(32, 25, { size: 1.1, mouth: OPEN_MOUTH }),
  ),
];

const star = () => [
  solid(
    "M28.5 5.5q3.5-6 7 0l6 13 14.5 2q6.5 1.5 2 6.5l-10.5 10 2.7 15.5q.5 6.5-5.5 4L32 49.5l-12.7 7q-6 2.5-5.5-4L16.5 37 6 27q-4.5-5 2-6.5l14.5-2z",
    HUE,
  ),
  line("M28.5 17l3-6.5", 2.3, WHITE),
  flat(spark(53, 8, 5) + spark(6, 42, 4) + spark(32, 59, 3.5), DEEP),
  face(32, 31, { size: 1.15, mouth: OPEN_MOUTH }),
];

function snowflake() {
  const arm = "M32 32V4M25.5 8l6.5 6 6.5-6";
  /** @type {(width: number, colour: string) => Mark} */
  const arms = (width, colour) =>
    [0, 1, 2, 3, 4, 5].map((n) => moved(`rotate(${60 * n} 32 32)`, line(arm, width, colour)));
  return [
    arms(8.2, INK),
    arms(3.8, HUE),
    solid("M32 17.5l12.5 7.25v14.5L32 46.5l-12.5-7.25v-14.5z", WHITE),
    face(32, 30.5, { size: 0.9 }),
  ];
}

function rainbow() {
  /** @type {(r: number) => string} */
  const arch = (r) => `M${32 - r} 44v-8a${r} ${r} 0 0 1 ${2 * r} 0v8`;
  const cloud = "M-8 9a6 6 0 0 1-2.5-11.5a7 7 0 0 1 10-5a7 7 0 0 1 11 5A6 6 0 0 1 8 9z";
  return [
    tube(arch(25), DEEP, 5),
    tube(arch(18), HUE, 5),
    tube(arch(11), PALE, 5),
    moved("translate(14 48)", solid(cloud, WHITE), face(0, 0.5, { size: 0.75 })),
    moved("translate(50 48)", solid(cloud, WHITE), face(0, 0.5, { size: 0.75, asleep: true })),
  ];
}

function octopus() {
  const arms = ["M20 31Q8 36 4 27", "M22 34Q12 47 4 42", "M26 35Q22 55 12 54", "M30 36q2 20-6 24"];
  /** @type {() => Mark[]} */
  const side = () => arms.map((arm, n) => tube(arm, n % 2 ? HUE : DEEP, 4));
  return [
    ...side(),
    moved("matrix(-1 0 0 1 64 0)", ...side()),
    solid("M32 2c12 0 19 8 19 19c0 12-8 18-19 18s-19-6-19-18C13 10 20 2 32 2z", HUE),
    flat(oval(39, 9.5, 2.6) + oval(44, 14.5, 1.6) + oval(33, 7.5, 1.4), PALE),
    face(32, 23, { size: 1.2 }),
  ];
}

const cat = () => [
  tube("M42 58q17 2 15-12q-1-5 2-8", DEEP, 4.5),
  solid("M20 34q-8 15-4 27h29q4-12-4-27z", HUE),
  flat(oval(30.5, 49, 6.5, 9), PALE),
  solid(oval(24, 59.5, 5.5, 3.2) + oval(37, 59.5, 5.5, 3.2), WHITE, 2),
  solid("M11 19L11.5 2l12 7q7-2 14 0l12-7 .5 17q5 20-19.5 20T11 19z", HUE),
  flat("M14.5 7.5l5.5 3.3-5.3 3.7zM46.5 7.5L41 10.8l5.3 3.7z", PALE),
  line("M30.5 10v4.5M26 11v2.5M35 11v2.5", 2, DEEP),
  line("M3 23l9 1.5M4 31l8.5-2.5M58 23l-9 1.5M57 31l-8.5-2.5", 1.7),
  face(30.5, 23, { size: 1.25, mouth: "M-3.4 3.6q1.7 2.4 3.4-.6q1.7 3 3.4.6" }),
];

/** @type {(() => Mark[])[]} */
export const NUMBER_DRAWINGS = [
  egg,
  candle,
  cherries,
  clover,
  kite,
  star,
  snowflake,
  rainbow,
  octopus,
  cat,
];
