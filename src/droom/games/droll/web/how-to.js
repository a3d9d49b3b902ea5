// How to play, told with a die about pirates.

import { avatar, h, icon, t } from "../../../web/kit.js";
import { faceTile } from "./face.js";
import { badge, dieColour, plainDye } from "./marks.js";
import { paintPortrait } from "./table/portrait.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */
/** @import { Child } from "../../../web/kit.js" */
/** @import { Face } from "./types.d.ts" */

/** Lines are split by commas, in hundredths of a face. @param {string} lines @returns {Face} */
const sketch = (lines) => lines.split(",").map((line) => line.split(" ").map((x) => 10 * +x));

// biome-ignore format: one drawing a line
const [SHIP, SKULL, ANCHOR, CHEST, ISLAND, SWORD] = [
  "12 64 50 66 89 62 82 76 72 85 27 86 18 77 12 64,50 65 50 11 67 16 51 22,51 28 68 34 77 45 78 56 51 57,44 29 30 41 22 57 44 57 44 29",
  "36 78 35 63 25 55 21 42 25 27 36 17 51 14 66 18 77 29 79 43 75 56 65 63 65 79 36 78,35 37 42 36 45 43 41 49 34 48 32 42 35 37,58 37 65 36 69 42 66 48 59 49 55 43 58 37,50 53 47 59 53 59 50 53,45 69 45 78,55 69 55 78",
  "50 27 43 23 43 15 50 11 57 15 57 23 50 27 50 87,33 39 67 38,18 58 22 72 34 83 50 88 67 83 78 72 82 58,12 66 18 57 28 63,72 63 82 57 88 66",
  "15 48 85 47 84 81 16 82 15 48 17 34 27 24 73 23 83 33 85 47,43 42 57 42 57 61 43 61 43 42,30 25 29 81,70 24 71 81",
  "12 85 26 75 50 71 74 75 88 85 12 85,47 71 53 51 52 32,52 32 38 19 20 24 52 32 32 36 22 50,52 32 62 16 81 18 52 32 73 34 83 48",
  "34 58 55 38 82 14 79 34 66 53 43 68,24 52 37 63 48 78,34 66 16 83 21 88 39 71",
].map(sketch);
const PIRATES = [SHIP, SKULL, ANCHOR, CHEST, ISLAND, SWORD];

/** @returns {HowToPage[]} */
export function howTo() {
  const theme = t("droll.how.example");
  const or = h("span.droll-or.display", null, badge(plainDye(0)), t("droll.choose.or"));
  const sides = [theme, t("droll.how.example_other")].map((text, at) =>
    h("span.droll-theme.display", { "aria-pressed": at === 0 }, text),
  );
  const lettered = faceTile(sketch("14 74 30 26 46 74,20 58 40 58,56 50 88 50,76 38 88 50 76 62"));
  const foul = h("p.droll-foul.display", null, t("droll.foul.stamp"));
  return [
    page("choose", h("div.droll-card.paper", null, sides[0], or, sides[1])),
    page("draw", h("div.droll-six", null, PIRATES.map(faceTile))),
    page("guess", walking()),
    page("score", scoring()),
    page("vote", [lettered, foul]),
    page("crew", h("div.droll-six", null, PIRATES.map(signed))),
  ];
}

/** It holds for crews too. @returns {HowToPage[]} */
export function lesson() {
  const theme = h("p.droll-banner.display", null, t("droll.how.example"));
  const pictures = {
    draw: [h("div.droll-six", null, PIRATES.map(faceTile)), theme],
    guess: walking(),
    score: scoring(),
  };
  return Object.entries(pictures).map(([name, art]) => page(name, art, "lesson"));
}

const walking = () => [icon("back"), portrait(-0.6), portrait(0.7 + Math.PI / 2), icon("next")];

const scoring = () => [
  portrait(0.6),
  h("div.droll-answers", null, answer("right"), answer("wrong")),
];

/** @type {(face: Face, at: number) => HTMLElement} */
function signed(face, at) {
  const tile = faceTile(face);
  tile.append(h("span.droll-signature", null, avatar({ member: null, name: `artist ${at}` })));
  return tile;
}

/** @type {(name: string, art: Child, book?: "how" | "lesson") => HowToPage} */
function page(name, art, book = "how") {
  return {
    title: t(`droll.${book}.${name}.title`),
    text: t(`droll.${book}.${name}.text`),
    art: h("div.droll.droll-lesson", { style: dieColour(plainDye(0)), "data-lesson": name }, art),
  };
}

/** @param {number} yaw */
function portrait(yaw) {
  const canvas = h("canvas", { width: 360, height: 360 });
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  paintPortrait(brush, { ...plainDye(0), faces: PIRATES, yaw }, [172, 170], 92);
  return canvas;
}

/** @type {(outcome: "right" | "wrong") => HTMLElement} */
function answer(outcome) {
  const text = t(`droll.how.example_${outcome}`);
  return h(
    "div.droll-answer.shown",
    { "data-outcome": outcome },
    avatar({ member: null, name: text }),
    h("span.droll-saying.display", null, text),
    h("span.droll-stamp", null, icon(outcome === "right" ? "check" : "close")),
  );
}
