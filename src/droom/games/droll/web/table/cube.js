// Painting a die in perspective. Its lines are projected point by point, so they stay sharp.

import { PEN_WIDTH } from "../face.js";
import { FACE_SIZE } from "../limits.js";
import { MARK_GRID, markPath } from "../marks.js";
import { colour } from "../paint.js";
import { add, clamp, dot, hull, polygon } from "./space.js";

/** @import { Canvas } from "../paint.js" */
/** @import { Face } from "../types.d.ts" */
/** @import { Camera, Spot, Turn, Vector } from "./space.js" */

/** @typedef {{ centre: Vector, turn: Turn }} Pose */
/** @typedef {(across: number, down: number, out?: number) => Spot} Surface */

/**
 * @typedef {object} Cube
 * @property {number} mark
 * @property {string} hue
 * @property {readonly Face[]} faces The top, four sides, the bottom. One not given shows the mark.
 * @property {Pose} pose
 * @property {number} [light] 1 under the lamp, and less in the dark.
 */

/** Each face's outward, rightward and downward directions. @type {Vector[][]} */
// biome-ignore format: one face a line
const SIDES = [
  [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  [[1, 0, 0], [0, 1, 0], [0, 0, -1]],
  [[0, 1, 0], [-1, 0, 0], [0, 0, -1]],
  [[-1, 0, 0], [0, -1, 0], [0, 0, -1]],
  [[0, 0, -1], [1, 0, 0], [0, 1, 0]],
];
const ROUNDING = 0.2;
const PAPER = 0.82;
const INKED = 0.78;
const BLUR_WIDTHS = [0.1, 0.2, 0.3, 0.38, 0.46, 0.54, 0.62, 0.72];
/** @type {Vector} */
const LAMP = [-7, -4, 17];

/** The centres of the eight rounded corners. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map(
  (bits) => /** @type {Vector} */ ([1, 2, 4].map((bit) => (bits & bit ? 1 : -1) * (1 - ROUNDING))),
);

/**
 * How high a die's centre is when, turned like this, it touches the table.
 * @param {Turn} turn
 */
export function restingHeight(turn) {
  return Math.max(...CORNERS.map((corner) => turn(corner)[2])) + ROUNDING;
}

/**
 * @param {Canvas} brush
 * @param {Camera} camera
 * @param {Pose} pose
 */
export function paintShadow(brush, camera, { centre, turn }) {
  const cast = CORNERS.map((corner) => {
    const point = add(centre, turn(corner));
    return camera.project(add(point, add(point, LAMP, -1), point[2] / (LAMP[2] - point[2])));
  });
  const outline = hull(cast);
  const unit = camera.scale([centre[0], centre[1], 0]);
  // Faint layers of growing width blur the edge at a fraction of a filter's cost.
  const faint = 0.055 / Math.max(1, centre[2] * 0.6);
  brush.fillStyle = `rgb(10 4 2 / ${1 - (1 - faint) ** BLUR_WIDTHS.length})`;
  brush.fill(outline);
  brush.strokeStyle = `rgb(10 4 2 / ${faint})`;
  brush.lineJoin = "round";
  for (const width of BLUR_WIDTHS) {
    brush.lineWidth = width * unit;
    brush.stroke(outline);
  }
}

/**
 * @param {Canvas} brush
 * @param {Camera} camera
 * @param {Cube} cube
 * @returns {Path2D} Its outline.
 */
export function paintCube(brush, camera, cube) {
  const { mark, hue: body, faces, light = 1 } = cube;
  const { centre, turn } = cube.pose;
  const unit = camera.scale(centre);
  const outline = silhouette(camera, centre, turn);
  // Where a curve has this many points, round joins look the same and only cost more.
  brush.lineJoin = "bevel";
  brush.strokeStyle = colour("ink");
  brush.lineWidth = 2 * clamp(unit * 0.05, 1.5, 6);
  brush.stroke(outline);
  brush.fillStyle = colour(body, 0.8 * light);
  brush.fill(outline);

  const toEye = add(camera.eye, centre, -1);
  // The light is over the viewer's shoulder, so whichever side they walk to can be read.
  const toLight = add(add([0, 0, 0.8], camera.right, -0.4), camera.forward, -0.35);
  const sides = SIDES.map((directions, number) => {
    const [outward, right, down] = directions.map(turn);
    const surface = camera.along(centre, right, down, outward);
    const facing = (dot(outward, toEye) - 1) / Math.hypot(...toEye);
    const lit = clamp(0.87 + 0.16 * dot(outward, toLight), 0.7, 1.03) * light;
    return { face: faces[number], surface, facing, lit };
  }).filter(({ facing }) => facing > 0);
  sides.sort((a, b) => a.lit - b.lit);
  for (const { surface, lit } of sides) {
    brush.fillStyle = colour(body, lit * (1 + 0.12 * light));
    brush.fill(roundedSquare(surface, 0.95, 0.2, 0.95));
    brush.fillStyle = colour(body, lit);
    brush.fill(roundedSquare(surface, 0.9, 0.22, 0.98));
  }
  for (const { face, surface, facing, lit } of sides) {
    const thinness = unit * Math.min(1, 0.25 + facing);
    const paper = roundedSquare(surface, PAPER, 0.16);
    brush.fillStyle = colour("paper", lit);
    brush.fill(paper);
    brush.lineWidth = thinness * 0.03;
    brush.strokeStyle = colour(body, 0.45 * light);
    brush.lineJoin = "bevel";
    brush.stroke(paper);
    if (face) paintLines(brush, surface, face, thinness);
    else paintMark(brush, surface, mark, colour(body, lit * 0.92));
  }
  return outline;
}

/** @type {(camera: Camera, centre: Vector, turn: Turn) => Path2D} */
function silhouette(camera, centre, turn) {
  return hull(
    CORNERS.flatMap((corner) => {
      const point = add(centre, turn(corner));
      const [[x, y], radius] = [camera.project(point), camera.scale(point) * ROUNDING * 1.04];
      return Array.from({ length: 20 }, (_, step) => {
        const angle = (step * Math.PI) / 10;
        return /** @type {Spot} */ ([x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
      });
    }),
  );
}

/** @type {(surface: Surface, half: number, radius: number, out?: number) => Path2D} */
function roundedSquare(surface, half, radius, out) {
  const inset = half - radius;
  return polygon(
    Array.from({ length: 24 }, (_, step) => {
      const corner = Math.floor(step / 6);
      const angle = ((corner + (step % 6) / 5) * Math.PI) / 2;
      const [x, y] = [corner % 3 ? -inset : inset, corner < 2 ? inset : -inset];
      return surface(x + radius * Math.cos(angle), y + radius * Math.sin(angle), out);
    }),
  );
}

/** @type {(brush: Canvas, surface: Surface, face: Face, unit: number) => void} */
function paintLines(brush, surface, face, unit) {
  const size = (2 * INKED) / FACE_SIZE;
  brush.beginPath();
  for (const line of face) {
    for (let at = 0; at < line.length; at += 2) {
      const [x, y] = surface(line[at] * size - INKED, line[at + 1] * size - INKED);
      if (at === 0) brush.moveTo(x - 0.01, y);
      brush.lineTo(x, y);
    }
  }
  brush.lineJoin = brush.lineCap = "round";
  brush.lineWidth = Math.max(1, PEN_WIDTH * size * unit * 1.1);
  brush.strokeStyle = colour("ink");
  brush.stroke();
}

/** @type {(brush: Canvas, surface: Surface, mark: number, fill: string) => void} */
function paintMark(brush, surface, mark, fill) {
  const [[x, y], across, down] = [surface(0, 0), surface(0.05, 0), surface(0, 0.05)];
  brush.save();
  brush.transform(across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y);
  brush.scale(0.8, 0.8);
  brush.translate(-MARK_GRID / 2, -MARK_GRID / 2);
  brush.fillStyle = fill;
  brush.fill(new Path2D(markPath(mark)));
  brush.restore();
}
