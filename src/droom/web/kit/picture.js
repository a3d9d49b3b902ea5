import { h } from "./dom.js";

const KEEP_MS = 60_000;

/**
 * Download a canvas as a PNG. To draw the round type on it, use the font "Droom Display".
 * @param {HTMLCanvasElement} canvas
 * @param {string} name The file's name, without its ending.
 */
export async function savePicture(canvas, name) {
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("The canvas is empty or too large to save.");
  const href = URL.createObjectURL(picture);
  h("a", { href, download: `${name}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
