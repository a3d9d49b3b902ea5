// Showing the lobby, the lesson or the game, whichever the room is in.

import { closeDialogs } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { pointHowTo } from "../kit/how-to.js";
import { keep, render } from "../kit/render.js";
import { showPage } from "../page.js";
import { follow } from "./live.js";
import { reactionStream } from "./reactions.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * A part of the page that is told of each update.
 * @typedef {{ node: HTMLElement, update: (now: Snapshot) => void }} View
 */
/** @typedef {(session: Session, signal: AbortSignal) => HTMLElement} Builder `signal` ends it. */

/**
 * @param {Session} session
 * @param {HTMLElement} parent
 * @param {Record<"lobby" | "lesson" | "play", Builder>} builders
 */
export function switchViews(session, parent, builders) {
  /** @type {{ name: string, life: AbortController } | undefined} */
  let shown;

  function show() {
    const { phase, room, member, seat } = session.now;
    const kind = phase !== "lobby" ? "play" : room.lesson ? "lesson" : "lobby";
    const name = kind === "play" ? `${room.match} ${member} ${seat}` : kind;
    if (name === shown?.name) return;
    if (shown) closeDialogs();
    shown?.life.abort();
    shown = { name, life: new AbortController() };
    pointHowTo(null);
    parent.replaceChildren(builders[kind](session, shown.life.signal));
    if (document.activeElement === document.body) parent.closest("main")?.focus();
  }

  session.on("update", show);
  session.on("end", () => shown?.life.abort());
}

/**
 * Fill the window with `frame`, and keep it current for as long as the session lasts.
 * @param {Session} session
 * @param {string} className
 * @param {(now?: Snapshot) => Child} frame Given nothing until the room has answered.
 */
export function showRoomPage(session, className, frame) {
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  const life = new AbortController();
  showPage(className, frame());
  session.on("end", () => {
    life.abort();
    // Even a history or the results, which otherwise stay, must not hide why the room has gone.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  });
  follow(session, (now) => render(page, frame(now)), life.signal);
  addEventListener("gamepointed", () => render(page, frame(session.now)), { signal: life.signal });
}

/**
 * The page's main part, on a phone or the shared screen, with reactions floating over it.
 * @param {Session} session
 * @param {...Child} parts
 */
export function roomFrame(session, ...parts) {
  const reactions = keep("reactions", () => reactionStream(session));
  return h("main.shell-main", { tabindex: -1 }, ...parts, reactions);
}

/**
 * A view in a tree for `render`, made anew when `key` changes.
 * @param {string} key
 * @param {Snapshot} now
 * @param {() => View} create
 */
export function keepView(key, now, create) {
  return keep(key, create, (view) => view.update(now));
}
