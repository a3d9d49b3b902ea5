// A room's socket that heals itself, and finds out why when it cannot.

import { FINAL_CLOSE, PROTOCOL } from "../limits.js";
import { fetchSummary } from "./api.js";
import { isBorrowed, keepWatchToken, noteBorrowed, watchTokenFor } from "./memberships.js";
import { asRefusal } from "./refusal.js";

/** @import { ClientMessage, ServerMessage } from "../protocol.d.ts" */

/** @typedef {"connecting" | "online" | "offline" | "blocked"} Health */

const QUIET_MS = 8000;
const ANSWER_MS = 8000;
const WAKING_ANSWER_MS = 2500;
const LENT_MS = 2000;
const EARLY_MS = 20_000;
const RETRY_MS = [300, 500, 800, 1500, 2500, 4000];

/**
 * Spread out, so that a server does not get every phone back at once.
 * @param {number} waitMs The mean.
 */
const jittered = (waitMs) => waitMs * (0.25 + Math.random() * 1.5);

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #sentAt = 0;
  #failures = 0;
  /** Sockets in a row that never opened although the room answered over HTTP. */
  #unexplained = 0;
  /** Apple's sockets have a record of failing on compressed frames. */
  #earlyDeaths = 0;
  #openedAt = -Infinity;
  #ended = false;

  /**
   * @param {{ code: string, token?: string }} admission Without a token, it is the shared screen.
   * @param {object} listener
   * @param {(message: ServerMessage) => void} listener.onMessage
   * @param {(health: Health) => void} listener.onHealth `blocked` means that only sockets fail.
   * @param {(reason: string) => void} listener.onEnd Nothing follows this.
   */
  constructor(admission, listener) {
    this.admission = admission;
    this.listener = listener;
    // When the Wi-Fi blinks, every phone in the room hears of it at the same moment.
    addEventListener("online", () => setTimeout(() => this.#wake(), jittered(RETRY_MS[0])));
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#open();
  }

  /** @param {ClientMessage} message Dropped while the socket is down. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#sentAt = performance.now();
    if (message.type !== "ping") this.#expectAnswer(ANSWER_MS);
  }

  #open() {
    const { code, token } = this.admission;
    if (token && isBorrowed(token)) noteBorrowed(null);
    const url = new URL(`api/rooms/${code}/socket`, document.baseURI);
    if (this.#earlyDeaths >= 2) url.search = "compress=0";
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#expectAnswer(ANSWER_MS);
    socket.onopen = () => {
      this.#unexplained = -1;
      this.#openedAt = performance.now();
      const watch_token = watchTokenFor(code);
      const screen = !token;
      this.send({ type: "hello", protocol: PROTOCOL, token, watch_token, screen, patches: true });
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "update") this.#failures = 0;
      if (message.watch_token) keepWatchToken({ code, token: message.watch_token });
      this.#schedule(() => this.#ping(ANSWER_MS), QUIET_MS);
      // On a slow line the server's own ping waits behind the drawings, too long to be answered.
      if (performance.now() - this.#sentAt > QUIET_MS) this.send({ type: "ping" });
      this.listener.onMessage(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (code !== FINAL_CLOSE) this.#lose();
      else if (reason === "replaced" && token && isBorrowed(token)) this.#lend();
      else this.#end(reason);
    };
  }

  close() {
    this.#end("closed");
  }

  /** The results page has the socket for one command. */
  #lend() {
    this.#discard();
    this.#schedule(() => this.#open(), LENT_MS);
    this.listener.onHealth("offline");
  }

  /** A socket that slept or changed network can look open and be dead. */
  #wake() {
    if (this.#ended) return;
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ping(WAKING_ANSWER_MS);
  }

  /** @param {number} patienceMs */
  #ping(patienceMs) {
    this.send({ type: "ping" });
    this.#expectAnswer(patienceMs);
  }

  /** @param {number} patienceMs */
  #expectAnswer(patienceMs) {
    this.#schedule(() => this.#lose(), patienceMs);
  }

  #lose() {
    if (performance.now() - this.#openedAt < EARLY_MS) this.#earlyDeaths++;
    this.#discard();
    const waitMs = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#schedule(() => this.#open(), jittered(waitMs));
    if (this.#unexplained < 2) this.listener.onHealth("offline");
    if (this.#failures > 1) this.#diagnose();
  }

  /** A failed socket tells a page nothing, so ask about the room over HTTP. */
  async #diagnose() {
    const refusal = await fetchSummary(this.admission.code).then(() => null, asRefusal);
    if (this.#ended || this.#failures === 0) return;
    if (refusal?.code === "room_not_found") return this.#end(refusal.code);
    // Once proves nothing: the server may have come back between the socket and the question.
    this.#unexplained = refusal ? 0 : this.#unexplained + 1;
    this.listener.onHealth(this.#unexplained < 2 ? "offline" : "blocked");
  }

  /** @param {string} reason */
  #end(reason) {
    this.#ended = true;
    this.#discard();
    clearTimeout(this.#timer);
    this.listener.onEnd(reason);
  }

  #discard() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#openedAt = -Infinity;
  }

  /**
   * @param {() => void} task Replaces whatever was scheduled.
   * @param {number} delayMs
   */
  #schedule(task, delayMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, delayMs);
  }
}
