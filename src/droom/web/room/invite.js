// Bringing people in: the code, the link and the QR code.

import { choiceRow } from "../forms/rows.js";
import { h, svg } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { chooseHome, homeForFriends, noteLinkSeen, roomLink } from "./link.js";
import { openLiveDialog } from "./live.js";

/** @import { Session } from "../net/session.js" */
/** @import { Qr } from "../protocol.d.ts" */

/** @param {Session} session */
export function openInvite(session) {
  noteLinkSeen(session.now);
  openLiveDialog(session, { title: t("invite.title"), className: "shell-handout" }, (now) => {
    const { url, qr, others = [] } = roomLink(session);
    return [
      codeTiles(now.room.code),
      qrCode(qr),
      address(url),
      reach(session),
      linkButtons(url),
      now.isHost && homeRow(homeForFriends(session), others, (home) => chooseHome(session, home)),
    ];
  });
}

/**
 * Who cannot follow the link, if anyone.
 * @param {Session} session
 */
export function reach(session) {
  if (session.now.room.locked)
    return h("p.soft.shell-reach", null, icon("lock"), " ", t("news.locked"));
  return (
    roomLink(session).local && h("p.soft.shell-reach", null, icon("home"), " ", t("invite.local"))
  );
}

/**
 * The choice among the server's addresses, where it has several.
 * @param {string} value
 * @param {string[]} others
 * @param {(home: string) => unknown} onChange
 */
export function homeRow(value, others, onChange) {
  if (!others.length) return null;
  const choices = [value, ...others]
    .sort()
    .map((home) => ({ value: home, label: new URL(home).host }));
  return choiceRow(
    { label: t("invite.home"), hint: t("invite.home_hint"), value, onChange },
    choices,
  );
}

/**
 * The code as four dealt cards.
 * @param {string} code
 */
export function codeTiles(code) {
  const cards = [...code].map((letter, index) =>
    h("span", { style: { "--index": index } }, letter),
  );
  const label = t("invite.code", { code: [...code].join(" ") });
  return h("span.shell-code", { role: "img", "aria-label": label }, cards);
}

/** @param {Qr} [qr] Without one, it keeps its place. */
export function qrCode(qr) {
  const named = { role: "img", "aria-label": t("invite.qr") };
  const picture =
    qr &&
    svg("svg", { viewBox: `0 0 ${qr.size} ${qr.size}`, ...named }, svg("path", { d: qr.path }));
  return h("span.shell-qr", null, picture);
}

/** @param {string} url */
export function address(url) {
  // A tunnel's long address is broken between its parts, and so never inside the room's code.
  const parts = url.replace(/^https?:\/\//, "").split(/(?=[./])/);
  return h(
    "span.shell-address",
    null,
    parts.map((part) => [part, h("wbr")]),
  );
}

/**
 * Copy, and where the browser has it, share.
 * @param {string} url
 * @param {HTMLElement} [another] One more button for the row.
 */
export function linkButtons(url, another) {
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
  const copy = (/** @type {any} */ event) => copyLink(url, event.currentTarget);
  return h(
    "div.shell-buttons",
    null,
    h("button.button", { onclick: copy }, icon("copy"), t("invite.copy")),
    "share" in navigator &&
      h("button.button", { onclick: share }, icon("share"), t("invite.share")),
    another,
  );
}

/**
 * @param {string} url
 * @param {HTMLElement} button
 */
async function copyLink(url, button) {
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  if (copied) return toast(t("invite.copied"));
  // Plain HTTP has no clipboard API, but a selection can be copied: by the page, or else by hand.
  button.parentElement?.querySelector("input")?.remove();
  const field = h("input.field", { value: url, readonly: true, "aria-label": t("invite.link") });
  button.parentElement?.append(field);
  field.focus();
  field.setSelectionRange(0, url.length);
  if (!document.execCommand("copy")) return toast(t("invite.copy_by_hand"));
  field.remove();
  button.focus();
  toast(t("invite.copied"));
}
