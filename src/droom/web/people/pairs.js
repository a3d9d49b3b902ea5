// Who may share whose seat.

import { partnersOf, presentMembers } from "../room/line-up.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

const PEOPLE_A_SEAT = 3;

/**
 * Those who are here with a device, and have room beside them for this member.
 * @type {(member: MemberInfo, now: Snapshot) => MemberInfo[]}
 */
export function possiblePartners(member, now) {
  const isPlaying = now.phase === "playing" && member.seat !== null;
  if (isPlaying || member.bot || member.gone || partnersOf(member, now).length) return [];
  const holds = (/** @type {MemberInfo} */ { connected, no_device, bot, partner, out, host }) =>
    connected && !no_device && !bot && !partner && !out && !(host && now.room.host_reviews);
  return presentMembers(now).filter(
    (other) =>
      other.id !== member.id && holds(other) && partnersOf(other, now).length + 1 < PEOPLE_A_SEAT,
  );
}

/**
 * Whether this device may offer its own seat to someone who has none of their own to play on.
 * @type {(member: MemberInfo, now: Snapshot) => boolean}
 */
export function mayTakeIn(member, now) {
  return !!member.no_device && possiblePartners(member, now).some(({ id }) => id === now.member);
}
