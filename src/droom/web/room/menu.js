// The room's menu: people, the host's tools, this device and the way out.

import { preferenceRows } from "../forms/preferences.js";
import { menuButton, switchRow } from "../forms/rows.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { locale, t } from "../kit/messages.js";
import { keep } from "../kit/render.js";
import { openResults } from "../night/table.js";
import { openOwnerLink, openSharedScreenHelp, openTransfer } from "../people/devices.js";
import { openPeople } from "../people/people.js";
import { endGame, finishNow } from "../play/stopping.js";
import { openInvite } from "./invite.js";
import { askToDelete, askToLeave } from "./leaving.js";
import { openLiveDialog } from "./live.js";
import { settingRows } from "./settings.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/** @param {Session} session */
export function openMenu(session) {
  openLiveDialog(session, { title: t("menu.title") }, (now, close) => [
    now.isHost && now.phase === "playing" && gameTools(session, now, close),
    h(
      "div.shell-menu-grid",
      null,
      menuButton("people", t("people.title"), () => openPeople(session)),
      menuButton("qr", t("invite.title"), () => openInvite(session)),
      menuButton("tv", t("tv.title"), () => openSharedScreenHelp(session)),
      menuButton("phone", t("transfer.title"), () => openTransfer(session)),
      now.room.night.has_results &&
        menuButton("trophy", t("night.all_results"), () => openResults(session)),
      now.me?.owner && menuButton("crown", t("owner.title"), () => openOwnerLink(session)),
    ),
    now.isHost && roomTools(session, now),
    h("h3.shell-section", null, t("menu.device")),
    keep("preferences", preferenceRows),
    h(
      "div.shell-menu-grid",
      null,
      h("a.button.shell-menu-button", { href: "./" }, icon("home"), t("menu.home")),
      menuButton("leave", t("menu.leave"), () => askToLeave(session)),
    ),
    keeping(session, now),
  ]);
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 * @param {() => void} close
 */
function gameTools(session, { room: { paused } }, close) {
  const pause = () => {
    session.send({ type: "pause", paused: !paused });
    close();
  };
  return h(
    "div.shell-game-tools",
    null,
    paused
      ? menuButton("play", t("host.resume"), pause)
      : menuButton("pause", t("host.pause"), pause),
    menuButton("flag", t("host.finish"), async () => (await finishNow(session)) && close()),
    menuButton("stop", t("host.end"), () => endGame(session)),
  );
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function roomTools(session, now) {
  const lock = switchRow({
    label: t("host.lock"),
    hint: t("host.lock_hint"),
    value: now.room.locked,
    onChange: (locked) => session.send({ type: "lock", locked }),
  });
  return [
    h("h3.shell-section", null, t("menu.host")),
    h("div.shell-rows", null, lock, settingRows(session, now)),
  ];
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function keeping({ admission }, { room, me }) {
  const date = new Date(room.kept_until_ms).toLocaleDateString(locale(), { dateStyle: "long" });
  const remove = { onclick: () => askToDelete(admission) };
  return h(
    "div.shell-keeping",
    null,
    h("p.soft", null, t("menu.kept_until", { date })),
    me?.owner && h("button.button.quiet", remove, icon("trash"), t("menu.delete")),
  );
}
