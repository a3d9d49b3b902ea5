// The room's menu: people, this device, the host's tools and the way out.

import { menuButton, toggle } from "../forms/controls.js";
import { preferenceRows } from "../forms/preferences.js";
import { confirmChoice } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { clocksSetting } from "./clocks-setting.js";
import { openSharedScreenHelp, openTransfer } from "./devices.js";
import { openInvite } from "./invite.js";
import { openLiveDialog } from "./live-dialog.js";
import { openPeople } from "./people.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export function openMenu(session) {
  const { code } = session.admission;
  const preferences = preferenceRows();
  openLiveDialog(session, t("menu.title"), (now, close) => [
    h(
      "div.shell-menu-grid",
      null,
      menuButton("people", t("people.title"), () => openPeople(session)),
      menuButton("qr", t("invite.title"), () => openInvite(code)),
      menuButton("tv", t("tv.title"), () => openSharedScreenHelp(code)),
      menuButton("phone", t("transfer.title"), () => openTransfer(session.admission)),
    ),
    now.isHost && hostTools(session, now, close),
    h("h3.shell-section", null, t("menu.device")),
    preferences,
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
function hostTools(session, { room, phase }, close) {
  const lock = toggle({
    label: t("host.lock"),
    hint: () => t("host.lock_hint"),
    onChange: (locked) => session.send({ type: "lock", locked }),
  });
  const clocks = clocksSetting(session);
  lock.set(room.locked);
  clocks.set(room.clocks);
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
    h("div.shell-rows", null, lock.node, clocks.node),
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
