// One face of a die, lying flat.

import { h, keep, personName, seatName, svg } from "../../../web/kit.js";
import { FACE_SIZE } from "./limits.js";
import { portraitOf } from "./marks.js";

/** @import { Face, Scene } from "./types.d.ts" */

export const PEN_WIDTH = 24;
/** @type {Face} */
const BLANK = [];

/**
 * A face's lines as SVG path data. A single point is a dot.
 * @param {Face} face
 */
export function pathOf(face) {
  return face.map((line) => `M${line.join(" ")}${line.length === 2 ? "h.1" : ""}`).join("");
}

/**
 * Ink that fills its parent.
 * @param {Face} [face]
 */
export function inkLayer(face = []) {
  const path = svg("path", { "stroke-width": PEN_WIDTH });
  const viewBox = `0 0 ${FACE_SIZE} ${FACE_SIZE}`;
  const node = svg("svg.droll-ink", { viewBox, "aria-hidden": true }, path);
  /** @type {Face | undefined} */
  let drawn;
  /** @param {Face} lines */
  const draw = (lines) => {
    if (lines !== drawn) path.setAttribute("d", pathOf(lines));
    drawn = lines;
  };
  draw(face);
  return { node, draw };
}

/**
 * Ink in a tree for `render`. It is worked out again only for another face.
 * @param {Face} [face]
 */
export const ink = (face = BLANK) => keep(ink, inkLayer, (layer) => layer.draw(face));

/**
 * A small picture of a face, framed in the `--die` colour.
 * @param {Face} face
 */
export function faceTile(face) {
  return h("span.droll-face", null, inkLayer(face).node);
}

/**
 * Faces in a tree for `render`. A crew's are signed, but for those that were left blank.
 * @type {(scene: Scene, faces: readonly Face[], artists?: number[]) => HTMLElement[]}
 */
export function faceTiles(scene, faces, artists = []) {
  /** @param {number} seat */
  const signature = (seat) =>
    h("span.droll-signature", null, portraitOf(scene, seat), personName(seatName(scene, seat)));
  const isSigned = new Set(artists).size > 1;
  return faces.map((face, at) =>
    h("span.droll-face", null, ink(face), isSigned && face.length > 0 && signature(artists[at])),
  );
}
