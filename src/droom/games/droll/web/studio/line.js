// Turning a pointer's path into a smooth line of few points.

/** @import { Line } from "../types.d.ts" */

/** @typedef {[x: number, y: number]} Point */

/** In thousandths of a face. */
const JITTER = 5;
const TOLERANCE = 1.5;
const CURVE_STEPS = [0.25, 0.5, 0.75, 1];

/**
 * A line being drawn. It curves through the midpoints of its samples, so a fast hand has no corners.
 * @param {Point} first
 */
export function startLine(first) {
  let [anchor, latest] = [first, first];
  /** @type {Point[]} */
  let untaken = [first];
  let started = false;

  return {
    /** @param {Point} point */
    extend(point) {
      if (Math.hypot(point[0] - latest[0], point[1] - latest[1]) < JITTER) return;
      const middle = between(latest, point, 0.5);
      for (const step of CURVE_STEPS) {
        untaken.push(between(between(anchor, latest, step), between(latest, middle, step), step));
      }
      [anchor, latest] = [middle, point];
    },

    /** What has not been taken yet, right up to the pointer. */
    preview: () => [...untaken, latest].flat().map(Math.round),

    /**
     * The part drawn since the last was taken.
     * @param {boolean} last
     * @returns {{ points: Line, continues: boolean }}
     */
    take(last) {
      const kept = simplify(last && latest !== anchor ? [...untaken, latest] : untaken);
      const part = { points: kept.slice(+started).flat().map(Math.round), continues: started };
      [untaken, started] = [[anchor], true];
      return part;
    },
  };
}

/**
 * Whether a line passes within reach of a point.
 * @param {Line} line
 * @param {Point} point
 * @param {number} reach
 */
export function touches(line, point, reach) {
  for (let at = 0; at < line.length; at += 2) {
    const before = Math.max(0, at - 2);
    const gap = distance(point, [line[before], line[before + 1]], [line[at], line[at + 1]]);
    if (gap <= reach) return true;
  }
  return false;
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = ([x, y], [toX, toY], share) => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

/** From a point to a straight piece. @type {(point: Point, from: Point, to: Point) => number} */
function distance([x, y], from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const [nearX, nearY] = between(from, to, Math.min(1, Math.max(0, along)));
  return Math.hypot(x - nearX, y - nearY);
}

/** Ramer, Douglas and Peucker's method. @type {(points: Point[]) => Point[]} */
function simplify(points) {
  if (points.length < 3) return points;
  const [first, last] = [points[0], points[points.length - 1]];
  const gaps = points.map((point) => distance(point, first, last));
  const worst = gaps.indexOf(Math.max(...gaps));
  if (gaps[worst] <= TOLERANCE) return [first, last];
  return [...simplify(points.slice(0, worst + 1)), ...simplify(points.slice(worst)).slice(1)];
}
