// The server's HTTP routes. Each function throws `Refused`.

import { Refused } from "./refusal.js";

/** @import * as Wire from "../protocol.d.ts" */

const PATIENCE_MS = 20_000;
const MOST_TRIES = 12;
const RETRY_MS = 300;

/**
 * @param {string} method
 * @param {string} path
 * @param {{ json?: object, file?: Blob, token?: string }} [parts]
 */
export async function request(method, path, { json, file, token } = {}) {
  const headers = {
    ...(json && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const body = json ? JSON.stringify(json) : file;
  const signal = file ? null : AbortSignal.timeout(PATIENCE_MS);
  for (let tries = 1; ; tries++) {
    const response = await fetch(`api/${path}`, { method, headers, body, signal }).catch(
      () => null,
    );
    const answer = await response?.json().catch(() => null);
    if (response?.ok) return answer;
    // The server gives a reason. Without one, a busy tunnel has refused, and nothing was done.
    if (response?.status !== 429 || answer?.error || tries === MOST_TRIES) {
      throw new Refused(answer?.error ?? { code: "offline" }, answer?.error && response?.status);
    }
    await new Promise((wake) => setTimeout(wake, Math.random() * tries * RETRY_MS));
  }
}

/**
 * A query string, without the values that are not given.
 * @param {Record<string, string | number | null | undefined>} values
 */
export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value != null);
  return given.length ? `?${new URLSearchParams(/** @type {string[][]} */ (given))}` : "";
}

// Links are made from the address that this browser uses, which a proxy may hide from the server.
const from = (home = document.baseURI) => query({ home });

/** @type {(room: Wire.NewRoom) => Promise<Wire.Admission>} */
export const createRoom = (json) => request("POST", "rooms", { json });

/** @type {(code: string, member: Wire.NewMember, token?: string) => Promise<Wire.Admission>} */
export const joinRoom = (code, json, token) =>
  request("POST", `rooms/${code}/members`, { json, token });

/** @type {(me: Wire.Admission) => Promise<unknown>} */
export const deleteRoom = ({ code, token }) => request("DELETE", `rooms/${code}`, { token });

/** @type {(me: { code: string, token?: string }, method: "GET" | "PUT" | "DELETE") => Promise<Wire.Remembered | null>} */
export const requestDevice = ({ code, token }, method) =>
  request(method, `rooms/${code}/device`, { token });

/** @type {(code: string) => Promise<Wire.RoomSummary>} */
export const fetchSummary = (code) => request("GET", `rooms/${code}`);

/** @type {(code: string, home?: string) => Promise<Wire.Link>} */
export const fetchInvite = (code, home) => request("GET", `rooms/${code}/invite${from(home)}`);

/** @type {(me: Wire.Admission, home?: string) => Promise<Wire.Transfer>} */
export const createTransfer = ({ code, token }, home) =>
  request("POST", `rooms/${code}/transfers${from(home)}`, { token });

/** @type {(me: Wire.Admission, home?: string) => Promise<Wire.Link>} */
export const createOwnerLink = ({ code, token }, home) =>
  request("POST", `rooms/${code}/owner-link${from(home)}`, { token });

/** @type {(me: Wire.Admission, method: "GET" | "PUT" | "POST" | "DELETE", file?: Blob, choices?: Record<string, string | number | null>) => Promise<Wire.Upload>} */
export const requestUpload = ({ code, token }, method, file, choices = {}) =>
  request(method, `rooms/${code}/upload${query(choices)}`, { token, file });

/** @type {(me: Wire.Admission, page: { after?: number | null, match?: number, part?: number | null }) => Promise<Wire.History>} */
export const fetchHistory = ({ code, token }, page) =>
  request("GET", `rooms/${code}/history${query(page)}`, { token });

/** @type {(me: Wire.Admission, night?: number | null) => Promise<Wire.Results>} */
export const fetchResults = ({ code, token }, night) =>
  request("GET", `rooms/${code}/results${query({ night })}`, { token });

/** @type {(me: Wire.Admission, match: number, part?: number | null) => Promise<Wire.FinalPosition>} */
export const fetchFinalPosition = ({ code, token }, match, part) =>
  request("GET", `rooms/${code}/results/${match}${query({ part })}`, { token });

/** @type {(me: Wire.Admission, home?: string) => Promise<Wire.Link>} */
export const fetchResultsLink = ({ code, token }, home) =>
  request("GET", `rooms/${code}/results-link${from(home)}`, { token });

/** @type {(me: Wire.Admission) => Promise<unknown>} */
export const endResultsLink = ({ code, token }) =>
  request("DELETE", `rooms/${code}/results-link`, { token });

/** @type {(me: Wire.Admission, game: { match?: number, part?: number | null }) => Promise<Wire.Shown>} */
export const fetchShown = ({ code, token }, game) =>
  request("GET", `rooms/${code}/shown${query(game)}`, { token });

/** @type {() => Promise<Wire.GameList>} */
export const fetchGames = () => request("GET", "games");
