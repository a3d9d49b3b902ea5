// What will be played, and how. The host changes it and everyone sees it.

import { optionRows } from "../forms/option-rows.js";
import { openingOptions, wording } from "../forms/option-schema.js";
import { seatRange } from "../home/game-tiles.js";
import { pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameCover, games, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { hasMessage, t } from "../kit/messages.js";
import { clocksRow } from "../room/settings.js";
import { keepView } from "../room/views.js";
import { uploadCard } from "../upload/card.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function gameCard(session, now) {
  const { game, options } = now.room;
  const configure = (/** @type {object} */ options) => session.send({ type: "configure", options });
  const change = { onclick: () => chooseGame(session) };
  const head = h(
    "div.shell-invitation",
    null,
    gameCover(game),
    h("div", null, h("h2", null, gameTitle(game)), h("p.soft", null, wording(`${game}.tagline`))),
  );
  return h(
    "section.paper.shell-game-card",
    null,
    head,
    now.isHost &&
      games.length > 1 &&
      h("button.button", change, icon("grid"), t("lobby.change_game")),
    h(
      "div.shell-rows",
      null,
      optionRows(game, options, now.isHost ? configure : null),
      hasMessage(`${game}.upload.title`) && keepView(game, now, () => uploadCard(session, game)),
      clocksRow(session, now),
    ),
  );
}

/**
 * Let the host pick the next game, which also brings a finished game back to the lobby.
 * @param {Session} session
 */
export async function chooseGame(session) {
  const choices = games.map(({ id }) => ({
    value: id,
    label: [gameCover(id), h("span", null, gameTitle(id)), " ", h("small", null, seatRange(id))],
    className: "shell-game-choice",
  }));
  const game = await pick({ title: t("lobby.pick_game"), choices, columns: 2 });
  if (game === null) return;
  const options = game === session.now.room.game ? {} : openingOptions(game);
  session.send({ type: "configure", game, options, restore: true });
}
