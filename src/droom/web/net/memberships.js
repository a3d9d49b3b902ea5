// The rooms that this browser belongs to, newest first.

import { recall, remember } from "../kit/storage.js";

/** @import { Admission } from "../protocol.d.ts" */
/** @import { Unsent } from "./commands.js" */

const ROOMS_KEPT = 20;

/** @returns {Admission[]} */
export function memberships() {
  return recall("rooms") ?? [];
}

/** @param {string} code */
export function tokenFor(code) {
  return memberships().find((room) => room.code === code)?.token;
}

/** @param {Admission} admission */
export function keepMembership({ code, token }) {
  const others = memberships().filter((room) => room.code !== code);
  keepOnly([{ code, token }, ...others].slice(0, ROOMS_KEPT));
}

/**
 * Forget by token, since another tab may already hold a newer one for the same room.
 * @param {string} token
 */
export function dropMembership(token) {
  keepOnly(memberships().filter((room) => room.token !== token));
}

/** @param {Admission[]} rooms */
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
