// Bringing people in: the code, the link and the QR code.

import { openDialog } from "../kit/dialog.js";
import { fill, h, svg } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { fetchInvite } from "../net/api.js";

/** @import { Link, Qr } from "../protocol.d.ts" */

const RETRY_MS = 3000;

/** @type {Promise<Link | null> | null} */
let invitation = null;

/**
 * The room's link and QR code, in nodes that fill when the server has answered.
 * @param {string} code
 */
export function inviteParts(code) {
  let url = new URL(code, document.baseURI).href;
  const qr = h("span.shell-qr");
  const address = h("span.shell-address", null, shortAddress(url));
  async function load() {
    invitation ??= fetchInvite(code).catch(() => null);
    const link = await invitation;
    if (!link) {
      invitation = null;
      if (qr.isConnected) setTimeout(load, RETRY_MS);
      return;
    }
    url = link.url;
    fill(qr, qrCode(link.qr));
    fill(address, shortAddress(url));
  }
  load();
  return { qr, address, url: () => url };
}

/** @param {string} code */
export function openInvite(code) {
  const { qr, address, url } = inviteParts(code);
  const body = [codeTiles(code), qr, address, linkButtons(url)];
  openDialog({ title: t("invite.title"), body, className: "shell-handout" });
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

/** @param {Qr} qr */
export function qrCode({ size, path }) {
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("invite.qr") };
  return svg("svg", attributes, svg("path", { d: path }));
}

/**
 * Copy, and where the browser has it, share.
 * @param {() => string} url
 * @param {HTMLElement} [another] One more button for the row.
 */
export function linkButtons(url, another) {
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ url: url() }).catch(() => {});
  const copy = h(
    "button.button",
    { onclick: () => copyLink(url(), copy) },
    icon("copy"),
    t("invite.copy"),
  );
  return h(
    "div.shell-buttons",
    null,
    copy,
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

/** @param {string} url */
function shortAddress(url) {
  return url.replace(/^https?:\/\//, "");
}
