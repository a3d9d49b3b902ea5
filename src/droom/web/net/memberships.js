// The rooms that this browser belongs to, newest first.

import { recall, remember } from "../kit/storage.js";

/** @import { Admission } from "../protocol.d.ts" */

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
  remember("rooms", [{ code, token }, ...others].slice(0, ROOMS_KEPT));
}

/**
 * Forget by token, since another tab may already hold a newer one for the same room.
 * @param {string} token
 */
export function dropMembership(token) {
  remember(
    "rooms",
    memberships().filter((room) => room.token !== token),
  );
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
