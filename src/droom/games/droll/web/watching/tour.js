// While people guess, the shared screen leans in to each die in turn, for the back of the room.

import { h, personName } from "../../../../web/kit.js";
import { crewName, remaining } from "../crews.js";
import { badge, dyeOf } from "../marks.js";

/** @import { RolledDie } from "../droll-types.d.ts" */
/** @import { Setting } from "../types.d.ts" */

const STOP_MS = 3500;

/**
 * Returns what lies over the table.
 * @param {Setting} setting
 */
export function startTour({ tableWindow: { table }, latest, redraw, signal }) {
  /** @type {RolledDie | undefined} */
  let near;
  let stop = 0;

  /** Two stops for the whole table, and then two opposite corners of each die. */
  function walkOn() {
    const scene = latest();
    const dice = scene.view.dice.filter(({ crew }) => remaining(scene, crew).length);
    stop += 1;
    if (stop % 2) return near && table.walk(Math.PI, 0);
    near = dice[((stop / 2) % (dice.length + 1)) - 1];
    table.circle(!near);
    table.lean(near?.colour ?? null);
    if (near) table.faceCorner(near.colour);
    redraw();
  }

  // The leaders may cover the table at first.
  let timer = setTimeout(function again() {
    walkOn();
    timer = setTimeout(again, STOP_MS);
  }, STOP_MS + latest().view.interval_ms);
  signal.addEventListener("abort", () => clearTimeout(timer));

  return (scene = latest()) =>
    near &&
    h(
      "p.droll-near.display",
      { key: near.owner },
      badge(dyeOf(scene, near)),
      personName(crewName(scene, near.crew)),
    );
}
