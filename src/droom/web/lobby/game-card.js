// What will be played, and how. The host changes it and everyone sees it.

import { optionRows } from "../forms/option-rows.js";
import { h } from "../kit/dom.js";
import { gameCover, gameInfo, games } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { clocksRow, familySafeRow } from "../room/settings.js";
import { keepView } from "../room/views.js";
import { uploadCard } from "../upload/card.js";
import { chooseGame } from "./choose-game.js";
import { billing } from "./game-panel.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function gameCard(session, now) {
  const { game, options } = now.room;
  const configure = (/** @type {object} */ options) => session.send({ type: "configure", options });
  const change = { onclick: () => chooseGame(session) };
  const clocks = { label: t("clocks.label"), value: t(`clocks.${now.room.clocks}`) };
  const changes = now.room.clocks === "normal" ? [] : [t("options.pair", clocks)];
  const billed = billing(now.room);
  const head = h(
    "div.shell-invitation",
    null,
    gameCover(billed.game),
    h("div", null, h("h2", null, billed.title), h("p.soft", null, billed.text)),
  );
  return h(
    "section.paper.shell-game-card",
    null,
    head,
    now.isHost &&
      now.room.host_reviews &&
      h("p.shell-aside", null, icon("eye"), t("safe.reviewing")),
    now.isHost &&
      games.length > 1 &&
      h("button.button", change, icon("grid"), t("lobby.change_game")),
    h(
      "div.shell-rows",
      null,
      optionRows(game, options, now.isHost ? configure : null, {
        rows: clocksRow(session, now),
        changes,
      }),
      gameInfo(game).takes_list && keepView(game, now, () => uploadCard(session, game)),
      familySafeRow(session, now),
    ),
  );
}
