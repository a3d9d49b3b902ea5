// Bringing another screen to the room: a new phone for this player, or a television for all.

import { clock } from "../kit/clock.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { createTransfer } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { linkButtons, qrCode } from "./invite.js";
import { roomLink } from "./link.js";
import { openLiveDialog } from "./live.js";

/** @import { Session } from "../net/session.js" */
/** @import { Admission } from "../protocol.d.ts" */

/** @param {Admission} admission */
export function openTransfer(admission) {
  const { body, closed } = openDialog({ title: t("transfer.title"), className: "shell-handout" });
  let timer = 0;

  /** @param {string} problem */
  function offerAnother(problem) {
    const button = h(
      "button.button.primary",
      { onclick: issue },
      icon("again"),
      t("transfer.again"),
    );
    render(body, h("p", { role: "alert" }, problem), button);
  }

  async function issue() {
    try {
      const { url, qr, seconds } = await createTransfer(admission);
      const totalMs = seconds * 1000;
      const endMs = performance.now() + totalMs;
      const leftMs = () => Math.max(0, endMs - performance.now());
      timer = setTimeout(offerAnother, totalMs, t("transfer.expired"));
      render(
        body,
        h("p", null, t("transfer.text")),
        qrCode(qr),
        clock({ totalMs, leftMs, ticking: true }, { bar: true }),
        linkButtons(() => url),
        h("p.soft", null, t("transfer.warning")),
      );
    } catch (error) {
      offerAnother(asRefusal(error).message);
    }
  }

  closed.then(() => clearTimeout(timer));
  issue();
}

/** @param {Session} session */
export function openSharedScreenHelp(session) {
  const { code } = session.admission;
  /** @type {(href: string, picture: "tv" | "hidden", label: string) => HTMLElement} */
  const link = (href, picture, label) =>
    h("a.button", { href, target: "_blank" }, icon(picture), label);
  openLiveDialog(session, { title: t("tv.title"), className: "shell-handout" }, () => {
    const url = `${roomLink(session).url}/tv`;
    return [
      h("p", null, t("tv.text")),
      h("span.shell-address", null, url),
      linkButtons(() => url),
      link(`${code}/tv`, "tv", t("tv.open")),
      link(`${code}/tv?hide`, "hidden", t("tv.open_hidden")),
    ];
  });
}
