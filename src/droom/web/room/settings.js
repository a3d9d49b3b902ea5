// The room's own settings, which hold for every game.

import { choiceRow, readoutRow, switchRow } from "../forms/rows.js";
import { language, t } from "../kit/messages.js";
import { onDemand } from "../page.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { RoomInfo } from "../protocol.d.ts" */

/** @type {RoomInfo["clocks"][]} */
const CLOCKS = ["normal", "long", "longest", "off"];

/**
 * Those who cannot change a setting see it only if it is not the usual one.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function settingRows(session, now) {
  return [clocksRow(session, now), familySafeRow(session, now)];
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function clocksRow(session, { room, isHost }) {
  const caption = { label: t("clocks.label"), hint: t("clocks.hint") };
  if (!isHost) return room.clocks !== "normal" && readoutRow(caption, t(`clocks.${room.clocks}`));
  return choiceRow(
    {
      ...caption,
      value: room.clocks,
      onChange: (clocks) => session.send({ type: "set_clocks", clocks }),
    },
    CLOCKS.map((value) => ({ value, label: t(`clocks.${value}`) })),
  );
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
export function familySafeRow(session, { room, me }) {
  const caption = { label: t("safe.label"), hint: t("safe.hint") };
  if (!me?.owner) return room.family_safe && readoutRow(caption, t("options.on"));
  const onChange = (/** @type {boolean} */ on) => setFamilySafe(session, on);
  return switchRow({ ...caption, value: room.family_safe, onChange });
}

/**
 * @param {Session} session
 * @param {boolean} on
 */
async function setFamilySafe(session, on) {
  const isSet = await session.send({ type: "set_family_safe", on, language: language() });
  if (isSet && on)
    onDemand(import("../people/devices.js"), (devices) => devices.openOwnerLink(session));
}
