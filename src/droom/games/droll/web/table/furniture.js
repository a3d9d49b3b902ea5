// The round baize table under its lamp, and the name tag by each die.

import { Brush } from "../../../../web/kit.js";
import { colour, paintBadge } from "../paint.js";
import { add, clamp, dot, onCircle, polygon } from "./space.js";

/** @import { Canvas } from "../paint.js" */
/** @import { Camera, Spot, Vector } from "./space.js" */

const RIM = 0.5;
const THICKNESS = 0.5;
const STITCHES = 60;
/** The widest that a name may be, in ems: on one line, and on two in smaller type. */
const [ONE_LINE_EM, TWO_LINES_EM] = [6.5, 7.5];
const TWO_LINE_SHARE = 0.85;
export const SMALLEST_TAG_PX = 11;

/**
 * @param {Canvas} brush
 * @param {Camera} camera
 * @param {number} radius
 * @param {Vector} lit Where the lamp falls.
 * @param {number} reach How far its light spreads.
 */
export function paintTable(brush, camera, radius, lit, reach) {
  /** @type {(size: number, turns: number, z?: number) => Spot} */
  const round = (size, turns, z = 0) => camera.project(onCircle(size, turns, z));
  /** @type {(size: number, z?: number) => Path2D} */
  const disc = (size, z) =>
    polygon(Array.from({ length: 96 }, (_, step) => round(size, step / 96, z)));
  const [[x, y], unit] = [camera.project(lit), camera.scale(lit)];
  /** @param {...string} stops From under the lamp to the dark. */
  const lamplight = (...stops) => {
    const light = brush.createRadialGradient(x, y, 0, x, y, reach * unit);
    for (const [at, stop] of stops.entries()) light.addColorStop(at / (stops.length - 1), stop);
    return light;
  };

  const [top, baize] = [disc(radius), disc(radius - RIM)];
  brush.fillStyle = colour("night");
  brush.fill(disc(radius, -THICKNESS));
  brush.fillStyle = lamplight(colour("orange", 0.8), colour("orange", 0.6), colour("orange", 0.14));
  // A gradient is slow to paint, so none goes where the baize will hide it.
  const rim = new Path2D(top);
  rim.addPath(baize);
  brush.fill(rim, "evenodd");
  brush.fillStyle = lamplight(colour("teal", 0.66), colour("teal", 0.42), colour("teal", 0.1));
  brush.fill(baize);
  brush.lineWidth = clamp(0.07 * unit, 1.5, 6);
  brush.strokeStyle = colour("night");
  brush.lineJoin = "bevel";
  brush.stroke(top);
  brush.stroke(baize);
  brush.lineJoin = brush.lineCap = "round";

  // The stitching and the star are what show the eye that it is walking round.
  brush.beginPath();
  for (let stitch = 0; stitch < STITCHES; stitch++) {
    brush.moveTo(...round(radius - RIM - 0.35, stitch / STITCHES));
    brush.lineTo(...round(radius - RIM - 0.35, (stitch + 0.5) / STITCHES));
  }
  brush.lineWidth = Math.max(1, 0.04 * unit);
  brush.strokeStyle = lamplight(colour("teal", 0.95), colour("teal", 0.7), colour("teal", 0.16));
  brush.stroke();
  const arms = [1, 0.3, 0.6, 0.3].map((length) => (length * radius) / 4.6);
  const star = Array.from({ length: 16 }, (_, step) => round(arms[step % 4], step / 16));
  brush.stroke(polygon(star));
}

/**
 * A tag lies on the side of its die that faces out of the ring, where it hides no other.
 * @param {Canvas} brush
 * @param {Camera} camera
 * @param {{ mark: number, hue: string, name: string, others: string[], centre: Vector }} die
 * @param {number} px The size of the type.
 * @param {[number, number]} edges The left and right of the room that it has.
 */
export function paintTag(brush, camera, die, px, [leftmost, rightmost]) {
  const { mark, hue, name, others, centre } = die;
  /** @type {Vector} */
  const outward = [centre[0], centre[1], 0];
  const far = dot(outward, camera.forward) / Math.hypot(...outward);
  const aside = add(centre, camera.right, 0.24 * dot(outward, camera.right));
  const [x, y] = camera.project(add(aside, camera.up, far > 0 ? 1.75 : -1.75));
  const pen = new Brush(brush);
  const isShort = pen.measure(name, px) <= px * ONE_LINE_EM;
  const size = isShort ? px : Math.max(SMALLEST_TAG_PX, px * TWO_LINE_SHARE);
  const lines = isShort ? [name] : pen.nameLines(name, others, { size, room: size * TWO_LINES_EM });
  const width = Math.max(...lines.map((line) => pen.measure(line, size))) + px * 2.4;
  const extra = (lines.length - 1) * size;
  // A second line grows away from the die.
  const [height, middle] = [px * 1.7 + extra, y + (far > 0 ? -extra : extra) / 2];
  const left = clamp(x - width / 2, leftmost, rightmost - width);
  pen.box([left, middle - height / 2, width, height], px * 0.85, "night");
  paintBadge(brush, { mark, hue }, left + px * 0.85, middle, px * 0.68);
  for (const [at, line] of lines.entries()) {
    const level = middle - extra / 2 + at * size + px * 0.04;
    pen.write(line, left + px * 1.8, level, { size, colour: "paper", align: "left" });
  }
}
