// The part of the shared screen that is not the game: the way in, and the night's table.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { nightTable } from "../night/table.js";
import { logo } from "../page.js";
import { address, codeTiles, qrCode, reach } from "../room/invite.js";
import { roomLink } from "../room/link.js";
import { keepView } from "../room/views.js";
import { isCodeHidden } from "./switches.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * It is wide between games and a strip during one; the styles leave out what does not fit.
 * @param {Session} session
 * @param {Snapshot} now
 * @param {boolean} needsTouch Whether the browser holds back the sound until it is touched.
 */
export function door(session, now, needsTouch) {
  const marks = { "shell-scored": now.room.night.table.length > 0, "shell-hidden": isCodeHidden() };
  return h(
    "div.shell-door",
    { class: marks, "data-flank": true },
    logo(),
    keepView("night", now, () => nightTable(session)),
    needsTouch && h("p.shell-wake.display", null, icon("muted"), " ", t("show.wake")),
    wayIn(session, now),
  );
}

/** @type {(session: Session, now: Snapshot) => HTMLElement} */
function wayIn(session, { room: { locked, code } }) {
  if (locked) return h("p.shell-shut.display", null, icon("lock"), t("news.locked"));
  if (isCodeHidden()) return h("p.shell-shut.display", null, icon("hidden"), t("tv.ask_host"));
  const { url, qr } = roomLink(session);
  return h(
    "div.shell-way-in",
    null,
    h("h2", null, t("tv.scan")),
    qrCode(qr),
    codeTiles(code),
    h("div", null, address(url), reach(session)),
  );
}
