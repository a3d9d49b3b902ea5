// The players, and small pictures that say something about one.

import { h, playerStrip, setAttributes, t } from "../../../../web/kit.js";

/** @import { Child } from "../../../../web/kit/dom.js" */
/** @import { SeatLook } from "../../../../web/kit/strip.js" */
/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @typedef {SeatLook & { token?: Child }} StoneSeat A token stands beside the score. */

const MOST_IN_A_COLUMN = 5;

/**
 * @param {Scene<unknown, unknown>} scene
 * @param {(seat: number) => StoneSeat} look
 * @param {number[]} [seats] Those to list, in order.
 */
export function seatList(scene, look, seats = [...scene.players.keys()]) {
  const withToken = (/** @type {number} */ seat) => {
    const { token, ...rest } = look(seat);
    return { ...rest, extras: h("span.stones-seat-token", null, token) };
  };
  const crowded = { "is-crowded": seats.length > MOST_IN_A_COLUMN };
  return playerStrip(scene, withToken, { seats, class: crowded });
}

/**
 * Something to look at, and the words that a screen reader says in its place.
 * @param {string} words
 * @param {HTMLElement} node
 */
export function spokenAs(words, node) {
  setAttributes(node, { role: "img", "aria-label": words });
  return node;
}

/** Three dots that ripple: this player is thinking. */
export function thinking() {
  return spokenAs(t("stones.thinking"), h("span.stones-thinking", null, h("i"), h("i"), h("i")));
}
