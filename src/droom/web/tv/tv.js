// The shared screen: it watches without a token, so it can hold no secret and give no command.

import { h } from "../kit/dom.js";
import { gameTitle, loadStyleSheet } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { Session } from "../net/session.js";
import { logo, reloadButton, showMessage, showPage, waiting } from "../page.js";
import { playView } from "../play/play.js";
import { connectionBanner } from "../room/banners.js";
import { stayAwake } from "../room/cues.js";
import { codeTiles, inviteParts } from "../room/invite.js";
import { reportRoomNews } from "../room/news.js";
import { roomFrame, switchViews } from "../room/views.js";
import { sharedLobby } from "./lobby.js";

const SWITCH_SHOWN_MS = 3000;

/** @param {string} code */
export async function showSharedScreen(code) {
  await loadStyleSheet(new URL("../styles/tv.css", import.meta.url).href);
  const session = new Session({ code, token: "" });
  const { qr } = inviteParts(code);
  const heading = h("h1.sr-only", null, t("tv.title"));
  const body = h("div.shell-body", null, waiting(t("room.connecting")));
  const notices = h("div.shell-notices", null, connectionBanner(session));
  const corner = h(
    "div.shell-corner",
    null,
    logo(),
    h("div.shell-private", null, qr, codeTiles(code)),
  );
  const main = roomFrame(session, heading, notices, body, corner);

  function show() {
    const hidden = new URLSearchParams(location.search).has("hide");
    const game = session.now ? gameTitle(session.now.room.game) : t("app.title");
    document.documentElement.classList.toggle("shell-streaming", hidden);
    document.title = hidden ? game : t("room.title", { game, code });
    corner.hidden = !session.now || session.now.phase === "lobby";
  }

  document.documentElement.classList.add("shell-sofa");
  main.append(codeSwitch(show));
  show();
  showPage("shell-tv", main);
  session.on("update", show);
  session.on("end", ({ message }) =>
    showMessage(t("tv.title"), message, reloadButton(t("ended.retry"))),
  );
  switchViews(session, body, { lobby: sharedLobby, play: () => playView(session, "tv") });
  reportRoomNews(session);
  stayAwake(session);
}

/**
 * Hides the code from a stream. It shows itself only while someone uses the mouse or the keyboard,
 * and keeps the choice in the address so that a reload cannot give the code away.
 * @param {() => void} onChange
 */
function codeSwitch(onChange) {
  const isHidden = () => new URLSearchParams(location.search).has("hide");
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
