// What every screen needs to know and say of a player.

import { hasMessage, isolate, t } from "./messages.js";

/** @import { Player } from "../screen.d.ts" */
/** @typedef {{ seat: number | null, players: readonly Player[] }} Table A `Scene` will do. */

/**
 * "Mum & Gran".
 * @param {readonly { name: string }[]} people
 */
export function jointName(people) {
  if (people.length === 1) return people[0].name;
  const names = people.map(({ name }) => isolate(name));
  return `${names.slice(0, -1).join(", ")} & ${names.at(-1)}`;
}

/**
 * Whether nobody is playing the seat: its person has dropped or left, and no bot stands in.
 * @param {Player} player
 */
export function isAway({ connected, bot, noDevice }) {
  return !connected && !bot && !noDevice;
}

/**
 * The CSS colour of a player's team, which their pieces take. Null outside a tournament.
 * @param {Pick<Player, "team">} player
 */
export function teamColour({ team }) {
  return team ? `var(--${team.colour})` : null;
}

/**
 * A seat's label: "You" for this player's own, or else its player's name.
 * @param {Table} scene
 * @param {number} seat
 */
export function seatName(scene, seat) {
  return seat === scene.seat ? t("player.you") : scene.players[seat].name;
}

/**
 * The message `key` with a seat's `{name}`, or for this player's own seat `key.you`, if there is one.
 * @param {Table} scene
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function tAbout(scene, seat, key, values) {
  const isYou = seat === scene.seat && hasMessage(`${key}.you`);
  return t(isYou ? `${key}.you` : key, { name: scene.players[seat].name, ...values });
}
