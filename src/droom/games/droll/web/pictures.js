// The pictures that scripts/draw_pictures.py has drawn. An album is fetched when it is first wanted.

import { h, language, readAloud } from "../../../web/kit.js";
import { ink } from "./face.js";

/** @import { Face, Scene } from "./types.d.ts" */

/** An animation asks at every frame, which must not become a request each. */
const RETRY_MS = 3000;

/** @type {Map<string, Record<string, Face>>} */
const albums = new Map();

/**
 * Faces by name. There are none until `arrived` is called.
 * @param {"easy" | "animals"} name
 * @param {() => void} arrived
 */
export function album(name, arrived) {
  if (!albums.has(name)) {
    albums.set(name, {});
    fetchAlbum(name).then(arrived, () => setTimeout(() => albums.delete(name), RETRY_MS));
  }
  return albums.get(name) ?? {};
}

/** @param {string} name */
async function fetchAlbum(name) {
  const response = await fetch(new URL(`pictures/${name}.json`, import.meta.url));
  /** @param {string} line */
  const points = (line) => line.split(" ").map(Number);
  const faces = Object.entries(await response.json()).map(([thing, path]) => [
    thing,
    path.split("M").slice(1).map(points),
  ]);
  albums.set(name, Object.fromEntries(faces));
}

/** For one who cannot read. @type {(scene: Scene, side: number, redraw: () => void) => HTMLElement | null} */
export function themePicture({ view }, side, redraw) {
  const name = view.pictures[side];
  return name ? h("span.droll-face.droll-picture", null, ink(album("easy", redraw)[name])) : null;
}

/** The device's voice is for the page's language. @type {(scene: Scene, side: number) => HTMLElement | null} */
export const themeAloud = ({ view }, side) =>
  view.language === language() ? readAloud(view.card[side]) : null;
