// One die by itself, seen from a corner.

import { paintCube, paintShadow } from "./cube.js";
import { still } from "./poses.js";
import { camera } from "./space.js";

/** @import { Canvas } from "../paint.js" */
/** @import { Face } from "../types.d.ts" */
/** @import { Spot } from "./space.js" */

/**
 * @param {Canvas} brush
 * @param {{ mark: number, hue: string, faces: readonly Face[], yaw?: number }} die
 * @param {Spot} middle
 * @param {number} zoom Half its width, in pixels.
 */
export function paintPortrait(brush, { yaw = 0.6, ...die }, [left, top], zoom) {
  const view = camera({ yaw, pitch: 0.55, x: 0, y: 0, z: 1, distance: 12, zoom, left, top });
  const pose = still({ x: 0, y: 0, angle: 0 }, 1);
  brush.lineJoin = "round";
  paintShadow(brush, view, pose);
  paintCube(brush, view, { ...die, pose });
}
