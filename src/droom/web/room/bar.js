// The slim bar over the lobby and every game. It turns gold when the game waits for this player.

import { muteButton } from "../forms/preferences.js";
import { h } from "../kit/dom.js";
import { gameInfo, gameTitle } from "../kit/games.js";
import { pointedGame, showHowTo } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { onDemand, withPeople } from "../page.js";
import { isClockHeld } from "./alone.js";
import { isCalled } from "./cues.js";
import { isAlone, playsNext } from "./line-up.js";
import { reactionTray } from "./reactions.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * @param {Session} session
 * @param {Snapshot | undefined} now
 * @param {Child} trouble It takes the place of what needs a connection, so nothing else moves.
 */
export function topBar(session, now, trouble) {
  const marks = { "shell-due": now && isCalled(now) && !trouble };
  return h("header.shell-bar", { class: marks }, now ? controls(session, now, trouble) : trouble);
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 * @param {Child} trouble
 */
function controls(session, now, trouble) {
  const { code, locked, game, options } = now.room;
  const openMenu = () =>
    onDemand(withPeople(import("./menu.js")), (menu) => menu.openMenu(session));
  const explain = () => (pointedGame ? showHowTo(pointedGame) : showHowTo(game, options));
  const invite = {
    onclick: () => onDemand(import("./invite.js"), (invite) => invite.openInvite(session)),
    "aria-label": locked ? t("bar.locked", { code }) : t("bar.invite", { code }),
  };
  const blank = () =>
    onDemand(import("./desk.js"), (desk) =>
      desk.openShown(session.admission, session.send, { people: now.room.members }),
    );
  const help = iconButton("help", t("bar.how_to"), explain);
  help.classList.toggle("shell-pointed", isClockHeld(now));
  const middle = [
    h("button.button.quiet.shell-bar-code", invite, locked && icon("lock"), code),
    h("span.shell-bar-role", null, role(now)),
    mayBlank(now) && h("span.shell-blank", null, iconButton("hidden", t("desk.blank"), blank)),
    keep("mute", muteButton),
    keep("reactions", () => reactionTray(session)),
  ];
  return h(
    "div.shell-bar-controls",
    { class: { "shell-troubled": trouble } },
    iconButton("menu", t("menu.title"), openMenu),
    trouble,
    middle,
    help,
  );
}

/** @param {Snapshot} now */
function mayBlank(now) {
  const hasWorks = gameInfo(pointedGame ?? now.room.game).user_content === "reviewed";
  return hasWorks && now.phase !== "lobby" && now.isHost && !isAlone(now);
}

/** @param {Snapshot} now */
function role(now) {
  if (isCalled(now)) return h("strong.display.shell-turn", null, t("bar.your_turn"));
  const { me, room } = now;
  const isPlayer = !me || playsNext(me, now) || now.seat !== null || (me.host && room.host_reviews);
  if (isPlayer) return h("span.display", null, gameTitle(room.game));
  const words = me.claims === null ? t("member.watching") : t("member.asking");
  return h("span.chip", null, icon("eye"), h("span", null, words));
}
