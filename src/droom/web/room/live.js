// Keeping a part of the page true to the room.

import { openDialog } from "../kit/dialog.js";
import { render } from "../kit/render.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */

const page = new EventTarget();

/** Draw every part again, because something has changed that only this page knows. */
export function redraw() {
  page.dispatchEvent(new Event("change"));
}

/**
 * Call `draw` now and after each change, once for changes that come together. A refusal counts as
 * one, so that a control goes back to what the server holds.
 * @param {Session} session
 * @param {(now: Snapshot) => void} draw Given nothing until the room has answered.
 * @param {AbortSignal} [signal]
 */
export function follow(session, draw, signal) {
  let isDue = false;
  const drawNow = () => {
    isDue = false;
    if (!signal?.aborted) draw(session.now);
  };
  const drawSoon = () => {
    if (!isDue) queueMicrotask(drawNow);
    isDue = true;
  };
  session.on("update", drawSoon, signal);
  session.on("health", drawSoon, signal);
  page.addEventListener("change", drawSoon, { signal });
  drawNow();
}

/**
 * @param {Session} session
 * @param {{ title: string, className?: string }} look
 * @param {(now: Snapshot, close: () => void) => Child} draw
 */
export function openLiveDialog(session, look, draw) {
  const close = () => dialog.close();
  const dialog = openDialog({ ...look, body: draw(session.now, close) });
  const life = new AbortController();
  follow(session, (now) => render(dialog.body, draw(now, close)), life.signal);
  dialog.closed.then(() => life.abort());
}
