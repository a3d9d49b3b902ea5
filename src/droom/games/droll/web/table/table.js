// The table with its dice: a canvas behind the whole screen, framed on one element in it.

import { h, play, reducedMotion } from "../../../../web/kit.js";
import {
  freshStrikes,
  hopping,
  IMPACTS,
  QUARTER,
  restOf,
  ringRadius,
  still,
  thrown,
  turnedOver,
} from "./poses.js";
import { paintScenery } from "./scenery.js";
import { clamp } from "./space.js";

/** @import { Face } from "../types.d.ts" */
/** @import { Move, Rest } from "./poses.js" */
/** @import { Shot } from "./space.js" */

/**
 * @typedef {object} Die
 * @property {number} mark
 * @property {string} hue
 * @property {string} name
 * @property {number} place
 * @property {number} angle
 * @property {readonly Face[]} faces
 */

/** @typedef {{ move: Move, startMs: number, lengthMs: number }} Motion */
/** @typedef {Die & { rest: Rest }} LaidDie */
/** @typedef {ReturnType<typeof createTable>} Table */

const STANDING_PITCH = 0.8;
const LEANING_PITCH = 0.52;
export const THROW_MS = 2100;
const THROW_GAP_MS = 45;
export const TURN_OVER_MS = 850;
const EASING_MS = 130;
const CIRCLING_RADIANS_A_MS = (2 * Math.PI) / 36_000;
/** Slow circling looks no worse at this rate, and a weak TV or a battery is spared. */
const CIRCLING_FRAME_MS = 30;

/**
 * @param {HTMLElement} frame Where on the screen the dice should appear.
 */
export function createTable(frame) {
  const canvas = h("canvas.droll-table", { "aria-hidden": true });
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {LaidDie[]} */
  let dice = [];
  /** @type {Map<number, Motion>} */
  const motions = new Map();
  /** Front to back, as last painted. @type {{ mark: number, outline: Path2D }[]} */
  let outlines = [];
  /** @type {number | null} */
  let leaningOn = null;
  const wanted = { yaw: 0, pitch: STANDING_PITCH };
  /** Where the camera is now, and how far each die has sunk into the dark. */
  let shot = /** @type {Shot | null} */ (null);
  let dimmed = [0, 0, 0, 0, 0, 0];
  /** Whether rays stand behind the die that is leant on, and how far they have spread. */
  let shining = false;
  let shine = 0;
  let box = { left: 0, top: 0, width: 0, height: 0 };
  let circling = false;
  let slowUntilMs = 0;
  let paintedMs = 0;
  let request = 0;
  let isGivingWay = false;

  function measure() {
    const [whole, part] = [canvas.getBoundingClientRect(), frame.getBoundingClientRect()];
    const { width, height } = part;
    box = { left: part.left - whole.left, top: part.top - whole.top, width, height };
    return whole;
  }

  const observer = new ResizeObserver((changes) => {
    const whole = measure();
    if (box.width && !changes.some(({ target }) => target === canvas)) return wake();
    const density = Math.min(2, devicePixelRatio);
    canvas.width = Math.round(whole.width * density);
    canvas.height = Math.round(whole.height * density);
    brush.scale(density, density);
    // Resizing wipes a canvas, so waiting for the next frame would flicker.
    paint(performance.now());
    wake();
  });
  observer.observe(canvas);
  observer.observe(frame);

  function wake() {
    if (request) return;
    paintedMs = performance.now();
    request = requestAnimationFrame(tick);
  }

  function tick() {
    request = 0;
    if (!box.width || !dice.length) return;
    const nowMs = performance.now();
    const passedMs = nowMs - paintedMs;
    const circles = circling && !reducedMotion();
    const tumbling = [...motions.values()].some((motion) => progress(motion, nowMs) < 1);
    let moving = true;
    if (isGivingWay) isGivingWay = false;
    else if (!circles || tumbling || passedMs >= CIRCLING_FRAME_MS) {
      if (circles) wanted.yaw += Math.min(passedMs, 200) * CIRCLING_RADIANS_A_MS;
      const easingMs = nowMs < slowUntilMs ? 3.5 * EASING_MS : EASING_MS;
      moving = ease(reducedMotion() ? 1 : 1 - Math.exp(-passedMs / easingMs));
      paint(nowMs);
      paintedMs = nowMs;
    }
    if (moving || tumbling || circles) request = requestAnimationFrame(tick);
  }

  /** @returns {Shot} */
  function wantedShot() {
    const middle = { left: box.left + box.width / 2, top: box.top + box.height / 2, ...wanted };
    const near = dice.find((die) => die.mark === leaningOn)?.rest;
    if (near) {
      const zoom = Math.min(box.width / 3.5, box.height / 3.6);
      return { ...middle, x: near.x, y: near.y, z: 0.95, distance: 13, zoom };
    }
    const reach = ringRadius(dice.length) + 1.65;
    const tall = 2 * (reach - 1.5) * Math.sin(wanted.pitch) + 4.9;
    const zoom = Math.min(box.width / (2.08 * reach), box.height / tall);
    return { ...middle, x: 0, y: 0, z: 0.55, distance: 24, zoom };
  }

  /**
   * Move the camera and the light a share of the way, and say whether there is further to go.
   * @param {number} share
   */
  function ease(share) {
    const goal = wantedShot();
    shot ??= goal;
    let gap = 0;
    /** @type {(from: number, to: number) => number} */
    const towards = (from, to) => {
      gap = Math.max(gap, Math.abs(to - from));
      return from + (to - from) * share;
    };
    for (const key of /** @type {(keyof Shot)[]} */ (Object.keys(goal))) {
      shot[key] = towards(shot[key], goal[key]);
    }
    dimmed = dimmed.map((dim, mark) => towards(dim, (leaningOn ?? mark) === mark ? 0 : 1));
    shine = towards(shine, shining ? 1 : 0);
    return gap > 0.01;
  }

  /** @param {number} nowMs */
  function paint(nowMs) {
    brush.clearRect(0, 0, canvas.width, canvas.height);
    if (!shot || !box.width) return;
    const staged = dice.map((die) => {
      const motion = motions.get(die.mark);
      const done = motion ? progress(motion, nowMs) : 1;
      const move = motion?.move ?? still;
      const lighting = { dim: dimmed[die.mark], shine: die.mark === leaningOn ? shine : 0 };
      const strikes = freshStrikes(move, die.rest, done);
      return { ...die, ...lighting, done, strikes, pose: move(die.rest, done) };
    });
    outlines = paintScenery(brush, shot, staged, box.width);
  }

  /** @type {(mark: number, move: Move, lengthMs: number, delayMs?: number) => void} */
  function start(mark, move, lengthMs, delayMs = 0) {
    const startMs = reducedMotion() ? -Infinity : performance.now() + delayMs;
    motions.set(mark, { move, startMs, lengthMs });
    wake();
  }

  /** @param {number} mark */
  const angleOf = (mark) => dice.find((die) => die.mark === mark)?.rest.angle ?? 0;

  return {
    canvas,

    /** @param {Die[]} laid */
    lay(laid) {
      if (laid.length === dice.length && laid.every((die, at) => isSame(die, dice[at]))) return;
      dice = laid.map((die) => ({ ...die, rest: restOf(die, laid.length) }));
      wake();
    },

    /** Leave the next frame to the rest of the page, which has much to draw. */
    giveWay() {
      isGivingWay = true;
    },

    /** Put every die the right way up. */
    settle: () => motions.clear(),

    /** @param {boolean} on */
    circle(on) {
      if (on === circling) return;
      circling = on;
      wake();
    },

    /** Throw all the dice, as the camera sweeps down to meet them. */
    roll() {
      for (const die of dice) start(die.mark, thrown, THROW_MS, die.place * THROW_GAP_MS);
      // The studio has only just made way for the table.
      measure();
      const landed = wantedShot();
      shot = { ...landed, yaw: landed.yaw - 0.5, pitch: 1.25, zoom: landed.zoom * 0.66 };
      slowUntilMs = performance.now() + THROW_MS;
      setTimeout(() => play("thud"), IMPACTS[0] * THROW_MS);
      setTimeout(() => play("roll"), (IMPACTS[0] + 0.08) * THROW_MS);
    },

    /** @param {number} mark */
    hop: (mark) => start(mark, hopping, 600),

    /**
     * Show a die's hidden face, and bring the viewer round to it.
     * @param {number} mark
     * @param {boolean} atOnce
     */
    turnOver(mark, atOnce) {
      start(mark, turnedOver, TURN_OVER_MS, atOnce ? -TURN_OVER_MS : 0);
      this.face(mark, 0.42);
    },

    /**
     * Walk the short way round to stand at an angle to a die's front.
     * @param {number} mark
     * @param {number} angle
     */
    face(mark, angle) {
      this.walk(shortest(angleOf(mark) + angle - wanted.yaw, 4 * QUARTER), 0);
    },

    /** Step to a die's nearest corner, from where three faces show. @param {number} mark */
    faceCorner(mark) {
      this.walk(shortest(angleOf(mark) + QUARTER / 2 - wanted.yaw, QUARTER), 0);
    },

    /** Light up the die that is leant on, until the viewer looks elsewhere. */
    acclaim() {
      shining = true;
      wake();
    },

    /** @param {number | null} mark Null to stand back. */
    lean(mark) {
      if (mark === leaningOn) return;
      [leaningOn, shining, shine] = [mark, false, 0];
      wanted.pitch = mark === null ? STANDING_PITCH : LEANING_PITCH;
      wake();
    },

    /** @type {(yaw: number, pitch: number, atOnce?: boolean) => void} */
    walk(yaw, pitch, atOnce) {
      wanted.yaw += yaw;
      wanted.pitch = clamp(wanted.pitch + pitch, 0.25, 1.35);
      if (atOnce && shot) shot.yaw += yaw;
      wake();
    },

    /** The mark of the die at a point of the page. @type {(x: number, y: number) => number | null} */
    dieAt(x, y) {
      const { left, top, width } = canvas.getBoundingClientRect();
      const density = canvas.width / width;
      const hit = outlines.find(({ outline }) =>
        brush.isPointInPath(outline, (x - left) * density, (y - top) * density),
      );
      return hit?.mark ?? null;
    },

    destroy() {
      observer.disconnect();
      cancelAnimationFrame(request);
    },
  };
}

/** The smallest turn that comes to the same, if each `period` looks alike. @type {(angle: number, period: number) => number} */
const shortest = (angle, period) => angle - period * Math.round(angle / period);

/** @type {(motion: Motion, nowMs: number) => number} */
const progress = ({ startMs, lengthMs }, nowMs) => Math.min(1, (nowMs - startMs) / lengthMs);

/** @type {(die: Die, other: Die) => boolean} */
const isSame = (die, other) =>
  die.mark === other.mark &&
  die.hue === other.hue &&
  die.name === other.name &&
  die.place === other.place &&
  die.angle === other.angle &&
  die.faces.length === other.faces.length &&
  die.faces.every((face, at) => face === other.faces[at]);
