// Everyone's animal, in one layer over the screen. A screen draws empty pens and says who belongs in
// each, and the animals run there. So a hundred of them are built once, and only ever moved.

import { animate, avatar, h, personName, seatName } from "../../../../web/kit.js";

/** @import { Attributes } from "../../../../web/kit.js" */
/** @import { Player, Scene } from "../../../../web/screen.d.ts" */

/** @typedef {{ x: number, y: number, size: number, nameWidth: number }} Spot In pixels. */
/** @typedef {{ node: HTMLElement, look: string, pen?: string, spot?: string }} Animal */
/** @typedef {ReturnType<typeof createHerd>} Herd */

export const MOST_NAMED = 16;
/** These are in ems. An animal is drawn at the first size, and scaled. */
const [DRAWN, SMALLEST, LARGEST] = [4, 1.5, 7];
const [NAME_HEIGHT, NARROWEST_NAME] = [1.3, 3.4];
/** Each row stands in front of the one before. */
const ROW_STEP = 0.8;
/** More at once would stall a slow phone. */
const [BUILT_A_FRAME, MOST_HOPPING] = [20, 16];
const HOPS = {
  translate: ["0 0", "0 -22%", "0 0", "0 -16%", "0 0", "0 -8%", "0 0"],
  rotate: ["0deg", "-9deg", "0deg", "8deg", "0deg", "-4deg", "0deg"],
};

/** @param {Pick<Player, "member">} player */
export const figure = (player) => h("span.hall-figure", null, avatar(player));

export function createHerd() {
  const node = h("div.hall-herd", { "aria-hidden": true });
  /** @type {Animal[]} */
  const animals = [];
  /** @type {{ name: string, box: HTMLElement, seats: (number | null)[] }[]} */
  let pens = [];
  let frame = 0;

  /**
   * False if some are left for the next frame.
   * @param {Scene<unknown, unknown>} scene
   */
  function build(scene) {
    let built = 0;
    return scene.players.every((player, seat) => {
      const look = `${player.name} ${player.bot} ${seat === scene.seat}`;
      if (animals[seat]?.look === look) return true;
      animals[seat] ??= { node: node.appendChild(h("div.hall-animal", { hidden: true })), look };
      const name = scene.players.length <= MOST_NAMED && personName(seatName(scene, seat));
      animals[seat].look = look;
      animals[seat].node.classList.toggle("is-mine", seat === scene.seat);
      animals[seat].node.style.setProperty("--stagger", `${scatter(seat) + 0.5}`);
      animals[seat].node.replaceChildren(figure(player), h("span.hall-name", null, name));
      return ++built < BUILT_A_FRAME;
    });
  }

  /**
   * @param {Scene<unknown, unknown>} scene
   * @param {(seat: number) => boolean} isLit
   */
  function move(scene, isLit) {
    const em = Number.parseFloat(getComputedStyle(node).fontSize);
    /** @type {Map<number | null, [string, Spot]>} */
    const wanted = new Map();
    for (const { name, box, seats } of pens.filter(({ box }) => box.offsetHeight)) {
      const spots = spotsIn(box, seats.length, em, scene.players.length <= MOST_NAMED);
      for (const [at, seat] of seats.entries()) wanted.set(seat, [name, spots[at]]);
    }
    let hopping = 0;
    for (const [seat, animal] of animals.entries()) {
      const [pen, spot] = wanted.get(seat) ?? [];
      const { style, classList, firstElementChild: body } = animal.node;
      if (animal.node.hidden !== !spot) animal.node.hidden = !spot;
      classList.toggle("is-lit", isLit(seat));
      if (spot && animal.spot !== JSON.stringify(spot)) {
        style.translate = `${spot.x}px ${spot.y}px`;
        style.zIndex = `${Math.round(spot.y)}`;
        style.setProperty("--scale", `${spot.size / (DRAWN * em)}`);
        style.setProperty("--name-width", `${spot.nameWidth}px`);
        classList.toggle("is-named", spot.nameWidth > 0);
      }
      if (body && pen && animal.pen && pen !== animal.pen && hopping++ < MOST_HOPPING) {
        animate(body, HOPS, { duration: 900, easing: "linear" });
      }
      Object.assign(animal, { pen, spot: JSON.stringify(spot) });
    }
  }

  return {
    node,
    /**
     * An empty box in a tree for `render`. A null keeps a place free.
     * @param {string} name
     * @param {(number | null)[]} seats
     * @param {Attributes} [attributes]
     */
    pen(name, seats, attributes) {
      const onrender = (/** @type {HTMLElement} */ box) => pens.push({ name, box, seats });
      return h("div.hall-pen", { ...attributes, onrender });
    },
    /** Call this before each render. */
    clear() {
      cancelAnimationFrame(frame);
      pens = [];
    },
    /**
     * Call this after it. Whoever is in no pen is not shown.
     * @param {Scene<unknown, unknown>} scene
     * @param {(seat: number) => boolean} isLit
     */
    settle(scene, isLit) {
      if (!build(scene)) frame = requestAnimationFrame(() => this.settle(scene, isLit));
      move(scene, isLit);
    },
  };
}

/**
 * Where their feet go: in the rows that let them be largest, with names if there is room.
 * @param {HTMLElement} box
 * @param {number} count
 * @param {number} em
 * @param {boolean} named
 * @returns {Spot[]}
 */
function spotsIn(box, count, em, named) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const [label, step] = named ? [NAME_HEIGHT * em, 1] : [0, ROW_STEP];
  let [rows, fit] = [1, 0];
  for (let tried = 1; tried <= count; tried++) {
    const wide = width / Math.ceil(count / tried);
    const size = Math.min(wide, (height - tried * label) / (1 + (tried - 1) * step), LARGEST * em);
    if (size > fit && (!named || wide >= NARROWEST_NAME * em)) [rows, fit] = [tried, size];
  }
  if (named && fit < SMALLEST * em) return spotsIn(box, count, em, false);
  // A crowd huddles, rather than shrink to dots.
  const size = Math.max(fit, Math.min(SMALLEST * em, height));
  const columns = Math.ceil(count / rows);
  const pitch = named ? Math.max(size * 1.15, 6 * em) : size * 1.05;
  const dx = Math.min(pitch, named ? width / columns : (width - size) / (columns - 1 || 1));
  const dy = Math.min(size * step + label, (height - size - label) / (rows - 1 || 1));
  const [left, top] = offsetOf(box);
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    const stray = named ? 0 : scatter(at) * dx * 0.3;
    const x = left + width / 2 + ((at % columns) - (inRow - 1) / 2) * dx + stray;
    const y = top + (height + size - label) / 2 + (row - (rows - 1) / 2) * dy;
    return { x: Math.round(x), y: Math.round(y), size, nameWidth: named ? dx : 0 };
  });
}

/**
 * From the screen's corner, whatever animation is running on the way.
 * @param {HTMLElement} box
 * @returns {[number, number]}
 */
function offsetOf(box) {
  const parent = /** @type {HTMLElement | null} */ (box.offsetParent);
  const [x, y] = parent && !parent.matches(".hall") ? offsetOf(parent) : [0, 0];
  return [
    x + box.offsetLeft + (parent?.clientLeft ?? 0),
    y + box.offsetTop + (parent?.clientTop ?? 0),
  ];
}

/** From -0.5 to 0.5, and always the same for a number. @param {number} number */
const scatter = (number) => ((number * 0.618) % 1) - 0.5;
