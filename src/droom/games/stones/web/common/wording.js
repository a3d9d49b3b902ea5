// Sentences about players, and words for what is only shown.

import { formatList, t } from "../../../../web/kit.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */

const MOST_LISTED = 2;

/**
 * "Ann and Bo", or "Ann and 4 others".
 * @type {(scene: Scene<unknown, unknown>, seats: readonly number[]) => string}
 */
export function namesOf({ players }, seats) {
  const names = seats.map((seat) => players[seat].name);
  if (names.length <= MOST_LISTED) return formatList(names);
  return t("stones.and_others", { name: names[0], count: names.length - 1 });
}

/** @type {(scene: Scene<unknown, unknown>, seats: readonly number[]) => string} */
export function waitingFor(scene, seats) {
  return t("stones.waiting", { names: namesOf(scene, seats) });
}

/** @param {number} score */
export function points(score) {
  return t("stones.points", { count: Math.abs(score), score: String(score).replace("-", "−") });
}

/**
 * Something to look at, and the words that a screen reader says in its place.
 * @param {string} words
 * @param {HTMLElement} node
 */
export function spokenAs(words, node) {
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", words);
  return node;
}
