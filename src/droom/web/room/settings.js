import { choiceRow, readoutRow } from "../forms/rows.js";
import { t } from "../kit/messages.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { RoomInfo } from "../protocol.d.ts" */

/** @type {RoomInfo["clocks"][]} */
const CLOCKS = ["normal", "long", "longest", "off"];

/**
 * The setting that lengthens or turns off every clock of every game.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function clocksRow(session, { room, isHost }) {
  const caption = { label: t("clocks.label"), hint: t("clocks.hint") };
  if (!isHost) return readoutRow(caption, t(`clocks.${room.clocks}`));
  return choiceRow(
    {
      ...caption,
      value: room.clocks,
      onChange: (clocks) => session.send({ type: "set_clocks", clocks }),
    },
    CLOCKS.map((value) => ({ value, label: t(`clocks.${value}`) })),
  );
}
