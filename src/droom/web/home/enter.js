import { setAddress } from "../kit/back.js";
import { showRoom } from "../room/room.js";

/** @import { Command } from "../net/commands.js" */
/** @import { Admission } from "../protocol.d.ts" */

/**
 * Go into a room, from the home page or from the room's own address.
 * @param {Admission} admission
 * @param {Command[]} [opening]
 */
export function enterRoom(admission, opening) {
  const isFromHome = location.pathname === new URL(document.baseURI).pathname;
  setAddress(admission.code, { replace: !isFromHome });
  showRoom(admission, opening);
}
