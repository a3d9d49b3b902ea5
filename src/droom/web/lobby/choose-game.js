// Changing the game, which also brings a finished one back to the lobby.

import { seatRange } from "../home/game-tiles.js";
import { pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameCover, gameKind, games, gameTitle } from "../kit/games.js";
import { formatList, t } from "../kit/messages.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
export async function chooseGame(session) {
  const barred = games.filter(
    (game) => session.now.room.family_safe && game.user_content === "unknown",
  );
  const choices = games
    .filter((game) => !barred.includes(game))
    .map(({ id }) => ({
      value: id,
      label: [
        gameCover(id),
        h("span", null, gameTitle(id)),
        ...[gameKind(id), seatRange(id)].flatMap((line) => [" ", h("small", null, line)]),
      ],
      className: "shell-game-choice",
    }));
  const titles = barred.map(({ id }) => gameTitle(id));
  const body =
    titles.length > 0 && h("p.soft", null, t("safe.barred", { games: formatList(titles) }));
  const game = await pick({ title: t("lobby.pick_game"), body, choices, columns: 2 });
  if (game !== null) session.send({ type: "configure", game });
}
