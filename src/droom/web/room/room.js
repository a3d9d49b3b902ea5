// A member's page: the bar, the notices, and the lobby or the game.

import { fill, h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { dropMembership, keepMembership } from "../net/memberships.js";
import { Session } from "../net/session.js";
import { onDemand, reloadButton, showMessage, waiting } from "../page.js";
import { playView } from "../play/play.js";
import { giveTimeToRead } from "./alone.js";
import { topBar } from "./bar.js";
import { followConnection } from "./connection.js";
import { followCues, stayAwake } from "./cues.js";
import { reportRoomNews } from "./news.js";
import { request } from "./requests.js";
import { roomFrame, showRoomPage, switchViews } from "./views.js";

/** @import { Admission } from "../protocol.d.ts" */
/** @import { Snapshot } from "../net/session.js" */
/** @import { Builder } from "./views.js" */
/** @import { Refused } from "../net/refusal.js" */

const MEMBERSHIP_ENDS = ["left", "removed", "moved", "bad_token", "room_not_found"];

/**
 * @param {Admission} admission
 * @param {{ familySafe?: boolean }} [opening] What the owner of a new room has asked for.
 */
export function showRoom(admission, { familySafe = false } = {}) {
  keepMembership(admission);
  const session = new Session(admission);
  const body = h("div.shell-body", null, waiting(t("room.connecting")));
  const trouble = followConnection(session);
  /** @param {Snapshot} [now] */
  const frame = (now) => [
    topBar(session, now, trouble.brief()),
    roomFrame(
      session,
      h("h1.sr-only", null, heading(admission.code, now)),
      h("div.shell-notices", null, trouble.lasting() || (now && request(session, now))),
      keep(body),
    ),
  ];
  showRoomPage(session, "shell-room", frame);
  session.on("end", (reason) => explainEnd(session, reason));
  followCues(session);
  giveTimeToRead(session);
  reportRoomNews(session);
  stayAwake(session);
  if (familySafe)
    onDemand(import("./settings.js"), (settings) => settings.setFamilySafe(session, true));
  switchViews(session, body, {
    lobby: laterLobby,
    play: (_, signal) => playView(session, "player", signal),
  });
}

/** Someone who plays alone may never see the lobby. @type {Builder} */
function laterLobby(session, signal) {
  const node = h("div", null, waiting(t("room.connecting")));
  onDemand(import("../lobby/lobby.js"), ({ lobbyView }) => fill(node, lobbyView(session, signal)));
  return node;
}

/**
 * @param {string} code
 * @param {Snapshot} [now]
 */
function heading(code, now) {
  return now
    ? t("room.heading", { game: gameTitle(now.room.game), code })
    : t("room.code", { code });
}

/**
 * @param {Session} session
 * @param {Refused} reason
 */
function explainEnd({ admission, now }, { code, message }) {
  if (MEMBERSHIP_ENDS.includes(code)) dropMembership(admission.token);
  if (code === "left") return location.assign("./");
  if (code === "replaced")
    showMessage(t("ended.replaced"), message, reloadButton(t("ended.play_here")));
  else if (code === "moved") showMessage(t("ended.moved"), message);
  else if (code === "room_not_found") showMessage(t("ended.gone"), t("ended.gone_text"));
  else if (code === "bad_token")
    showMessage(t("ended.out"), message, reloadButton(t("ended.join_again")));
  else if (code !== "removed")
    showMessage(t("ended.trouble"), message, reloadButton(t("ended.retry")));
  else showMessage(t("ended.out"), now?.me?.claims == null ? message : t("claim.denied"));
}
