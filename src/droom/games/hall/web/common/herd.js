// Everyone's animal, on one canvas over the screen. A screen draws empty pens and says who belongs
// in each, and the animals run there. A hundred moving elements would stall a slow phone.

import { Brush, h, personName, reducedMotion, render, seatName } from "../../../../web/kit.js";
import { scatter, spotsIn } from "./spots.js";

/** @import { Attributes } from "../../../../web/kit.js" */
/** @import { Player, Scene } from "../../../../web/screen.d.ts" */
/** @import { Spot } from "./spots.js" */

/**
 * How a game dresses them.
 * @typedef {object} Costume
 * @property {(brush: Brush, side: number, player: Player, isMine: boolean) => void} paint On a square.
 * @property {HTMLImageElement[]} pictures Those that `paint` needs.
 * @property {HTMLImageElement} [badge] Worn by those who have moved.
 */
/**
 * @typedef {object} Animal
 * @property {HTMLCanvasElement} [sprite]
 * @property {string} [look] What the sprite shows.
 * @property {string} [pen]
 * @property {Spot} [from]
 * @property {Spot} [to]
 * @property {number} startMs
 * @property {boolean} [hasMoved]
 */
/** @typedef {ReturnType<typeof createHerd>} Herd */

export const MOST_NAMED = 16;
const RUN_MS = 800;
const STAGGER_MS = 250;
const HOPS = 3;
const SPRITES_A_FRAME = 6;
const MOST_PIXELS_A_POINT = 2;

/** @param {URL} url */
export const picture = (url) => h("img", { src: url });

/** @param {Costume} costume */
export function createHerd({ paint, pictures, badge }) {
  const canvas = h("canvas");
  const names = h("div");
  const node = h("div.hall-herd", { "aria-hidden": true }, canvas, names);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Animal[]} */
  const animals = [];
  /** @type {{ name: string, box: HTMLElement, seats: (number | null)[] }[]} */
  let pens = [];
  /** @type {Scene<unknown, unknown>} */
  let scene;
  let [isAwake, isPlaced, isLoaded] = [false, false, false];

  Promise.allSettled([...pictures, badge].map((each) => each?.decode())).then(() => {
    isLoaded = true;
    if (animals.length) wake();
  });

  function wake() {
    if (isAwake) return;
    isAwake = true;
    requestAnimationFrame((nowMs) => {
      isAwake = false;
      if (!isPlaced) place(nowMs);
      const isDressed = !isLoaded || dress();
      if (draw(nowMs) || !isDressed) wake();
    });
  }

  /** False if some sprites are left for the next frame. */
  function dress() {
    const count = scene.players.length;
    const side = count <= MOST_NAMED ? 256 : count <= 40 ? 160 : 96;
    let painted = 0;
    return scene.players.every((player, seat) => {
      const look = `${player.name} ${player.bot} ${seat === scene.seat}`;
      if (animals[seat].look === look) return true;
      const sprite = h("canvas", { width: side, height: side });
      const brush = new Brush(/** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d")));
      brush.resize(side, side);
      paint(brush, side, player, seat === scene.seat);
      Object.assign(animals[seat], { sprite, look });
      return ++painted < SPRITES_A_FRAME;
    });
  }

  /** Whoever is in no pen is not shown. @param {number} nowMs */
  function place(nowMs) {
    isPlaced = true;
    const em = Number.parseFloat(getComputedStyle(node).fontSize);
    /** @type {Map<number | null, [string, Spot]>} */
    const wanted = new Map();
    for (const { name, box, seats } of pens.filter(({ box }) => box.offsetHeight)) {
      const spots = spotsIn(box, seats.length, em, animals.length <= MOST_NAMED);
      for (const [at, seat] of seats.entries()) wanted.set(seat, [name, spots[at]]);
    }
    for (const [seat, animal] of animals.entries()) {
      const [pen, to] = wanted.get(seat) ?? [];
      if (pen !== animal.pen) {
        animal.from = animal.to && !reducedMotion() ? poseOf(animal, nowMs) : undefined;
        animal.startMs = nowMs + (scatter(seat) + 0.5) * STAGGER_MS;
      }
      Object.assign(animal, { pen, to });
    }
    const sharpness = Math.min(devicePixelRatio, MOST_PIXELS_A_POINT);
    const [width, height] = [node.clientWidth, node.clientHeight].map((x) => x * sharpness);
    if (canvas.width !== Math.floor(width) || canvas.height !== Math.floor(height)) {
      Object.assign(canvas, { width, height });
    }
    context.setTransform(sharpness, 0, 0, sharpness, 0, 0);
    render(names, animals.length <= MOST_NAMED && animals.map(label));
  }

  /** @type {(animal: Animal, seat: number) => Node} */
  function label({ to }, seat) {
    const attributes = { hidden: !to?.nameWidth, style: { width: `${to?.nameWidth ?? 0}px` } };
    return h("span.hall-name", attributes, personName(seatName(scene, seat)));
  }

  /** True while some are running. @param {number} nowMs */
  function draw(nowMs) {
    context.clearRect(0, 0, canvas.width, canvas.height);
    const poses = animals.flatMap((animal, seat) =>
      animal.to ? { ...poseOf(animal, nowMs), ...animal, seat } : [],
    );
    for (const { x, y, size, hop, sprite, hasMoved, seat } of poses.sort((a, b) => a.y - b.y)) {
      const [left, top] = [x - size / 2, y - size * (1 + 0.3 * hop)];
      if (sprite) context.drawImage(sprite, left, top, size, size);
      if (sprite && hasMoved && badge?.naturalWidth) {
        context.drawImage(badge, left + size * 0.55, top - size * 0.05, size / 2, size / 2);
      }
      const name = /** @type {HTMLElement | undefined} */ (names.children[seat]);
      name?.style.setProperty("translate", `calc(${x}px - 50%) ${y}px`);
    }
    return poses.some(({ from, startMs }) => from && nowMs < startMs + RUN_MS);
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
      pens = [];
      isPlaced = true;
    },
    /**
     * Call this once the pens stand where they will.
     * @param {Scene<unknown, unknown>} now
     * @param {(seat: number) => boolean} hasMoved
     */
    settle(now, hasMoved) {
      [scene, isPlaced] = [now, false];
      for (const seat of scene.players.keys()) {
        animals[seat] ??= { startMs: 0 };
        animals[seat].hasMoved = hasMoved(seat);
      }
      wake();
    },
  };
}

/**
 * Where an animal is on its way, and how high off the ground.
 * @param {Animal} animal
 * @param {number} nowMs
 */
function poseOf({ from, to, startMs }, nowMs) {
  const end = /** @type {Spot} */ (to);
  const done = Math.max(0, (nowMs - startMs) / RUN_MS);
  if (!from || done >= 1) return { ...end, hop: 0 };
  const share = (1 - Math.cos(done * Math.PI)) / 2;
  const [x, y, size] = /** @type {const} */ (["x", "y", "size"]).map(
    (key) => from[key] + (end[key] - from[key]) * share,
  );
  return { ...end, x, y, size, hop: Math.abs(Math.sin(done * HOPS * Math.PI)) };
}
