// The shared screen: it watches without a token, so it can hold no secret and give no command.

import { codeBox } from "../home/code-box.js";
import { waitUntilInUse } from "../home/lost.js";
import { h } from "../kit/dom.js";
import { gameTitle, loadStyleSheet } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { recall } from "../kit/storage.js";
import { Session } from "../net/session.js";
import { reloadButton, showMessage, waiting } from "../page.js";
import { playView } from "../play/play.js";
import { announceChanges } from "../room/announcements.js";
import { followConnection } from "../room/connection.js";
import { stayAwake } from "../room/cues.js";
import { redraw } from "../room/live.js";
import { roomFrame, showRoomPage, switchViews } from "../room/views.js";
import { lessonView } from "../show/lesson.js";
import { loadShow } from "../show/lesson-cards.js";
import { door } from "./door.js";
import { sharedLobby } from "./lobby.js";
import { turnPages } from "./paging.js";
import { soundtrack } from "./soundtrack.js";
import { isCodeHidden, switches } from "./switches.js";

/** @import { Snapshot } from "../net/session.js" */

const STYLES = ["tv.css", "lobby.css", "end.css"];

/** @param {string} code */
export async function showSharedScreen(code) {
  const styles = STYLES.map((name) => loadStyleSheet(new URL(name, import.meta.url).href));
  await Promise.all([loadShow(), ...styles]);
  const session = new Session({ code, token: "" });
  const body = h("div.shell-body", null, waiting(t("room.connecting")));
  const trouble = followConnection(session);
  const sound = soundtrack(session);
  const controls = switches((letter) => {
    if (letter === "V") sound.hush();
    redraw();
  });

  /** @param {Snapshot} [now] */
  function frame(now) {
    const game = now ? gameTitle(now.room.game) : t("app.title");
    document.title = isCodeHidden() ? game : t("room.title", { game, code });
    return roomFrame(
      session,
      h("h1.sr-only", null, t("tv.title")),
      h("div.shell-notices", null, trouble.brief() || trouble.lasting()),
      keep(body),
      now && door(session, now, sound.isAsleep() && !(recall("no_music") && recall("muted"))),
      keep(controls),
    );
  }

  document.documentElement.classList.add("shell-sofa");
  showRoomPage(session, "shell-tv", frame);
  session.on("end", (reason) => {
    if (reason.code === "room_not_in_use") waitUntilInUse(code);
    else if (reason.code === "room_not_found") {
      const title = t(session.now ? "ended.gone" : "lost.title");
      showMessage(title, t("tv.another"), h("div", null, codeBox("/tv")));
    } else showMessage(t("tv.title"), reason.message, reloadButton(t("ended.retry")));
  });
  turnPages(/** @type {HTMLElement} */ (document.getElementById("page")));
  switchViews(session, body, { lobby: sharedLobby, lesson: lessonView, play: playView });
  announceChanges(session);
  stayAwake(session);
}
