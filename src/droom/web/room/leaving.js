// The ways out of a room, and what a page says once it is out.

import { waitUntilInUse } from "../home/lost.js";
import { confirmChoice } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { deleteRoom, joinRoom } from "../net/api.js";
import { dropMembership, forgetDevice } from "../net/memberships.js";
import { reloadButton, sayWhyNot, showMessage } from "../page.js";

/** @import { Refused } from "../net/refusal.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Admission } from "../protocol.d.ts" */

const MEMBERSHIP_ENDS = ["removed", "moved", "bad_token", "room_not_found"];

/** @param {Session} session */
export async function askToLeave(session) {
  const { phase, seat, me, room } = session.now;
  const heir = room.members.find(({ id }) => id === room.heir);
  const text = [
    me?.owner && (heir ? t("menu.leave_owner", { name: heir.name }) : t("menu.leave_no_heir")),
    phase === "playing" && seat !== null && t("menu.leave_seated"),
    t("menu.leave_text"),
    room.locked && (heir || !me?.owner) && t("menu.leave_locked"),
  ];
  const question = { title: t("menu.leave_title"), text: text.filter(Boolean).join(" ") };
  if (await confirmChoice({ ...question, confirm: t("menu.leave") }))
    session.send({ type: "leave" });
}

/** @param {Admission} admission */
export async function askToDelete(admission) {
  const question = { title: t("menu.delete_title", admission), text: t("menu.delete_text") };
  if (await confirmChoice({ ...question, confirm: t("menu.delete") }))
    await deleteRoom(admission).catch(sayWhyNot);
}

/**
 * @param {Session} session
 * @param {Refused} reason
 */
export function explainEnd({ admission, now }, { code, message }) {
  const again = reloadButton(t("ended.join_again"));
  const wasAsking = now?.me?.claims != null;
  if (MEMBERSHIP_ENDS.includes(code) || (wasAsking && code === "left"))
    dropMembership(admission.token);
  if (code === "left" && now) location.assign(wasAsking ? admission.code : "./");
  else if (code === "left") offerReturn(admission);
  else if (code === "replaced")
    showMessage(t("ended.replaced"), message, reloadButton(t("ended.play_here")));
  else if (code === "moved") showMessage(t("ended.moved"), message);
  else if (code === "room_not_found") showMessage(t("ended.gone"), t("ended.gone_text"));
  else if (code === "removed" && wasAsking) showMessage(t("ended.out"), t("claim.denied"), again);
  else if (code === "removed") showMessage(t("ended.out"), message);
  else if (code === "bad_token") showMessage(t("ended.out"), message, again);
  else if (code === "room_not_in_use") waitUntilInUse(admission.code);
  else showMessage(t("ended.trouble"), message, reloadButton(t("ended.retry")));
}

/**
 * It asks, because the phone may have been handed to someone else.
 * @param {Admission} admission
 */
function offerReturn({ code, token }) {
  const comeBack = () => joinRoom(code, {}, token).then(() => location.reload(), sayWhyNot);
  const startAfresh = () => forgetDevice({ code, token }).then(() => location.reload(), sayWhyNot);
  showMessage(t("ended.left", { code }), t("ended.left_text"), [
    h("button.button.primary.large", { onclick: comeBack }, icon("undo"), t("ended.come_back")),
    h("button.button", { onclick: startAfresh }, icon("person"), t("ended.someone_else")),
  ]);
}
