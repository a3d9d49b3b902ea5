// Who is in the room, whom the server has seated, and whom they wait for.

import { t } from "../kit/messages.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo } from "../protocol.d.ts" */

/**
 * Seated first, without anyone who has left or only asks to be someone.
 * @param {Snapshot} now
 */
export function presentMembers({ room }) {
  return room.members
    .filter(({ gone, claims }) => !gone && claims === null)
    .sort((a, b) => (a.seat ?? room.members.length) - (b.seat ?? room.members.length));
}

/**
 * Everyone is in one of these. The `unpaired` have no device, and so no seat.
 * @param {Snapshot} now
 */
export function nextLineUp(now) {
  /** @type {Record<"playing" | "sittingOut" | "unpaired" | "away" | "watching", MemberInfo[]>} */
  const lineUp = { playing: [], sittingOut: [], unpaired: [], away: [], watching: [] };
  for (const member of presentMembers(now)) {
    if (playsNext(member, now)) lineUp.playing.push(member);
    else if (now.room.next_out.includes(member.id)) lineUp.sittingOut.push(member);
    else if (now.room.away.includes(member.id) || !member.connected) lineUp.away.push(member);
    else lineUp[needsPartner(member) ? "unpaired" : "watching"].push(member);
  }
  return lineUp;
}

/** @param {MemberInfo} member */
export function needsPartner({ no_device, partner, out }) {
  return no_device && !partner && !out;
}

/**
 * The others who share a member's seat in each new game.
 * @type {(member: MemberInfo, now: Snapshot) => MemberInfo[]}
 */
export function partnersOf({ id, partner }, { room }) {
  const holder = partner ?? id;
  return room.members.filter((other) => other.id !== id && (other.partner ?? other.id) === holder);
}

/** @type {(member: MemberInfo, now: Snapshot) => boolean} */
export const isPlaying = ({ seat }, { phase }) => phase === "playing" && seat !== null;

/**
 * During a game this is about that game, and otherwise about the next.
 * @type {(member: MemberInfo, now: Snapshot) => boolean}
 */
export function playsNext({ seat, playing_next }, { phase }) {
  return phase === "playing" ? seat !== null : !!playing_next;
}

/**
 * Whether this device may well be `member`'s new one: it has no seat, or goes by "Ann 2".
 * @type {(member: MemberInfo, now: Snapshot) => boolean}
 */
export function mayClaim(member, { me, phase }) {
  if (!me || me.owner || me.host || me.claims !== null) return false;
  if (member.bot || member.gone || member.id === me.id) return false;
  if (me.seat === null) return true;
  return phase !== "playing" && (!member.connected || me.name.startsWith(`${member.name} `));
}

/** Whether nobody but this host would be kept waiting. @param {Snapshot} now */
export function isAlone(now) {
  return now.isHost && presentMembers(now).filter(({ bot }) => !bot).length === 1;
}

/**
 * Whom the room waits for, in the words of `key` if they are here. The host is told nothing.
 * @param {Snapshot} now
 * @param {string} key
 */
export function awaitedHost({ host, isHost }, key) {
  if (isHost) return null;
  if (!host) return t("room.no_host");
  return t(host.connected ? key : "room.host_away", { name: host.name });
}
