// The shared screen: it watches without a token, so it can hold no secret and give no command.

import { waitUntilInUse } from "../home/lost.js";
import { h } from "../kit/dom.js";
import { gameTitle, loadStyleSheet } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { Session } from "../net/session.js";
import { reloadButton, showMessage, waiting } from "../page.js";
import { playView } from "../play/play.js";
import { announceChanges } from "../room/announcements.js";
import { followConnection } from "../room/connection.js";
import { stayAwake } from "../room/cues.js";
import { redraw } from "../room/live.js";
import { roomFrame, showRoomPage, switchViews } from "../room/views.js";
import { door } from "./door.js";
import { sharedLobby } from "./lobby.js";

/** @import { Snapshot } from "../net/session.js" */

const STYLES = ["tv.css", "lobby.css", "end.css"];
const SWITCH_SHOWN_MS = 3000;

const isHidden = () => new URLSearchParams(location.search).has("hide");

/** @param {string} code */
export async function showSharedScreen(code) {
  await Promise.all(STYLES.map((name) => loadStyleSheet(new URL(name, import.meta.url).href)));
  const session = new Session({ code, token: "" });
  const body = h("div.shell-body", null, waiting(t("room.connecting")));
  const [trouble, hider] = [followConnection(session), codeSwitch(redraw)];

  /** @param {Snapshot} [now] */
  function frame(now) {
    const game = now ? gameTitle(now.room.game) : t("app.title");
    document.title = isHidden() ? game : t("room.title", { game, code });
    return roomFrame(
      session,
      h("h1.sr-only", null, t("tv.title")),
      h("div.shell-notices", null, trouble.brief() || trouble.lasting()),
      keep(body),
      now && door(session, now, isHidden()),
      keep(hider),
    );
  }

  document.documentElement.classList.add("shell-sofa");
  showRoomPage(session, "shell-tv", frame);
  session.on("end", (reason) => {
    if (reason.code === "room_not_in_use") waitUntilInUse(code);
    else showMessage(t("tv.title"), reason.message, reloadButton(t("ended.retry")));
  });
  switchViews(session, body, { lobby: sharedLobby, play: playView });
  announceChanges(session);
  stayAwake(session);
}

/**
 * Hides the code from a stream. It shows itself only while someone uses the mouse or the keyboard,
 * and keeps the choice in the address so that a reload cannot give the code away.
 * @param {() => void} onChange
 */
function codeSwitch(onChange) {
  const flip = () => {
    history.replaceState(null, "", location.pathname + (isHidden() ? "" : "?hide"));
    button.setAttribute("aria-pressed", String(isHidden()));
    onChange();
  };
  const attributes = {
    hidden: true,
    onclick: flip,
    "aria-pressed": isHidden(),
    "aria-keyshortcuts": "H",
  };
  const button = h("button.button.shell-code-switch", attributes, icon("hidden"), t("tv.hide"));
  let timer = 0;
  const reveal = () => {
    button.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      button.hidden = !button.matches(":focus-visible");
    }, SWITCH_SHOWN_MS);
  };
  for (const type of ["pointermove", "pointerdown"]) addEventListener(type, reveal);
  button.addEventListener("blur", reveal);
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key.toLowerCase() === "h" && !ctrlKey && !metaKey) flip();
    else reveal();
  });
  return button;
}
