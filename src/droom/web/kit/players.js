// What every screen needs to know of a player.

/** @import { Player } from "../screen.d.ts" */

/**
 * Whether nobody is playing the seat: its person has dropped or left, and no bot stands in.
 * @param {Player} player
 */
export function isAway({ connected, bot }) {
  return !connected && !bot;
}
