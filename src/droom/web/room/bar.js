import { muteButton } from "../forms/preferences.js";
import { fill, h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { pointedGame, showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { onDemand } from "../page.js";
import { openInvite } from "./invite.js";
import { reactionTray } from "./reactions.js";

/** @import { Session } from "../net/session.js" */

/**
 * The slim bar over the lobby and every game.
 * @param {Session} session
 */
export function topBar(session) {
  const { code } = session.admission;
  const openMenu = () => onDemand(import("./menu.js"), (menu) => menu.openMenu(session));
  const lock = h("span", { hidden: true }, icon("lock"));
  const invite = h(
    "button.button.quiet.shell-bar-code",
    { onclick: () => openInvite(code) },
    lock,
    code,
  );
  const role = h("span.shell-bar-role");
  const controls = h(
    "div.shell-bar-controls",
    { hidden: true },
    iconButton("menu", t("menu.title"), openMenu),
    invite,
    role,
    muteButton(),
    reactionTray(session),
    iconButton("help", t("bar.how_to"), () =>
      pointedGame
        ? showHowTo(pointedGame)
        : showHowTo(session.now.room.game, session.now.room.options),
    ),
  );
  /** @type {object | undefined} */
  let drawnFor;
  session.on("update", ({ room, seat }) => {
    if (room === drawnFor) return;
    drawnFor = room;
    controls.hidden = false;
    lock.hidden = !room.locked;
    invite.setAttribute(
      "aria-label",
      room.locked ? t("bar.locked", { code }) : t("bar.invite", { code }),
    );
    const watching = h("span.chip", null, icon("eye"), h("span", null, t("member.watching")));
    fill(role, seat === null ? watching : h("span.display", null, gameTitle(room.game)));
  });
  return h("header.shell-bar", null, controls);
}
