// How a die moves: thrown, hopping, and turned over to show its hidden face.

import { restingHeight } from "./cube.js";
import { clamp, inOrder, spin, tip } from "./space.js";

/** @import { Pose } from "./cube.js" */
/** @import { Vector } from "./space.js" */

/** @typedef {{ x: number, y: number, angle: number }} Rest Where a die ends up. */
/** @typedef {(rest: Rest, done: number) => Pose} Move A pose for each moment from 0 to 1. */
/** @typedef {{ at: Vector, age: number, force: number }} Strike A blow to the table. It fades by age 1. */

export const QUARTER = Math.PI / 2;
/** The moments at which a thrown die strikes the table. */
export const IMPACTS = [0.24, 0.48, 0.64, 0.74];
const BOUNCE_HEIGHTS = [6, 1.7, 0.6, 0.18];
const SETTLED = 0.84;
/** The moment at which a die that is turned over comes down. */
export const LANDING = 0.78;
/** How much of a move the mark of a blow lasts for. */
const STRIKE_FADES = 0.21;

/** @param {number} count */
export const ringRadius = (count) => 1.15 + 0.46 * count;

/**
 * @param {{ place: number, angle: number }} landing
 * @param {number} count
 * @returns {Rest}
 */
export function restOf({ place, angle }, count) {
  // The die's own angle nudges it off the ring, which looks thrown and is the same for everyone.
  const bearing = (2 * Math.PI * (place + 0.5)) / count + 0.07 * Math.sin(angle);
  const radius = ringRadius(count) + 0.2 * Math.cos(angle);
  const [x, y] = [-radius * Math.sin(bearing), -radius * Math.cos(bearing)];
  return { x, y, angle: (angle * Math.PI) / 180 };
}

/** @type {Move} */
export const still = ({ x, y, angle }) => ({ centre: [x, y, 1], turn: spin(angle) });

/**
 * Down onto the table and round it, bouncing lower each time, with a last rock on an edge. All the
 * dice swirl the same way, so that none passes through another.
 * @type {Move}
 */
export function thrown({ x, y, angle }, done) {
  const left = clamp(1 - done / SETTLED, 0, 1);
  const swirl = 2.6 * left ** 1.8;
  const airborne = Math.max(0, 1 - done / IMPACTS[0]);
  const radius = Math.hypot(x, y) + 0.4 * left + 7 * airborne;
  const bearing = Math.atan2(y, x);
  // It tumbles over the edge that lies most squarely across its path, and so can land flat.
  const squareOn = Math.round((bearing - angle) / QUARTER) * QUARTER;
  const rocking = clamp((done - SETTLED) / (1 - SETTLED), 0, 1);
  const rock = 0.22 * Math.sin(rocking * 2 * Math.PI) * (1 - rocking);
  const turn = inOrder(
    spin(-squareOn),
    tip(-(8 + Math.sin(7 * angle)) * QUARTER * left ** 1.45 + rock),
    spin(squareOn + angle + swirl + 1.5 * Math.cos(5 * angle) * left ** 2),
  );
  const height = restingHeight(turn) + bounce(done);
  const along = bearing + swirl;
  return { centre: [radius * Math.cos(along), radius * Math.sin(along), height], turn };
}

/** @param {number} done */
function bounce(done) {
  const arc = IMPACTS.findIndex((impact) => done < impact);
  if (arc < 0) return 0;
  const [start, end] = [IMPACTS[arc - 1] ?? -IMPACTS[0], IMPACTS[arc]];
  return BOUNCE_HEIGHTS[arc] * parabola((done - start) / (end - start));
}

/** @type {Move} */
export function hopping({ x, y, angle }, done) {
  return { centre: [x, y, 1 + 1.3 * parabola(done)], turn: spin(angle + 4 * QUARTER * done) };
}

/**
 * A somersault that ends with the bottom face at the front.
 * @type {Move}
 */
export function turnedOver({ x, y, angle }, done) {
  const flight = Math.min(1, done / LANDING);
  const rebound = Math.max(0, (done - LANDING) / (1 - LANDING));
  const turn = inOrder(tip(-5 * QUARTER * flight + 0.1 * parabola(rebound)), spin(angle));
  const height = Math.max(1 + 0.85 * parabola(flight), restingHeight(turn));
  return { centre: [x, y, height + 0.1 * parabola(rebound)], turn };
}

/** @type {(move: Move, rest: Rest, done: number) => Strike[]} */
export function freshStrikes(move, rest, done) {
  const moments = move === thrown ? IMPACTS : move === turnedOver ? [LANDING] : [];
  return moments.flatMap((moment, bounces) => {
    const age = (done - moment) / STRIKE_FADES;
    if (age < 0 || age >= 1) return [];
    const [x, y] = move(rest, moment).centre;
    return { at: [x, y, 0], age, force: 0.55 ** bounces };
  });
}

/** From 0 up to 1 and back. @param {number} done */
const parabola = (done) => 4 * done * (1 - done);
