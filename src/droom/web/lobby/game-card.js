// What will be played, and how. The host changes it and everyone sees it.

import { optionRows } from "../forms/option-rows.js";
import { h } from "../kit/dom.js";
import { gameCover, games } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { hasMessage, t } from "../kit/messages.js";
import { hostReviews } from "../room/line-up.js";
import { settingRows } from "../room/settings.js";
import { keepView } from "../room/views.js";
import { uploadCard } from "../upload/card.js";
import { billing } from "./billing.js";
import { chooseGame, isUnchecked } from "./choose-game.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function gameCard(session, now) {
  const { game, options } = now.room;
  const configure = (/** @type {object} */ options) => session.send({ type: "configure", options });
  const change = { onclick: () => chooseGame(session) };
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
    isUnchecked(now, game) &&
      h("p.shell-aside.shell-warning", null, icon("warning"), t("safe.unchecked_text")),
    now.isHost &&
      hostReviews(now.room) &&
      h("p.shell-aside", null, icon("eye"), t("safe.reviewing")),
    now.isHost &&
      games.length > 1 &&
      h("button.button", change, icon("grid"), t("lobby.change_game")),
    h(
      "div.shell-rows",
      null,
      optionRows(game, options, now.isHost ? configure : null),
      hasMessage(`${game}.upload.title`) && keepView(game, now, () => uploadCard(session, game)),
      settingRows(session, now),
    ),
  );
}
