// Who is in the room, and who of them plays.

import { gameInfo } from "../kit/games.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { MemberInfo, RoomInfo } from "../protocol.d.ts" */

/**
 * Seated first, without anyone who has left or only asks for a seat.
 * @param {Snapshot} now
 */
export function presentMembers({ room }) {
  return room.members
    .filter(({ gone, claims }) => !gone && claims === null)
    .sort((a, b) => (a.seat ?? room.members.length) - (b.seat ?? room.members.length));
}

/**
 * The next game's people as a start will seat them, which may differ from the seats that they hold.
 * @param {Snapshot} now
 */
export function nextLineUp(now) {
  const { next_out, max_seats } = now.room;
  const present = presentMembers(now);
  const keen = present.filter((member) => wantsSeat(member, now.room));
  const people = keen.filter(({ id, bot }) => !bot && !next_out.includes(id));
  const bots = keen.filter(({ bot }) => bot).slice(0, max_seats - people.length);
  return {
    playing: [...people, ...bots],
    sittingOut: keen.filter(({ id }) => next_out.includes(id)),
    watching: present.filter((member) => !wantsSeat(member, now.room)),
  };
}

/** @type {(member: MemberInfo, room: RoomInfo) => boolean} */
export const wantsSeat = ({ out, host }, room) => !out && !(host && hostReviews(room));

/**
 * Whether the host sees what is drawn and typed before the others, and so cannot play.
 * @param {RoomInfo} room
 */
export function hostReviews({ family_safe, game }) {
  return family_safe && gameInfo(game).user_content === "reviewed";
}

/** @type {(member: MemberInfo, now: Snapshot) => boolean} */
export function isWatching(member, { phase, room }) {
  return phase === "playing" ? member.seat === null : !wantsSeat(member, room);
}

/**
 * Whether this device may well be `member`'s new one: it has no seat, or goes by "Ann 2".
 * @type {(member: MemberInfo, now: Snapshot) => boolean}
 */
export function mayClaim(member, { me, phase }) {
  if (!me || me.owner || me.host || me.id === member.id) return false;
  if (member.bot || member.gone || member.seat === null) return false;
  if (me.seat === null) return true;
  return phase !== "playing" && (!member.connected || me.name.startsWith(`${member.name} `));
}

/** Whether nobody but this host would be kept waiting. @param {Snapshot} now */
export function isAlone(now) {
  return now.isHost && presentMembers(now).filter(({ bot }) => !bot).length === 1;
}
