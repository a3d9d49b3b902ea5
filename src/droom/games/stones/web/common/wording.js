// Sentences about players.

import { formatList, t } from "../../../../web/kit.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */

const LONGEST_NAME = 11;
const MOST_LISTED = 2;

/**
 * A name short enough to leave room for the sentence round it.
 * @param {Scene<unknown, unknown>} scene
 * @param {number} seat
 */
export function nameOf(scene, seat) {
  const { name } = scene.players[seat];
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * "Ann and Bo", or "Ann and 4 others".
 * @param {Scene<unknown, unknown>} scene
 * @param {readonly number[]} seats
 */
export function namesOf(scene, seats) {
  const names = seats.map((seat) => nameOf(scene, seat));
  if (names.length <= MOST_LISTED) return formatList(names);
  return t("stones.and_others", { name: names[0], count: names.length - 1 });
}

/**
 * The message `key` about a seat, or `key.you` when it is this player's.
 * @param {Scene<unknown, unknown>} scene
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function about(scene, seat, key, values) {
  return t(seat === scene.seat ? `${key}.you` : key, { name: nameOf(scene, seat), ...values });
}

/**
 * @param {Scene<unknown, unknown>} scene
 * @param {readonly number[]} seats
 */
export function waitingFor(scene, seats) {
  return t("stones.waiting", { names: namesOf(scene, seats) });
}

/**
 * A total, with a true minus sign.
 * @param {number} score
 */
export function total(score) {
  return String(score).replace("-", "−");
}

/** @param {number} score */
export function points(score) {
  return t("stones.points", { count: Math.abs(score), score: total(score) });
}
