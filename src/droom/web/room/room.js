// A member's page: the bar, the notices, and the lobby or the game.

import { h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { requestDevice } from "../net/api.js";
import { keepMembership } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";
import { Session } from "../net/session.js";
import { onDemand, waiting, withPeople } from "../page.js";
import { playView } from "../play/play.js";
import { giveTimeToRead } from "./alone.js";
import { announceChanges } from "./announcements.js";
import { topBar } from "./bar.js";
import { followConnection } from "./connection.js";
import { followCues, stayAwake } from "./cues.js";
import { explainEnd } from "./leaving.js";
import { isAlone } from "./line-up.js";
import { request } from "./requests.js";
import { roomFrame, showRoomPage, switchViews } from "./views.js";

/** @import { Admission } from "../protocol.d.ts" */
/** @import { Snapshot } from "../net/session.js" */
/** @import { Builder } from "./views.js" */

/** @param {Admission} admission */
export function showRoom(admission) {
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
  keepCookie(session);
  followCues(session);
  giveTimeToRead(session);
  announceChanges(session);
  stayAwake(session);
  switchViews(session, body, {
    lobby: later("lobbyView"),
    lesson: later("lessonView"),
    play: playView,
  });
  return session;
}

/**
 * Safari clears a page's own storage after a week. A game against bots is not worth a cookie.
 * @param {Session} session
 */
function keepCookie(session) {
  let isKept = false;
  session.on("update", (now) => {
    if (isKept || now.me?.claims !== null || (now.phase !== "lobby" && isAlone(now))) return;
    isKept = true;
    requestDevice(session.admission, "PUT").catch((error) => {
      isKept = asRefusal(error).isBadRequest;
    });
  });
}

/** Someone who plays alone may never see these. @type {(view: "lobbyView" | "lessonView") => Builder} */
const later = (view) => (session, signal) => {
  const node = h("div", null, waiting(t("room.connecting")));
  onDemand(withPeople(import("../lobby/lobby.js")), (views) => {
    if (!signal.aborted) node.replaceChildren(views[view](session, signal));
  });
  return node;
};

/**
 * @param {string} code
 * @param {Snapshot} [now]
 */
function heading(code, now) {
  return now
    ? t("room.heading", { game: gameTitle(now.room.game), code })
    : t("room.code", { code });
}
