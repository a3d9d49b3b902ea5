// Bringing another screen to the room: a new phone for this player, or a television for all.

import { clockBar } from "../kit/clock.js";
import { openDialog } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { createTransfer, fetchInvite } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { linkButtons, qrCode } from "./invite.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Admission } from "../protocol.d.ts" */

/** @param {Admission} admission */
export function openTransfer(admission) {
  const { body, closed } = openDialog({ title: t("transfer.title"), className: "shell-handout" });
  const clock = clockBar();
  let timer = 0;
  const show = (/** @type {Child} */ content) => keepFocus(body, () => fill(body, content));

  /** @param {string} problem */
  function offerAnother(problem) {
    const button = h(
      "button.button.primary",
      { onclick: issue },
      icon("again"),
      t("transfer.again"),
    );
    show([h("p", { role: "alert" }, problem), button]);
  }

  async function issue() {
    try {
      const { url, qr, seconds } = await createTransfer(admission);
      const totalMs = seconds * 1000;
      const endMs = performance.now() + totalMs;
      clock.set({ totalMs, leftMs: () => Math.max(0, endMs - performance.now()), ticking: true });
      timer = setTimeout(offerAnother, totalMs, t("transfer.expired"));
      show([
        h("p", null, t("transfer.text")),
        h("span.shell-qr", null, qrCode(qr)),
        clock.node,
        linkButtons(() => url),
        h("p.soft", null, t("transfer.warning")),
      ]);
    } catch (error) {
      offerAnother(asRefusal(error).message);
    }
  }

  closed.then(() => {
    clearTimeout(timer);
    clock.set(null);
  });
  issue();
}

/** @param {string} code */
export async function openSharedScreenHelp(code) {
  const room = await fetchInvite(code).catch(() => ({ url: new URL(code, document.baseURI).href }));
  const url = `${room.url}/tv`;
  /** @type {(href: string, picture: "tv" | "hidden", label: string) => HTMLElement} */
  const link = (href, picture, label) =>
    h("a.button", { href, target: "_blank" }, icon(picture), label);
  const body = [
    h("p", null, t("tv.text")),
    h("span.shell-address", null, url),
    linkButtons(() => url),
    link(`${code}/tv`, "tv", t("tv.open")),
    link(`${code}/tv?hide`, "hidden", t("tv.open_hidden")),
  ];
  openDialog({ title: t("tv.title"), body, className: "shell-handout" });
}
