// All that a page knows of its room at one moment.

import { t } from "../kit/messages.js";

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
  const players = room.members
    .filter(({ seat }) => seat !== null)
    .sort((a, b) => Number(a.seat) - Number(b.seat))
    .map(asPlayer);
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
 * @param {MemberInfo} member
 * @returns {Player}
 */
function asPlayer({ id, name, bot, stand_in, connected, gone, no_device, removed, alias }) {
  const marks = { noDevice: !!no_device, removed: !!removed, alias: alias ?? null };
  const shownName = removed ? t("player.removed") : name;
  return { member: id, name: shownName, bot: bot ?? stand_in, connected, gone, ...marks };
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
