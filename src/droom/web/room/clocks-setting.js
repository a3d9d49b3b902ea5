import { chooser, readout } from "../forms/controls.js";
import { t } from "../kit/messages.js";

/** @import { Control } from "../forms/controls.js" */
/** @import { Session } from "../net/session.js" */
/** @import { RoomInfo } from "../protocol.d.ts" */

/** @type {RoomInfo["clocks"][]} */
const CLOCKS = ["normal", "long", "longest", "off"];

/**
 * The setting that lengthens or turns off every clock of every game.
 * @param {Session} session
 * @returns {Control<RoomInfo["clocks"]>}
 */
export function clocksSetting(session) {
  const question = { label: t("clocks.label"), hint: () => t("clocks.hint") };
  const describe = (/** @type {RoomInfo["clocks"]} */ clocks) => t(`clocks.${clocks}`);
  if (!session.now.isHost) return readout(question, describe);
  return chooser(
    { ...question, onChange: (clocks) => session.send({ type: "set_clocks", clocks }) },
    CLOCKS.map((value) => ({ value, label: describe(value) })),
  );
}
