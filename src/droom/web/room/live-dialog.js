import { openDialog } from "../kit/dialog.js";
import { fill } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * A dialog that is drawn again whenever the room changes.
 * @param {Session} session
 * @param {string} title
 * @param {(now: Snapshot, close: () => void) => Child} draw
 */
export function openLiveDialog(session, title, draw) {
  const close = () => dialog.close();
  const dialog = openDialog({ title, body: draw(session.now, close) });
  const listening = new AbortController();
  let drawn = session.now;
  /** @param {Snapshot} now */
  const redraw = (now) => {
    // Moves come often, and must not pull a control from under a finger.
    if (now.room === drawn.room && now.phase === drawn.phase) return;
    drawn = now;
    keepFocus(dialog.body, () => fill(dialog.body, draw(now, close)));
  };
  session.on("update", redraw, listening.signal);
  dialog.closed.then(() => listening.abort());
}
