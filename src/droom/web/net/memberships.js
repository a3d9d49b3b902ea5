// The rooms that this browser belongs to, newest first.

import { recall, remember } from "../kit/storage.js";
import { requestDevice } from "./api.js";

/** @import { Admission } from "../protocol.d.ts" */
/** @import { Unsent } from "./commands.js" */

/**
 * How a room was when last seen.
 * @typedef {object} Visit
 * @property {string} game
 * @property {number} people
 * @property {boolean} isPrepared Whether it was set up for others, who may not have come yet.
 * @property {number} atMs
 * @property {number} handovers How many of its member's new devices this one knows of.
 */
/** @typedef {Admission & Partial<Visit>} Membership */

const ROOMS_KEPT = 20;
/** Counted apart, so that a week of games against bots does not push out the room with friends. */
const SOLO_ROOMS_KEPT = 5;

/** @returns {Membership[]} */
export function memberships() {
  return recall("rooms") ?? [];
}

/** Whether it was only a game against bots. @param {Membership} room */
export function isSolo({ people, isPrepared }) {
  return people === 1 && !isPrepared;
}

/** @param {string} code */
export function membershipOf(code) {
  return memberships().find((room) => room.code === code);
}

/**
 * From the page's storage, or from the server's cookie if the browser has cleared that.
 * @param {string} code
 */
export async function findToken(code) {
  const recalled = () => requestDevice({ code }, "GET").catch(() => null);
  return membershipOf(code)?.token ?? (await recalled())?.token ?? undefined;
}

/**
 * For a device that is passing to someone else. The cookie goes first, or it would bring all back.
 * @param {Admission} admission
 */
export async function forgetDevice({ code, token }) {
  await requestDevice({ code }, "DELETE");
  dropMembership(token);
  remember("name", null);
}

/** @param {Admission} admission */
export function keepMembership({ code, token }) {
  const known = membershipOf(code);
  const rooms = [{ ...known, code, token }, ...memberships().filter((room) => room.code !== code)];
  const surplus = [
    ...rooms.filter(isSolo).slice(SOLO_ROOMS_KEPT),
    ...rooms.filter((room) => !isSolo(room)).slice(ROOMS_KEPT),
  ];
  keepOnly(rooms.filter((room) => !surplus.includes(room)));
}

/**
 * @param {string} token
 * @param {Partial<Visit>} visit
 */
export function noteVisit(token, visit) {
  keepOnly(memberships().map((room) => (room.token === token ? { ...room, ...visit } : room)));
}

/**
 * Forget by token, since another tab may already hold a newer one for the same room.
 * @param {string} token
 */
export function dropMembership(token) {
  keepOnly(memberships().filter((room) => room.token !== token));
}

/** @param {Membership[]} rooms */
function keepOnly(rooms) {
  const gone = memberships().filter(({ token }) => !rooms.some((room) => room.token === token));
  for (const { token } of gone) keepUnsentMoves(token, []);
  remember("rooms", rooms);
}

/**
 * The moves that a member made on this device and that the server has not answered.
 * @param {string} token
 * @returns {Unsent[]}
 */
export function unsentMoves(token) {
  return recall(`unsent.${token}`) ?? [];
}

/**
 * @param {string} token
 * @param {Unsent[]} moves
 */
export function keepUnsentMoves(token, moves) {
  remember(`unsent.${token}`, moves.length ? moves : null);
}

/**
 * What lets a shared screen back into the locked room that it was watching.
 * @param {string} code
 * @returns {string | undefined}
 */
export function watchTokenFor(code) {
  return recall("watching")?.[code];
}

/** @param {Admission} admission */
export function keepWatchToken({ code, token }) {
  if (token !== watchTokenFor(code)) remember("watching", { [code]: token });
}

/**
 * Whether another page has taken this member's one socket, and only for a moment.
 * @param {string} token
 */
export function isBorrowed(token) {
  return recall("borrowed") === token;
}

/** @param {string | null} token */
export function noteBorrowed(token) {
  remember("borrowed", token);
}
