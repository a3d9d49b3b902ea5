// The room's menu: people, this device, the host's tools and the way out.

import { preferenceRows } from "../forms/preferences.js";
import { menuButton, switchRow } from "../forms/rows.js";
import { confirmChoice } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { openSharedScreenHelp, openTransfer } from "./devices.js";
import { openInvite } from "./invite.js";
import { openLiveDialog } from "./live.js";
import { openPeople } from "./people.js";
import { clocksRow } from "./settings.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export function openMenu(session) {
  openLiveDialog(session, { title: t("menu.title") }, (now, close) => [
    h(
      "div.shell-menu-grid",
      null,
      menuButton("people", t("people.title"), () => openPeople(session)),
      menuButton("qr", t("invite.title"), () => openInvite(session)),
      menuButton("tv", t("tv.title"), () => openSharedScreenHelp(session)),
      menuButton("phone", t("transfer.title"), () => openTransfer(session.admission)),
    ),
    now.isHost && hostTools(session, now, close),
    h("h3.shell-section", null, t("menu.device")),
    keep("preferences", preferenceRows),
    h(
      "div.shell-menu-grid",
      null,
      h("a.button.shell-menu-button", { href: "./" }, icon("home"), t("menu.home")),
      menuButton("leave", t("menu.leave"), () => leave(session)),
    ),
  ]);
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 * @param {() => void} close
 */
function hostTools(session, now, close) {
  const { room, phase } = now;
  const lock = switchRow({
    label: t("host.lock"),
    hint: t("host.lock_hint"),
    value: room.locked,
    onChange: (locked) => session.send({ type: "lock", locked }),
  });
  const pause = () => {
    session.send({ type: "pause", paused: !room.paused });
    close();
  };
  return [
    h("h3.shell-section", null, t("menu.host")),
    phase === "playing" &&
      h(
        "div.shell-menu-grid",
        null,
        room.paused
          ? menuButton("play", t("host.resume"), pause)
          : menuButton("pause", t("host.pause"), pause),
        menuButton("stop", t("host.end"), () => endGame(session)),
      ),
    h("div.shell-rows", null, lock, clocksRow(session, now)),
  ];
}

/** @param {Session} session */
export async function endGame(session) {
  const question = { title: t("host.end_title"), text: t("host.end_text"), confirm: t("host.end") };
  if (await confirmChoice(question)) session.send({ type: "end" });
}

/** @param {Session} session */
async function leave(session) {
  const seated = session.now.phase === "playing" && session.now.seat !== null;
  const text = seated ? t("menu.leave_seated") : t("menu.leave_text");
  const question = { title: t("menu.leave_title"), text, confirm: t("menu.leave") };
  if (await confirmChoice(question)) session.send({ type: "leave" });
}
