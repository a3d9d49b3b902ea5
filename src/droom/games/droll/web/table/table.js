// The table with its dice: a canvas behind the whole screen, framed on one element in it.

import { h, play, reducedMotion } from "../../../../web/kit.js";
import { paintCube, paintShadow } from "./cube.js";
import { paintTable, paintTag } from "./furniture.js";
import { hopping, IMPACTS, restOf, ringRadius, still, thrown, turnedOver } from "./poses.js";
import { camera, clamp } from "./space.js";

/** @import { Face } from "../types.d.ts" */
/** @import { Move, Rest } from "./poses.js" */
/** @import { Shot } from "./space.js" */

/**
 * @typedef {object} Die
 * @property {number} seat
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
const THROW_MS = 1900;
const THROW_GAP_MS = 110;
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
  /** Front to back, as last painted. @type {{ seat: number, outline: Path2D }[]} */
  let outlines = [];
  /** @type {number | null} */
  let leaningOn = null;
  const wanted = { yaw: 0, pitch: STANDING_PITCH };
  /** Where the camera is now, and how far each seat's die has sunk into the dark. */
  let shot = /** @type {Shot | null} */ (null);
  let dimmed = [0, 0, 0, 0, 0, 0];
  let box = { left: 0, top: 0, width: 0, height: 0 };
  let circling = false;
  let slowUntilMs = 0;
  let paintedMs = 0;
  let request = 0;

  const observer = new ResizeObserver(() => {
    const [whole, part] = [canvas.getBoundingClientRect(), frame.getBoundingClientRect()];
    const { width, height } = part;
    box = { left: part.left - whole.left, top: part.top - whole.top, width, height };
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
    if (!circles || tumbling || passedMs >= CIRCLING_FRAME_MS) {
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
    const near = dice.find((die) => die.seat === leaningOn)?.rest;
    if (near) {
      const zoom = Math.min(box.width / 3.5, box.height / 3.6);
      return { ...middle, x: near.x, y: near.y, z: 0.95, distance: 13, zoom };
    }
    const reach = ringRadius(dice.length) + 1.65;
    const tall = 2 * (reach - 1.5) * Math.sin(wanted.pitch) + 4.5;
    const zoom = Math.min(box.width / (2.08 * reach), box.height / tall);
    return { ...middle, x: 0, y: 0, z: 0.3, distance: 24, zoom };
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
    dimmed = dimmed.map((dim, seat) => towards(dim, (leaningOn ?? seat) === seat ? 0 : 1));
    return gap > 0.01;
  }

  /** @param {number} nowMs */
  function paint(nowMs) {
    brush.clearRect(0, 0, canvas.width, canvas.height);
    if (!shot || !box.width) return;
    const { x, y, distance, zoom } = shot;
    const view = camera(shot);
    const closeness = Math.max(...dimmed);
    const radius = ringRadius(dice.length) + 3;
    brush.lineJoin = "round";
    paintTable(brush, view, radius, [x, y, 0], radius * (1.1 - 0.55 * closeness));

    const posed = dice.flatMap((die) => {
      const motion = motions.get(die.seat);
      const done = motion ? progress(motion, nowMs) : 1;
      if (done < 0) return [];
      const pose = (motion?.move ?? still)(die.rest, done);
      const depth = view.depth(pose.centre);
      // A die between the viewer and the one they lean towards gets out of the way.
      const inTheWay = dimmed[die.seat] * clamp((distance + 1.2 - depth) / 1.2, 0, 1);
      return [{ ...die, pose, depth, done, alpha: clamp(1 - 1.1 * inTheWay, 0, 1) }];
    });
    const seen = posed.filter((die) => die.alpha > 0).sort((a, b) => b.depth - a.depth);
    for (const { pose, alpha } of seen) {
      brush.globalAlpha = alpha;
      paintShadow(brush, view, pose);
    }
    outlines = [];
    for (const die of seen) {
      brush.globalAlpha = die.alpha;
      const outline = paintCube(brush, view, { ...die, light: 1 - 0.78 * dimmed[die.seat] });
      outlines.unshift({ seat: die.seat, outline });
      brush.globalAlpha = clamp(1 - 2 * closeness, 0, 1) * clamp(die.done * 8 - 7, 0, 1);
      paintTag(brush, view, { ...die, centre: die.pose.centre }, clamp(zoom * 0.34, 11, 30));
    }
    brush.globalAlpha = 1;
  }

  /** @type {(seat: number, move: Move, lengthMs: number, delayMs?: number) => void} */
  function start(seat, move, lengthMs, delayMs = 0) {
    const startMs = reducedMotion() ? -Infinity : performance.now() + delayMs;
    motions.set(seat, { move, startMs, lengthMs });
    wake();
  }

  return {
    canvas,

    /** @param {Die[]} laid */
    lay(laid) {
      dice = laid.map((die) => ({ ...die, rest: restOf(die, laid.length) }));
      wake();
    },

    /** Stand back, with every die the right way up. */
    reset() {
      motions.clear();
      this.lean(null);
    },

    /** @param {boolean} on */
    circle(on) {
      circling = on;
      wake();
    },

    /** Throw all the dice, as the camera sweeps down to meet them. */
    roll() {
      for (const die of dice) start(die.seat, thrown, THROW_MS, die.place * THROW_GAP_MS);
      const landed = wantedShot();
      shot = { ...landed, yaw: landed.yaw - 1.1, pitch: 1.25, zoom: landed.zoom * 0.6 };
      slowUntilMs = performance.now() + THROW_MS;
      setTimeout(() => play("thud"), IMPACTS[0] * THROW_MS);
      setTimeout(() => play("roll"), (IMPACTS[0] + 0.08) * THROW_MS);
    },

    /** @param {number} seat */
    hop: (seat) => start(seat, hopping, 600),

    /**
     * Show a die's hidden face, and bring the viewer round to it.
     * @param {number} seat
     * @param {boolean} atOnce
     */
    turnOver(seat, atOnce) {
      start(seat, turnedOver, TURN_OVER_MS, atOnce ? -TURN_OVER_MS : 0);
      this.face(seat, 0.42);
    },

    /**
     * Walk the short way round to stand at an angle to a die's front.
     * @param {number} seat
     * @param {number} angle
     */
    face(seat, angle) {
      const off = (dice.find((die) => die.seat === seat)?.rest.angle ?? 0) + angle - wanted.yaw;
      this.walk(Math.atan2(Math.sin(off), Math.cos(off)), 0);
    },

    /** @param {number | null} seat Null to stand back. */
    lean(seat) {
      if (seat === leaningOn) return;
      leaningOn = seat;
      wanted.pitch = seat === null ? STANDING_PITCH : LEANING_PITCH;
      wake();
    },

    /** @type {(yaw: number, pitch: number, atOnce?: boolean) => void} */
    walk(yaw, pitch, atOnce) {
      wanted.yaw += yaw;
      wanted.pitch = clamp(wanted.pitch + pitch, 0.25, 1.35);
      if (atOnce && shot) shot.yaw += yaw;
      wake();
    },

    /** The seat of the die at a point of the page. @type {(x: number, y: number) => number | null} */
    dieAt(x, y) {
      const { left, top, width } = canvas.getBoundingClientRect();
      const density = canvas.width / width;
      const hit = outlines.find(({ outline }) =>
        brush.isPointInPath(outline, (x - left) * density, (y - top) * density),
      );
      return hit?.seat ?? null;
    },

    destroy() {
      observer.disconnect();
      cancelAnimationFrame(request);
    },
  };
}

/** @type {(motion: Motion, nowMs: number) => number} */
const progress = ({ startMs, lengthMs }, nowMs) => Math.min(1, (nowMs - startMs) / lengthMs);
