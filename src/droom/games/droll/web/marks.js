// Each die on the table has a mark as well as a colour, so that neither is needed alone.

import { avatar, h, keep, svg } from "../../../web/kit.js";

/** @import { Dye, Scene } from "./types.d.ts" */

/** A token's name, and a shape on a 24 by 24 grid. */
// biome-ignore format: one die a line
const DICE = [
  ["red", "M12 21C5 16 2.5 12.5 2.5 8.8a4.9 4.9 0 0 1 9.5-1.7a4.9 4.9 0 0 1 9.5 1.7C21.5 12.5 19 16 12 21z"],
  ["blue", "M12 2c4 5 7.2 8.5 7.2 12.7a7.2 7.2 0 0 1-14.4 0C4.8 10.5 8 7 12 2z"],
  ["yellow", "M12 1.8l3.1 6.4 7 .9-5.1 4.9 1.3 7L12 17.6 5.7 21 7 14 1.9 9.1l7-.9z"],
  ["green", "M12 3l10 17H2z"],
  ["purple", "M21.5 14.5A9.7 9.7 0 1 1 9.5 2.5a8.6 8.6 0 0 0 12 12z"],
  ["pink", "M12 1.5L21 12l-9 10.5L3 12z"],
];

export const MARK_GRID = 24;

/** And so the most dice that lie on the table at once. */
export const MARKS = DICE.length;

/** @param {number} mark */
export const markPath = (mark) => DICE[mark][1];

/** A mark in its own colour. @type {(mark: number) => Dye} */
export const plainDye = (mark) => ({ mark, hue: DICE[mark][0] });

/**
 * A team's dice are all of its colour, and differ only in their marks.
 * @type {(scene: Scene, die: { owner: number, colour: number }) => Dye}
 */
export const dyeOf = ({ players }, { owner, colour: mark }) => ({
  mark,
  hue: players[owner].team?.colour ?? DICE[mark][0],
});

/**
 * For a die that has not been rolled. At a big table it has no mark yet, so any will do.
 * @type {(scene: Scene, seat: number, any?: number) => Dye}
 */
export const ownDye = (scene, seat, any = seat) =>
  dyeOf(scene, { owner: seat, colour: any % MARKS });

/**
 * The style that gives an element, and all inside it, a die's colour as `--die`.
 * @param {Dye} dye
 */
export const dieColour = ({ hue }) => ({ "--die": `var(--${hue})` });

/**
 * The colour of this player's card and pad. At a big table it is none that a die will have.
 * @param {Scene} scene
 */
export function ownColour(scene) {
  const seat = scene.seat ?? 0;
  const dye = ownDye(scene, seat);
  return dieColour(isBig(scene) && !scene.players[seat].team ? { ...dye, hue: "teal" } : dye);
}

/**
 * A small die with its mark. Screen readers skip it.
 * @param {Dye} dye
 */
export function badge(dye) {
  const shape = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: markPath(dye.mark) }));
  return h("span.droll-badge", { style: dieColour(dye), "aria-hidden": true }, shape);
}

/** Whether there are too many players for each to keep a colour. @param {Scene} scene */
export const isBig = ({ view }) => view.scores.length > MARKS;

/** A seat's avatar, in a tree for `render`. @type {(scene: Scene, seat: number) => Node} */
export const portraitOf = ({ players }, seat) =>
  keep(`${seat} ${players[seat].name}`, () => avatar(players[seat]));

/**
 * What stands for a player: their die, or at a big table their face.
 * @type {(scene: Scene, seat: number) => Node}
 */
export const token = (scene, seat) =>
  isBig(scene) ? portraitOf(scene, seat) : badge(ownDye(scene, seat));
