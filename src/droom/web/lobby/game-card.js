// What will be played, and how. The host changes it and everyone sees it.

import { openingOptions, wording } from "../forms/option-schema.js";
import { optionsForm } from "../forms/options-form.js";
import { seatRange } from "../home/game-tiles.js";
import { pick } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameCover, games, gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { hasMessage, t } from "../kit/messages.js";
import { clocksSetting } from "../room/clocks-setting.js";
import { uploadCard } from "../upload/card.js";

/** @import { Session } from "../net/session.js" */
/** @import { View } from "../room/views.js" */

/**
 * @param {Session} session
 * @returns {View}
 */
export function gameCard(session) {
  const { room, isHost } = session.now;
  const { game } = room;
  /** @param {Record<string, any>} options */
  const configure = async (options) => {
    if (!(await session.send({ type: "configure", options }))) form.set(session.now.room.options);
  };
  const form = optionsForm(game, isHost ? configure : null);
  const clocks = clocksSetting(session);
  const upload = hasMessage(`${game}.upload.title`) ? uploadCard(session, game) : null;
  const change = { onclick: () => chooseGame(session), "data-focus": "change-game" };
  const head = h(
    "div.shell-invitation",
    null,
    gameCover(game),
    h("div", null, h("h2", null, gameTitle(game)), h("p.soft", null, wording(`${game}.tagline`))),
  );
  return {
    node: h(
      "section.paper.shell-game-card",
      null,
      head,
      isHost &&
        games.length > 1 &&
        h("button.button", change, icon("grid"), t("lobby.change_game")),
      h("div.shell-rows", null, form.node, upload?.node, clocks.node),
    ),
    update(now) {
      form.set(now.room.options);
      clocks.set(now.room.clocks);
      upload?.update(now);
    },
  };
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
  session.send({ type: "configure", game, options });
}
