// Points, turns and a camera. The table is the plane z = 0, and a die is two units wide.

/** @typedef {[x: number, y: number, z: number]} Vector */
/** @typedef {[x: number, y: number]} Spot */
/** @typedef {(vector: Vector) => Vector} Turn */

/**
 * @typedef {object} Shot Where the camera stands and what it frames.
 * @property {number} yaw
 * @property {number} pitch
 * @property {number} x With `y` and `z`, what it looks at.
 * @property {number} y
 * @property {number} z
 * @property {number} distance
 * @property {number} zoom Pixels a unit, at that distance.
 * @property {number} left With `top`, the pixel at which that point appears.
 * @property {number} top
 */

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(radius: number, turns: number, z: number) => Vector} */
export function onCircle(radius, turns, z) {
  const angle = 2 * Math.PI * turns;
  return [radius * Math.cos(angle), radius * Math.sin(angle), z];
}

/** @type {(angle: number) => Turn} */
export const spin = (angle) => {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z];
};

/** @type {(angle: number) => Turn} */
export const tip = (angle) => {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ([x, y, z]) => [x, y * cos - z * sin, y * sin + z * cos];
};

/** One turn after another. @type {(...turns: Turn[]) => Turn} */
export const inOrder =
  (...turns) =>
  (vector) =>
    turns.reduce((turned, turn) => turn(turned), vector);

/** @typedef {ReturnType<typeof camera>} Camera */

/** @param {Shot} shot */
export function camera({ yaw, pitch, x, y, z, distance, zoom, left, top }) {
  const aim = inOrder(tip(-pitch), spin(yaw));
  const [right, forward, up] = [aim([1, 0, 0]), aim([0, 1, 0]), aim([0, 0, 1])];
  const eye = add([x, y, z], forward, -distance);
  /** @param {Vector} point */
  const depth = (point) => dot(add(point, eye, -1), forward);
  /** Pixels a unit at a point. @param {Vector} point */
  const scale = (point) => (zoom * distance) / Math.max(0.5, depth(point));
  /** @type {(point: Vector) => Spot} */
  const project = (point) => {
    const [seen, size] = [add(point, eye, -1), scale(point)];
    return [left + dot(seen, right) * size, top - dot(seen, up) * size];
  };
  /**
   * `project` for many points given along three axes, with the shared work done once.
   * @type {(origin: Vector, ...axes: Vector[]) => (a: number, b: number, c?: number) => Spot}
   */
  const along = (origin, ...axes) => {
    const vectors = [add(origin, eye, -1), ...axes];
    const [xs, ys, zs] = [right, up, forward].map((way) => vectors.map((each) => dot(each, way)));
    return (a, b, c = 1) => {
      const size = (zoom * distance) / (zs[0] + a * zs[1] + b * zs[2] + c * zs[3]);
      const across = xs[0] + a * xs[1] + b * xs[2] + c * xs[3];
      return [left + across * size, top - (ys[0] + a * ys[1] + b * ys[2] + c * ys[3]) * size];
    };
  };
  return { eye, right, up, forward, depth, scale, project, along };
}

/**
 * A closed shape through some spots.
 * @param {Spot[]} spots
 */
export function polygon(spots) {
  const path = new Path2D();
  for (const spot of spots) path.lineTo(spot[0], spot[1]);
  path.closePath();
  return path;
}

/**
 * The shape that a rubber band would take round some spots.
 * @param {Spot[]} spots
 */
export function hull(spots) {
  const sorted = [...spots].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return polygon([...halfHull(sorted), ...halfHull(sorted.reverse())]);
}

/** @param {Spot[]} sorted */
function halfHull(sorted) {
  /** @type {Spot[]} */
  const kept = [];
  for (const spot of sorted) {
    while (kept.length > 1 && !turnsLeft(kept[kept.length - 2], kept[kept.length - 1], spot)) {
      kept.pop();
    }
    kept.push(spot);
  }
  return kept.slice(0, -1);
}

/** @type {(a: Spot, b: Spot, c: Spot) => boolean} */
const turnsLeft = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
