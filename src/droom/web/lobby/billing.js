// How a lobby announces what will be played.

import { wording } from "../forms/option-schema.js";
import { gameTitle } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { loadedGame } from "./game-panel.js";

/** @import { RoomInfo } from "../protocol.d.ts" */

/**
 * A game that only holds one other goes by that one's name, as it did in the offer.
 * @param {RoomInfo} room
 */
export function billing({ game, options, preview }) {
  const held = loadedGame(game)?.soleGame?.({ options, preview });
  if (!held) return { game, title: gameTitle(game), text: wording(`${game}.tagline`) };
  return { ...held, title: t("offer.tables", { game: gameTitle(held.game) }) };
}
