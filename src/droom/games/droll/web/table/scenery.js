// One frame of the table: the baize, the shadows, the dice from back to front, and their tags.

import { paintCube, paintShadow } from "./cube.js";
import { paintRays, paintStrike } from "./effects.js";
import { paintTable, paintTag, SMALLEST_TAG_PX } from "./furniture.js";
import { ringRadius } from "./poses.js";
import { camera, clamp } from "./space.js";

/** @import { Canvas } from "../paint.js" */
/** @import { Cube } from "./cube.js" */
/** @import { Strike } from "./poses.js" */
/** @import { Shot } from "./space.js" */

/**
 * @typedef {object} Staging
 * @property {string} name
 * @property {number} done How far through its move the die is; below 0 before it is thrown.
 * @property {number} dim From 0 to 1, as the viewer leans towards another die.
 * @property {number} shine From 0 to 1, as its theme is named.
 * @property {Strike[]} strikes
 */

/**
 * @param {Canvas} brush
 * @param {Shot} shot
 * @param {(Cube & Staging)[]} dice
 * @param {number} width The room that the tags have.
 * @returns {{ mark: number, outline: Path2D }[]} The dice in view, from front to back.
 */
export function paintScenery(brush, shot, dice, width) {
  const jolts = dice.flatMap((die) => die.strikes).map(jolt);
  const view = camera({ ...shot, top: shot.top + shot.zoom * Math.max(0, ...jolts) });
  const closeness = Math.max(0, ...dice.map((die) => die.dim));
  const radius = ringRadius(dice.length) + 2.7;
  paintTable(brush, view, radius, [shot.x, shot.y, 0], radius * (1.45 - 1.02 * closeness));

  const seen = dice
    .map((die) => {
      const depth = view.depth(die.pose.centre);
      // A die beside or before the one that the viewer leans towards gets out of the way.
      const inTheWay = die.dim * clamp((shot.distance + 3 - depth) / 1.5, 0, 1);
      return { ...die, depth, alpha: clamp(1 - 1.1 * inTheWay, 0, 1) };
    })
    .filter((die) => die.done >= 0 && die.alpha > 0)
    .sort((a, b) => b.depth - a.depth);
  for (const { hue, pose, alpha, strikes, dim } of seen) {
    for (const strike of strikes) paintStrike(brush, view, hue, strike);
    // Its blur is slow to paint, and lost in the dark.
    brush.globalAlpha = alpha * clamp(1 - 2 * dim, 0, 1);
    if (brush.globalAlpha) paintShadow(brush, view, pose);
  }
  const outlines = seen.map((die) => {
    if (die.shine > 0.01) paintRays(brush, view, die.pose.centre, die.shine);
    brush.globalAlpha = die.alpha;
    const outline = paintCube(brush, view, { ...die, light: 1 - 0.84 * die.dim });
    return { mark: die.mark, outline };
  });
  const px = clamp(shot.zoom * 0.36, SMALLEST_TAG_PX, 30);
  const others = dice.map((die) => die.name);
  for (const { mark, hue, name, pose, done, shine } of seen) {
    brush.globalAlpha = clamp(1 - 2 * (closeness + shine), 0, 1) * clamp(done * 8 - 7, 0, 1);
    const edges = /** @type {[number, number]} */ ([shot.left - width / 2, shot.left + width / 2]);
    if (name && brush.globalAlpha)
      paintTag(brush, view, { mark, hue, name, others, centre: pose.centre }, px, edges);
  }
  brush.globalAlpha = 1;
  return outlines.reverse();
}

/** How far a blow knocks the picture down. @param {Strike} strike */
const jolt = ({ age, force }) => 0.2 * force * (1 - age) ** 3 * Math.abs(Math.cos(9 * age));
