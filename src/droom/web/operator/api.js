// The routes that the server's key opens. Each function throws `Refused`.

import { setAddress } from "../kit/back.js";
import { recall, remember } from "../kit/storage.js";
import { query, request } from "../net/api.js";

/** @import * as Wire from "../protocol.d.ts" */

/** Out of the address, where anyone who sees the screen could read it. */
export function takeKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given) remember("operator", given);
  setAddress("operator", { replace: true });
}

/** @type {(method: string, path: string) => Promise<any>} */
const ask = (method, path) => request(method, `operator${path}`, { token: recall("operator") });

/** @type {(home: string) => Promise<Wire.ServerStatus>} */
export const fetchStatus = (home) => ask("GET", query({ home }));

/** @type {(wanted: { limit: number, code: string }) => Promise<Wire.RoomList>} */
export const fetchRooms = (wanted) => ask("GET", `/rooms${query(wanted)}`);

/** @type {(code: string, home: string) => Promise<Wire.Link>} */
export const fetchOwnerLink = (code, home) =>
  ask("GET", `/rooms/${code}/owner-link${query({ home })}`);

export const deleteRoom = (/** @type {string} */ code) => ask("DELETE", `/rooms/${code}`);

export const share = (/** @type {boolean} */ on) => ask("PUT", `/sharing/${on ? "on" : "off"}`);

export const quit = () => ask("POST", "/quit");
