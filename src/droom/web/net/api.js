// The server's HTTP routes. Each function throws `Refused`.

import { Refused } from "./refusal.js";

/** @import * as Wire from "../protocol.d.ts" */

const PATIENCE_MS = 20_000;

/**
 * @param {string} method
 * @param {string} path
 * @param {{ json?: object, file?: Blob, token?: string }} [parts]
 */
async function request(method, path, { json, file, token } = {}) {
  const headers = {
    ...(json && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const body = json ? JSON.stringify(json) : file;
  const signal = file ? null : AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`api/${path}`, { method, headers, body, signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  throw new Refused(answer?.error ?? { code: "offline" });
}

// Links are made from the address that this browser uses, which a proxy may hide from the server.
const home = () => new URLSearchParams({ home: document.baseURI });

/** @type {(room: Wire.NewRoom) => Promise<Wire.Admission>} */
export const createRoom = (json) => request("POST", "rooms", { json });

/** @type {(code: string, member: Wire.NewMember) => Promise<Wire.Admission>} */
export const joinRoom = (code, json) => request("POST", `rooms/${code}/members`, { json });

/** @type {(code: string) => Promise<Wire.RoomSummary>} */
export const fetchSummary = (code) => request("GET", `rooms/${code}`);

/** @type {(code: string) => Promise<Wire.Link>} */
export const fetchInvite = (code) => request("GET", `rooms/${code}/invite?${home()}`);

/** @type {(me: Wire.Admission) => Promise<Wire.Transfer>} */
export const createTransfer = ({ code, token }) =>
  request("POST", `rooms/${code}/transfers?${home()}`, { token });

/** @type {(me: Wire.Admission, method: "GET" | "PUT" | "DELETE", file?: Blob) => Promise<Wire.Upload>} */
export const requestUpload = ({ code, token }, method, file) =>
  request(method, `rooms/${code}/upload`, { token, file });

/** @type {(me: Wire.Admission, after: number | null) => Promise<Wire.History>} */
export const fetchHistory = ({ code, token }, after) =>
  request("GET", `rooms/${code}/history${after === null ? "" : `?after=${after}`}`, { token });

/** @type {() => Promise<Wire.GameList>} */
export const fetchGames = () => request("GET", "games");
