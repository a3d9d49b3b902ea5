// Who may share whose seat.

import { PEOPLE_A_SEAT } from "../limits.js";
import { isPlaying, partnersOf, presentMembers } from "../room/line-up.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/**
 * Those who are here with a device, and have room beside them for this member.
 * @type {(member: MemberInfo, now: Snapshot) => MemberInfo[]}
 */
export function possiblePartners(member, now) {
  return presentMembers(now).filter((holder) => mayShare(member, holder, now));
}

/**
 * Whether this device may offer its own seat to someone who has no device.
 * @type {(member: MemberInfo, now: Snapshot) => boolean}
 */
export function mayTakeIn(member, now) {
  return !!member.no_device && now.me?.claims === null && mayShare(member, now.me, now);
}

/** @type {(member: MemberInfo, holder: MemberInfo, now: Snapshot) => boolean} */
function mayShare(member, holder, now) {
  const isFree = !isPlaying(member, now) && !member.bot && !partnersOf(member, now).length;
  const hasDevice = holder.connected && !holder.no_device && !holder.bot;
  const plays = !holder.out && !(holder.host && now.room.host_reviews);
  const hasRoom = !holder.partner && partnersOf(holder, now).length + 1 < PEOPLE_A_SEAT;
  return member.id !== holder.id && isFree && hasDevice && plays && hasRoom;
}
