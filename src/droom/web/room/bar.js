import { muteButton } from "../forms/preferences.js";
import { h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { pointedGame, showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { onDemand } from "../page.js";
import { openInvite } from "./invite.js";
import { reactionTray } from "./reactions.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * The controls of the slim bar over the lobby and every game.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function barControls(session, now) {
  const { code, locked, game, options } = now.room;
  const openMenu = () => onDemand(import("./menu.js"), (menu) => menu.openMenu(session));
  const explain = () => (pointedGame ? showHowTo(pointedGame) : showHowTo(game, options));
  const invite = {
    onclick: () => openInvite(session),
    "aria-label": locked ? t("bar.locked", { code }) : t("bar.invite", { code }),
  };
  return h(
    "div.shell-bar-controls",
    null,
    iconButton("menu", t("menu.title"), openMenu),
    h("button.button.quiet.shell-bar-code", invite, locked && icon("lock"), code),
    h("span.shell-bar-role", null, role(now)),
    keep("mute", muteButton),
    keep("reactions", () => reactionTray(session)),
    iconButton("help", t("bar.how_to"), explain),
  );
}

/** @param {Snapshot} now */
function role({ room, seat }) {
  if (seat !== null) return h("span.display", null, gameTitle(room.game));
  return h("span.chip", null, icon("eye"), h("span", null, t("member.watching")));
}
