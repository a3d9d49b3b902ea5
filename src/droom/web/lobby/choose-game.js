// Changing the game, which also brings a finished one back to the lobby.

import { openingOptions } from "../forms/option-schema.js";
import { seatRange } from "../home/game-tiles.js";
import { pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameCover, gameInfo, games, gameTitle } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { recall, remember } from "../kit/storage.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export async function chooseGame(session) {
  const choices = games.map(({ id }) => ({
    value: id,
    label: [
      gameCover(id),
      h("span", null, gameTitle(id)),
      " ",
      h("small", null, seatRange(id)),
      isUnchecked(session.now, id) && h("small.shell-warning", null, t("safe.unchecked")),
    ],
    className: "shell-game-choice",
  }));
  const game = await pick({ title: t("lobby.pick_game"), choices, columns: 2 });
  if (game !== null) switchGame(session, game);
}

/**
 * A game comes back as the room last had it. The first time, it opens in the host's language.
 * @param {Session} session
 * @param {string} game
 * @param {Record<string, unknown>} [changes]
 */
export function switchGame(session, game, changes) {
  const { code, game: current } = session.now.room;
  const visited = new Set([...(recall("visited")?.[code] ?? []), current]);
  remember("visited", { [code]: [...visited] });
  const options = { ...(!visited.has(game) && openingOptions(game)), ...changes };
  session.send({ type: "configure", game, options, restore: true });
}

/**
 * Whether a game has not said that it holds back what people type and draw.
 * @type {(now: Snapshot, game: string) => boolean}
 */
export function isUnchecked({ room }, game) {
  return room.family_safe && gameInfo(game).user_content === "unknown";
}
