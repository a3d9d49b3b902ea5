// Something to guess at while the others draw: an animal, line by line. It is no part of the game.

import { h, reducedMotion, t } from "../../../../web/kit.js";
import { inkLayer } from "../face.js";
import { album } from "../pictures.js";

/** @import { Face } from "../types.d.ts" */

const DRAWING_MS = 7000;
const HOLD_MS = 2500;
const TICK_MS = 60;

/** It outlasts a panel, so that a change of phase does not start it again. */
const firstAnimal = Math.floor(Math.random() * 1000);

/** @param {AbortSignal} signal */
export function startDoodling(signal) {
  const layer = inkLayer();
  function draw() {
    const animals = Object.values(album("animals", draw));
    const nowMs = performance.now();
    const round = Math.floor(nowMs / (DRAWING_MS + HOLD_MS));
    const done = (nowMs % (DRAWING_MS + HOLD_MS)) / DRAWING_MS;
    const animal = animals[(firstAnimal + round) % animals.length] ?? [];
    layer.draw(done >= 1 || reducedMotion() ? animal : partOf(animal, done));
  }
  const timer = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return h(
    "figure.droll-doodle",
    null,
    h("span.droll-face", null, layer.node),
    h("figcaption.display", null, t("droll.watch.doodle")),
  );
}

/** The details come first, since the outline tells all. @type {(face: Face, done: number) => Face} */
function partOf(face, done) {
  let left = 2 * Math.round((done * face.flat().length) / 2);
  return [...face]
    .sort((a, b) => a.length - b.length)
    .map((line) => {
      const part = line.slice(0, left);
      left -= part.length;
      return part;
    })
    .filter((line) => line.length);
}
