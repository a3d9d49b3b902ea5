// Bringing another screen to the room: a new phone, any device for the owner, a television for all.

import { clock } from "../kit/clock.js";
import { confirmChoice, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { keep, render } from "../kit/render.js";
import { createOwnerLink, createTransfer } from "../net/api.js";
import { forgetDevice } from "../net/memberships.js";
import { asRefusal } from "../net/refusal.js";
import { sayWhyNot } from "../page.js";
import { linkButtons, qrCode } from "../room/invite.js";
import { homeForFriends } from "../room/link.js";
import { openLiveDialog } from "../room/live.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
export function openTransfer(session) {
  const body = h("div.shell-transfer");
  const ways = h(
    "div.shell-keeping",
    null,
    h("button.button.quiet", { onclick: () => askToSignOut(session) }, t("device.sign_out")),
    h("button.button.quiet", { onclick: () => askToForget(session) }, t("device.forget")),
  );
  const look = { title: t("transfer.title"), className: "shell-handout" };
  const { closed } = openDialog({ ...look, body: [keep(body), ways] });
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
      const { url, qr, seconds } = await createTransfer(session.admission, homeForFriends(session));
      const totalMs = seconds * 1000;
      const endMs = performance.now() + totalMs;
      const leftMs = () => Math.max(0, endMs - performance.now());
      timer = setTimeout(offerAnother, totalMs, t("transfer.expired"));
      render(
        body,
        h("p", null, t("transfer.text")),
        qrCode(qr),
        clock({ totalMs, leftMs, ticking: true }, { bar: true }),
        linkButtons(url),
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
async function askToSignOut(session) {
  const question = { title: t("device.sign_out"), text: t("device.sign_out_text") };
  if (!(await confirmChoice({ ...question, confirm: t("device.sign_out_confirm") }))) return;
  if (await session.send({ type: "sign_out" })) toast(t("device.signed_out"));
}

/** Unlike leaving, it changes nothing in the room. @param {Session} session */
async function askToForget({ admission, now }) {
  const text = now.me?.owner ? t("device.forget_owner") : t("device.forget_text");
  const question = { title: t("device.forget"), text, confirm: t("device.forget_confirm") };
  if (!(await confirmChoice(question))) return;
  await forgetDevice(admission).then(() => location.assign("./"), sayWhyNot);
}

/**
 * It is made only on a tap, since that ends the link before it, and a class may see this screen.
 * @param {Session} session
 */
export function openOwnerLink(session) {
  const { body, close } = openDialog({ title: t("owner.title"), className: "shell-handout" });
  const making = oneAtATime(make);

  /** @param {string} [problem] */
  function offer(problem) {
    render(
      body,
      session.now.room.family_safe && h("p", null, t("owner.only_you")),
      h("p", null, t("owner.text")),
      problem && h("p.shell-problem", { role: "alert" }, problem),
      h(
        "div.shell-buttons",
        null,
        h("button.button", { onclick: close }, t("owner.later")),
        h("button.button.primary", { onclick: () => making.run(true) }, t("owner.make")),
      ),
      h("p.soft", null, t("owner.replaces")),
    );
  }

  async function make() {
    try {
      const { url, qr } = await createOwnerLink(session.admission, homeForFriends(session));
      render(body, h("p", null, t("owner.keep")), qrCode(qr), linkButtons(url));
    } catch (error) {
      offer(asRefusal(error).message);
    }
  }

  offer();
}

/** @param {Session} session */
export function openSharedScreenHelp(session) {
  const path = `${session.admission.code}/tv`;
  /** @type {(href: string, picture: "tv" | "hidden", label: string) => HTMLElement} */
  const link = (href, picture, label) =>
    h("a.button", { href, target: "_blank" }, icon(picture), label);
  openLiveDialog(session, { title: t("tv.title"), className: "shell-handout" }, () => {
    const url = homeForFriends(session) + path;
    return [
      h("p", null, t("tv.text")),
      h("span.shell-address", null, url),
      linkButtons(url),
      link(path, "tv", t("tv.open")),
      link(`${path}?hide`, "hidden", t("tv.open_hidden")),
    ];
  });
}
