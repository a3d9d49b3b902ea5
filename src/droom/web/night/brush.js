// Painting on a canvas in the page's own colours, type and art.

import { avatar } from "../kit/avatar.js";
import { icon } from "../kit/icons.js";

/** @typedef {{ size: number, colour?: string, align?: CanvasTextAlign, room?: number }} Lettering */

const AVATAR_GRID = 48;
const ICON_GRID = 24;
const SMALLEST_SHARE = 0.6;

export class Brush {
  #tokens = getComputedStyle(document.documentElement);

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    Object.assign(context, { lineJoin: "round", lineCap: "round", textBaseline: "middle" });
  }

  /** @param {string} name A token's, bare or in `var()`, or else any colour. */
  colour(name) {
    const token = name.match(/[\w-]+(?=\)?$)/)?.[0].replace(/^--/, "");
    return this.#tokens.getPropertyValue(`--${token}`) || name;
  }

  /**
   * Paint with the origin moved, and turned by so many degrees.
   * @param {[x: number, y: number, degrees?: number]} origin
   * @param {() => void} paint
   */
  at([x, y, degrees = 0], paint) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    paint();
    this.context.restore();
  }

  /** @type {(path: Path2D, fill: string | null, outline?: number) => void} */
  shape(path, fill, outline = 0) {
    const { context } = this;
    context.fillStyle = this.colour(fill ?? "transparent");
    context.fill(path);
    if (!outline) return;
    Object.assign(context, { lineWidth: outline, strokeStyle: this.colour("ink") });
    context.stroke(path);
  }

  /** @type {(box: [number, number, number, number], radius: number | number[], fill: string | null, outline?: number) => Path2D} */
  box(box, radius, fill, outline) {
    const path = new Path2D();
    path.roundRect(...box, radius);
    this.shape(path, fill, outline);
    return path;
  }

  /** @type {(x: number, y: number, size: number, fill: string | null, outline?: number) => Path2D} */
  disc(x, y, size, fill, outline) {
    return this.box([x - size / 2, y - size / 2, size, size], size / 2, fill, outline);
  }

  /**
   * One line, never cut: it shrinks, and then narrows, to fit. Returns its width.
   * @type {(text: string, x: number, y: number, lettering: Lettering) => number}
   */
  write(text, x, y, { size, colour = "ink", align = "center", room = Infinity }) {
    const { context } = this;
    const family = this.#tokens.getPropertyValue("--font-display");
    context.font = `${size}px ${family}`;
    const share = Math.min(1, room / context.measureText(text).width);
    context.font = `${size * Math.max(SMALLEST_SHARE, share)}px ${family}`;
    Object.assign(context, { fillStyle: this.colour(colour), textAlign: align });
    const width = Math.min(room, context.measureText(text).width);
    context.fillText(text, x, y, width);
    return width;
  }

  /** @type {(person: Parameters<typeof avatar>[0], x: number, y: number, size: number) => void} */
  avatar(person, x, y, size) {
    const art = avatar(person);
    this.at([x - size / 2, y - size / 2], () => {
      this.context.scale(size / AVATAR_GRID, size / AVATAR_GRID);
      const radius = AVATAR_GRID * (person.bot ? 0.28 : 0.5);
      const outline = 2 + 100 / size;
      const ground = this.box([0, 0, AVATAR_GRID, AVATAR_GRID], radius, null, outline);
      this.shape(ground, art.style.background);
      this.context.clip(ground);
      for (const path of art.querySelectorAll("path")) {
        const fill = path.style.fill === "none" ? null : path.style.fill;
        this.shape(pathOf(path), fill, path.hasAttribute("stroke") ? 2 : 0);
      }
    });
  }

  /** @type {(x: number, y: number, size: number, degrees?: number) => void} */
  crown(x, y, size, degrees) {
    this.at([x, y, degrees], () => {
      this.context.translate(-size / 2, -size / 2);
      this.context.scale(size / ICON_GRID, size / ICON_GRID);
      this.shape(pathOf(icon("crown").firstElementChild), "accent", size > 60 ? 1.4 : 2);
    });
  }
}

/** @param {Element | null} path */
function pathOf(path) {
  return new Path2D(path?.getAttribute("d") ?? "");
}
