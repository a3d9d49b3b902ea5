// Showmanship: the ring that spreads where a die strikes the table, and the rays behind a theme.

import { colour } from "../paint.js";
import { add, onCircle, polygon } from "./space.js";

/** @import { Canvas } from "../paint.js" */
/** @import { Strike } from "./poses.js" */
/** @import { Camera, Spot, Vector } from "./space.js" */

const SPARKS = 10;
const RAYS = 14;
const RAY_LENGTH = 3.9;

/** @type {(brush: Canvas, camera: Camera, hue: string, strike: Strike) => void} */
export function paintStrike(brush, camera, hue, { at, age, force }) {
  const reach = 1.2 + 1.5 * force * (1 - (1 - age) ** 3);
  /** @type {(size: number, turns: number, z?: number) => Spot} */
  const round = (size, turns, z = 0) => camera.project(add(at, onCircle(size, turns, z)));
  const marks = polygon(Array.from({ length: 32 }, (_, step) => round(reach, step / 32)));
  for (let spark = 0; spark < SPARKS; spark++) {
    marks.moveTo(...round(reach + 0.3, spark / SPARKS, 0.2 * force));
    marks.lineTo(...round(reach + 0.3 + 0.6 * force * (1 - age), spark / SPARKS, 0.45 * force));
  }
  brush.globalAlpha = 1 - age;
  brush.lineCap = "round";
  brush.lineWidth = 0.16 * force * (1 - age) * camera.scale(at) + 1;
  brush.strokeStyle = colour(hue, 1.35);
  brush.stroke(marks);
}

/** @type {(brush: Canvas, camera: Camera, centre: Vector, shine: number) => void} */
export function paintRays(brush, camera, centre, shine) {
  const [x, y] = camera.project(centre);
  const length = RAY_LENGTH * camera.scale(centre) * shine;
  const light = brush.createRadialGradient(x, y, 0, x, y, length);
  light.addColorStop(0.25, colour("accent-bright"));
  light.addColorStop(1, colour("accent", 1, 0));
  brush.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS + 0.7 * shine;
    brush.moveTo(x, y);
    brush.arc(x, y, length, angle, angle + Math.PI / RAYS);
  }
  brush.globalAlpha = 0.5 * shine;
  brush.fillStyle = light;
  brush.fill();
}
