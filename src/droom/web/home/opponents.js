// Playing alone: how many bots, and how strong. Remembered for each game.

import { gameInfo } from "../kit/games.js";
import { recall } from "../kit/storage.js";

/** @import { GameInfo } from "../protocol.d.ts" */
/** @typedef {{ bots: number, level: GameInfo["levels"][number] }} Opponents */

const USUAL_BOTS = 3;
// More can be added in a lobby.
const MOST_BOTS = 11;

/**
 * Those that were chosen last time, as far as the game still allows them.
 * @param {string} game
 * @returns {Opponents}
 */
export function opponentsIn(game) {
  const { levels } = gameInfo(game);
  const counts = botCounts(game);
  const { bots = USUAL_BOTS, level = "normal" } = recall(`solo.${game}`) ?? {};
  return {
    bots: Math.max(counts[0], Math.min(bots, counts[counts.length - 1])),
    level: levels.includes(level) ? level : levels[0],
  };
}

/** @param {string} game */
export function botCounts(game) {
  const { min_seats, max_seats } = gameInfo(game);
  const fewest = min_seats - 1;
  const most = Math.max(fewest, Math.min(max_seats - 1, MOST_BOTS));
  return Array.from({ length: most - fewest + 1 }, (_, step) => fewest + step);
}
