// All that a page knows of its room at one moment.

import { formatList, t } from "../kit/messages.js";
import { jointName } from "../kit/players.js";

/** @import { MemberInfo, Patch, RoomInfo, Update } from "../protocol.d.ts" */
/** @import { Countdown, Player } from "../screen.d.ts" */

/**
 * An update, completed with what it left out.
 * @typedef {Update & {
 *   room: RoomInfo,
 *   me: MemberInfo | undefined,
 *   host: MemberInfo | undefined,
 *   isHost: boolean,
 *   players: Player[],
 *   countdown: Countdown | null,
 * }} Snapshot
 */

/**
 * @param {Update} update
 * @param {RoomInfo} lastRoom
 * @returns {Snapshot}
 */
export function complete(update, lastRoom) {
  /** @type {RoomInfo} */
  const room = update.room ?? (update.room_patch ?? []).reduce(patched, lastRoom);
  const me = room.members.find(({ id }) => id === update.member);
  const host = room.members.find((member) => member.host);
  const players = seatsOf(room.members).map(asPlayer);
  return { ...update, room, me, host, isHost: !!me?.host, players, countdown: countdown(update) };
}

/**
 * A copy with one value changed, since listeners compare a snapshot with the one before.
 * @param {any} whole
 * @param {Patch} patch
 * @returns {any}
 */
function patched(whole, { path: [step, ...path], value }) {
  if (step === undefined) return value;
  const part = { [step]: patched(whole[step], { path, value }) };
  return Array.isArray(whole) ? Object.assign([...whole], part) : { ...whole, ...part };
}

/**
 * Each seat's members, beginning with whoever holds its device.
 * @param {MemberInfo[]} members
 */
function seatsOf(members) {
  /** @type {MemberInfo[][]} */
  const seats = [];
  for (const member of [...members].sort(holderFirst)) {
    if (member.seat !== null) seats[member.seat] = [...(seats[member.seat] ?? []), member];
  }
  return seats;
}

/** @type {(one: MemberInfo, other: MemberInfo) => number} */
function holderFirst(one, other) {
  const rank = (/** @type {MemberInfo} */ { no_device, partner }) =>
    no_device ? 2 : Number(!!partner);
  return rank(one) - rank(other);
}

/**
 * @param {MemberInfo[]} seat
 * @returns {Player}
 */
function asPlayer(seat) {
  const named = seat.filter(({ removed }) => !removed);
  const { id, bot, stand_in } = named[0] ?? seat[0];
  const noDevice = seat.every(({ no_device }) => no_device);
  const holders = seat.filter(({ no_device }) => noDevice || !no_device);
  /** @type {(people: { name: string }[]) => string} */
  const title = (people) =>
    // A bot is one player, and "&" would give it a pair's verbs.
    stand_in
      ? t("player.stand_in", { name: formatList(people.map(({ name }) => name)) })
      : jointName(people);
  const aliases = named.map(({ name, alias }) => ({ name: alias ?? name }));
  return {
    member: id,
    name: named.length ? title(named) : t("player.removed"),
    people: bot ? [] : named.map(({ id: member, name }) => ({ member, name })),
    bot: bot ?? stand_in,
    connected: holders.some(({ connected }) => connected),
    gone: holders.every(({ gone }) => gone),
    noDevice,
    removed: !named.length,
    alias: named.some(({ alias }) => alias) ? title(aliases) : null,
  };
}

/**
 * @param {Update} update
 * @returns {Countdown | null}
 */
function countdown({ ms_left, ms_total, ms_held = 0, ticking }) {
  if (ms_left === null) return null;
  const endMs = performance.now() + ms_held + ms_left;
  const leftMs = () =>
    ticking ? Math.max(0, Math.min(ms_left, endMs - performance.now())) : ms_left;
  return { totalMs: ms_total ?? ms_left, leftMs, ticking };
}
