// Painting on a canvas in the page's own colours and type, and saving it as a picture.

import { avatar } from "./avatar.js";
import { h } from "./dom.js";
import { isolate } from "./messages.js";
import { cuts, LETTER } from "./names.js";

/**
 * @typedef {object} Lettering
 * @property {number} size
 * @property {number} [room] The greatest width.
 * @property {string} [colour]
 * @property {CanvasTextAlign} [align]
 */

const KEEP_MS = 60_000;
/** Phones refuse to make a canvas of much more than this. */
const MOST_PIXELS = 16e6;
const SMALLEST_SHARE = 0.6;
const LINE_HEIGHT = 1.25;
const RAYS = 16;
const AVATAR_GRID = 48;

/** A brush on a canvas of its own, once the round type has loaded. Measure, `resize`, then paint. */
export async function newPicture() {
  await document.fonts.load('1em "Droom Display"');
  return new Brush(/** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d")));
}

/**
 * Download a canvas as a PNG.
 * @param {HTMLCanvasElement} canvas
 * @param {string} name The file's name, without its ending.
 */
export async function savePicture(canvas, name) {
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("The canvas is empty or too large to save.");
  saveFile(picture, `${name}.png`);
}

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** A colour is a CSS variable's name (`"ink"`, `"--ink"`, `"var(--ink)"`), or any CSS colour. */
export class Brush {
  #tokens = getComputedStyle(document.documentElement);

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    this.canvas = context.canvas;
  }

  /**
   * Clear the canvas to this size. One too large for a phone is scaled down, with all that is on it.
   * @type {(width: number, height: number) => void}
   */
  resize(width, height) {
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    Object.assign(this.canvas, { width: width * scale, height: height * scale });
    this.context.scale(scale, scale);
    this.context.lineJoin = this.context.lineCap = "round";
  }

  /** @param {string} name */
  colour(name) {
    return this.#tokens.getPropertyValue(name.match(/--[\w-]+/)?.[0] ?? `--${name}`) || name;
  }

  /**
   * Paint with the origin moved, turned by so many degrees, and scaled.
   * @param {[x: number, y: number, degrees?: number, scale?: number]} origin
   * @param {() => void} paint
   */
  at([x, y, degrees = 0, scale = 1], paint) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    this.context.scale(scale, scale);
    paint();
    this.context.restore();
  }

  /** @type {(path: Path2D | string, fill: string | null, outline?: number, edge?: string) => Path2D} */
  shape(path, fill, outline = 0, edge = "ink") {
    const { context } = this;
    const shape = new Path2D(path);
    context.fillStyle = this.colour(fill ?? "transparent");
    context.fill(shape);
    Object.assign(context, { lineWidth: outline, strokeStyle: this.colour(edge) });
    if (outline) context.stroke(shape);
    return shape;
  }

  /** @type {(box: [number, number, number, number], radius: number | number[], fill: string | null, outline?: number, edge?: string) => Path2D} */
  box(box, radius, fill, outline, edge) {
    const path = new Path2D();
    path.roundRect(...box, radius);
    return this.shape(path, fill, outline, edge);
  }

  /** @type {(x: number, y: number, diameter: number, fill: string | null, outline?: number) => Path2D} */
  disc(x, y, size, fill, outline) {
    return this.box([x - size / 2, y - size / 2, size, size], size / 2, fill, outline);
  }

  /**
   * Cover the whole canvas with a gradient of the context's: `{ night: 0, dusk: 0.6 }`.
   * @type {(gradient: CanvasGradient, stops: Record<string, number>) => void}
   */
  wash(gradient, stops) {
    for (const [name, stop] of Object.entries(stops))
      gradient.addColorStop(stop, this.colour(name));
    const { a: scale } = this.context.getTransform();
    this.context.fillStyle = gradient;
    this.context.fillRect(0, 0, this.canvas.width / scale, this.canvas.height / scale);
  }

  /**
   * A player's avatar, with its middle at `x` and `y`.
   * @type {(player: Parameters<typeof avatar>[0], x: number, y: number, size: number) => void}
   */
  avatar(player, x, y, size) {
    const art = avatar(player);
    this.at([x - size / 2, y - size / 2, 0, size / AVATAR_GRID], () => {
      const radius = AVATAR_GRID * (player.bot ? 0.28 : 0.5);
      const ground = this.box([0, 0, AVATAR_GRID, AVATAR_GRID], radius, null, 2 + 100 / size);
      this.context.clip(this.shape(ground, art.style.background));
      for (const path of art.querySelectorAll("path")) {
        const { a, b, c, d, e, f } =
          path.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
        const fill = path.style.fill === "none" ? null : path.style.fill;
        this.at([0, 0], () => {
          this.context.transform(a, b, c, d, e, f);
          this.shape(path.getAttribute("d") ?? "", fill, path.hasAttribute("stroke") ? 2 : 0);
        });
      }
    });
  }

  /** The golden rays behind a winner. @type {(x: number, y: number, length: number) => void} */
  rays(x, y, length) {
    const glow = this.context.createRadialGradient(0, 0, 0, 0, 0, 100);
    glow.addColorStop(0, "rgb(255 180 46 / 55%)");
    glow.addColorStop(1, "rgb(255 180 46 / 0%)");
    this.context.fillStyle = glow;
    const wedge = new Path2D("M0 0L-9-100H9z");
    for (let ray = 0; ray < RAYS; ray++) {
      this.at([x, y, (ray * 360) / RAYS, length / 100], () => this.context.fill(wedge));
    }
  }

  /**
   * One line with its middle at `y`, centred unless aligned. It is never cut: it shrinks, and then
   * narrows, to fit. Returns its width.
   * @type {(text: string, x: number, y: number, lettering: Lettering) => number}
   */
  write(text, x, y, { size, room = Infinity, colour = "ink", align = "center" }) {
    const share = Math.max(SMALLEST_SHARE, Math.min(1, room / this.measure(text, size)));
    const width = Math.min(room, this.measure(text, size * share));
    const look = { fillStyle: this.colour(colour), textAlign: align, textBaseline: "middle" };
    Object.assign(this.context, look).fillText(isolate(text), x, y, width);
    return width;
  }

  /**
   * A name as one line or two that need no shrinking. A line that is still too wide is cut, at a
   * place that leaves it unlike `others`.
   * @type {(name: string, others: string[], lettering: Lettering) => string[]}
   */
  nameLines(name, others, { size, room = Infinity }) {
    const fits = (/** @type {string} */ line) => this.measure(line, size) <= room;
    if (fits(name)) return [name];
    const rivals = others.flatMap((other) => [other, ...halves(other)]);
    return halves(name).map((line) =>
      fits(line) ? line : (cuts(line, rivals).find(fits) ?? line),
    );
  }

  /**
   * A text or a list, as `lines` breaks it, from `top` down and left-aligned. Returns its foot.
   * @type {(text: string | string[], x: number, top: number, lettering: Lettering) => number}
   */
  paragraph(text, x, top, lettering) {
    const pitch = LINE_HEIGHT * lettering.size;
    const lines = this.lines(text, lettering);
    for (const [at, line] of lines.entries()) {
      this.write(line, x, top + (at + 0.5) * pitch, { align: "left", ...lettering });
    }
    return top + lines.length * pitch;
  }

  /**
   * Break a text between its words, or a list of names between its dots. Only a word too long for
   * a line is broken, and never inside an emoji or a letter with its accents.
   * @type {(text: string | string[], lettering: Lettering) => string[]}
   */
  lines(text, { size, room = Infinity }) {
    const fits = (/** @type {string} */ part) => this.measure(part.trimEnd(), size) <= room;
    const letters = (/** @type {string} */ word) => word.match(LETTER) ?? [];
    const [pieces, joint] = Array.isArray(text)
      ? [text.map(isolate), "  ·  "]
      : [(text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? word : letters(word))), ""];
    /** @type {string[]} */
    const lines = [];
    for (const piece of pieces) {
      const longer = lines.at(-1) + joint + piece;
      if (lines.length && fits(longer)) lines.splice(-1, 1, longer);
      else lines.push(piece);
    }
    return lines.map((line) => line.trimEnd());
  }

  /** A text's width in the round type. @type {(text: string, size: number) => number} */
  measure(text, size) {
    this.context.font = `${size}px ${this.#tokens.getPropertyValue("--font-display")}`;
    return this.context.measureText(text).width;
  }
}

/**
 * A name in two: between its people if it has several, or else at the space nearest its middle.
 * @param {string} name
 */
function halves(name) {
  const gaps = [...name.matchAll(name.includes(" & ") ? / (?=& )/g : / /g)].map((x) => x.index);
  const offMiddle = (/** @type {number} */ at) => Math.abs(at - name.length / 2);
  const [gap] = gaps.sort((a, b) => offMiddle(a) - offMiddle(b));
  return gap ? [name.slice(0, gap), name.slice(gap + 1)] : [name];
}
