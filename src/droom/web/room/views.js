// Showing the lobby or the game, whichever the room is in.

import { closeDialogs } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { pointHowTo } from "../kit/how-to.js";
import { reactionStream } from "./reactions.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * @typedef {object} View
 * @property {HTMLElement} node
 * @property {(now: Snapshot) => void} update
 * @property {() => void} [destroy]
 */

/**
 * @param {Session} session
 * @param {HTMLElement} parent
 * @param {Record<"lobby" | "play", (session: Session) => View>} builders
 */
export function switchViews(session, parent, builders) {
  /** @type {View | undefined} */
  let view;
  let shown = "";

  /** @param {Snapshot} now */
  function show(now) {
    const inLobby = now.phase === "lobby";
    const wanted = inLobby ? "lobby" : `${now.room.match} ${now.member} ${now.seat}`;
    if (!view || wanted !== shown) {
      if (view) closeDialogs();
      view?.destroy?.();
      pointHowTo(null);
      shown = wanted;
      view = builders[inLobby ? "lobby" : "play"](session);
      fill(parent, view.node);
      if (document.activeElement === document.body) parent.closest("main")?.focus();
    }
    view.update(now);
  }

  session.on("update", show);
  session.on("end", () => view?.destroy?.());
  if (session.now) show(session.now);
}

/**
 * The page's main part, on a phone or the shared screen, with reactions floating over it.
 * @param {Session} session
 * @param {...HTMLElement} parts
 */
export function roomFrame(session, ...parts) {
  return h("main.shell-main", { tabindex: -1 }, parts, reactionStream(session));
}
