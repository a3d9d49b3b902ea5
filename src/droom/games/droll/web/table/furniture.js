// The round wooden table under its lamp, and the name tag by each die.

import { colour, displayFont, paintBadge, shorten } from "../paint.js";
import { add, polygon } from "./space.js";

/** @import { Brush } from "../paint.js" */
/** @import { Camera, Vector } from "./space.js" */

const PLANK = 1.55;
const THICKNESS = 0.45;

/**
 * @param {Brush} brush
 * @param {Camera} camera
 * @param {number} radius
 * @param {Vector} lit Where the lamp falls.
 * @param {number} reach How far its light spreads.
 */
export function paintTable(brush, camera, radius, lit, reach) {
  /** @type {(size: number, z: number) => Path2D} */
  const disc = (size, z) =>
    polygon(
      Array.from({ length: 96 }, (_, step) => {
        const angle = (step * Math.PI) / 48;
        return camera.project([size * Math.cos(angle), size * Math.sin(angle), z]);
      }),
    );
  const top = disc(radius, 0);
  brush.fillStyle = colour("night", 1.015);
  brush.fill(disc(radius, -THICKNESS));

  const [x, y] = camera.project(lit);
  const lamp = brush.createRadialGradient(x, y, 0, x, y, reach * camera.scale(lit));
  lamp.addColorStop(0, colour("accent-deep", 0.66));
  lamp.addColorStop(0.55, colour("table-lit", 1.02));
  lamp.addColorStop(1, colour("table"));
  brush.fillStyle = lamp;
  brush.fill(top);

  // The planks are what show the eye that it is walking round.
  const unit = camera.scale(lit);
  for (const [gap, width, alpha] of [
    [PLANK, 0.035, 0.3],
    [PLANK / 3.7, 0.02, 0.07],
  ]) {
    brush.beginPath();
    for (let across = gap / 2 - radius; across < radius; across += gap) {
      const along = Math.sqrt(radius ** 2 - across ** 2);
      brush.moveTo(...camera.project([-along, across, 0]));
      brush.lineTo(...camera.project([along, across, 0]));
    }
    brush.lineWidth = Math.max(1, width * unit);
    brush.strokeStyle = `rgb(20 8 3 / ${alpha})`;
    brush.stroke();
  }
  brush.lineWidth = Math.max(1.5, 0.05 * unit);
  brush.strokeStyle = colour("table-line", 0.55);
  brush.stroke(top);
}

/**
 * @param {Brush} brush
 * @param {Camera} camera
 * @param {{ seat: number, name: string, centre: Vector }} die
 * @param {number} px The size of the type.
 */
export function paintTag(brush, camera, { seat, name, centre }, px) {
  const [x, y] = camera.project(add(centre, camera.up, -1.62));
  brush.font = displayFont(px);
  const text = shorten(brush, name, px * 5.5);
  const [width, height] = [brush.measureText(text).width + px * 2.4, px * 1.7];
  const left = x - width / 2;
  brush.beginPath();
  brush.roundRect(left, y - height / 2, width, height, height / 2);
  brush.fillStyle = colour("night");
  brush.fill();
  paintBadge(brush, seat, left + height / 2, y, px * 0.68);
  brush.fillStyle = colour("paper");
  brush.textBaseline = "middle";
  brush.fillText(text, left + px * 1.8, y + px * 0.04);
}
