// The host's two ways to stop a game early: with places, or with none.

import { confirmChoice, pick } from "../kit/dialog.js";
import { t } from "../kit/messages.js";

/** @import { Session } from "../net/session.js" */

/**
 * The screen on show says here which part of its game could be finished by itself, and its mood.
 * @type {{
 *   part?: () => import("../screen.d.ts").Finishing | null | undefined,
 *   mood?: () => import("../screen.d.ts").Mood,
 * }}
 */
export const onShow = {};

/**
 * Resolves false if the host thinks better of it.
 * @param {Session} session
 */
export async function finishNow(session) {
  const title = t("host.finish_title");
  const text = t("host.finish_text");
  const finish = () => session.send({ type: "finish" });
  const part = onShow.part?.();
  const confirm = part?.whole ?? t("host.finish");
  if (part?.part === undefined) return (await confirmChoice({ title, text, confirm })) && finish();
  const choices = [
    { label: part.part, value: part.finish },
    { label: part.whole, value: finish, className: "danger" },
    { label: t("dialog.cancel"), value: null, className: "quiet" },
  ];
  const chosen = await pick({ title, body: text, choices });
  chosen?.();
  return !!chosen;
}

/** @param {Session} session */
export async function endGame(session) {
  const question = { title: t("host.end_title"), text: t("host.end_text"), confirm: t("host.end") };
  if (await confirmChoice(question)) session.send({ type: "end" });
}
