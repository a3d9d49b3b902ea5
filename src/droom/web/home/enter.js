import { setAddress } from "../kit/back.js";
import { loadRoom } from "../loading.js";
import { keepMembership } from "../net/memberships.js";
import { onDemand } from "../page.js";

/**
 * Go into a room, from the home page or from the room's own address.
 * @param {import("../protocol.d.ts").Admission} admission
 */
export function enterRoom(admission) {
  // Kept first, so that if the room's files fail to come, a reload finds the seat.
  keepMembership(admission);
  const isFromHome = location.pathname === new URL(document.baseURI).pathname;
  setAddress(admission.code, { replace: !isFromHome });
  return onDemand(loadRoom(), ({ showRoom }) => showRoom(admission));
}
