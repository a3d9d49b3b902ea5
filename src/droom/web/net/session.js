// This page's live knowledge of one room, and its way of acting on it.

import { shareOutAvatars } from "../kit/avatar.js";
import { games } from "../kit/games.js";
import { toast } from "../kit/notices.js";
import { fetchGames } from "./api.js";
import { CommandQueue } from "./commands.js";
import { keepUnsentMoves, noteVisit, unsentMoves } from "./memberships.js";
import { Refused } from "./refusal.js";
import { complete } from "./snapshot.js";
import { RoomSocket } from "./socket.js";

/** @import { Act, Admission, Reacted, RoomInfo, ServerMessage, Update } from "../protocol.d.ts" */
/** @import { Command } from "./commands.js" */
/** @import { Health } from "./socket.js" */

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/**
 * @typedef {object} Topics
 * @property {Snapshot} update
 * @property {Reacted} reaction
 * @property {undefined} health Read `health` and `heldBy`.
 * @property {Refused} end
 */

export class Session {
  /** Unset until the first update. @type {Snapshot} */
  // @ts-expect-error: all that reads it is built in answer to an update.
  now = undefined;
  /** @type {Health} */
  health = "connecting";
  /** @type {Map<string, any[]>} */
  #sheets = new Map();
  #topics = new EventTarget();
  /** Resolves with the first update. */
  opened = new Promise((resolve) =>
    this.#topics.addEventListener("update", resolve, { once: true }),
  );
  #commands = new CommandQueue(
    (command) => this.#socket.send(command),
    () => keepUnsentMoves(this.admission.token, this.#moves),
  );
  /** The prompt that was open before a pause. @type {number | null} */
  #prompt = null;
  #socket;
  /** @type {Refused | null} */
  #lastWord = null;

  /** @param {Admission} admission The shared screen has an empty token. */
  constructor(admission) {
    this.admission = admission;
    this.isScreen = !admission.token;
    /** @type {"player" | "tv"} */
    this.mode = this.isScreen ? "tv" : "player";
    this.#socket = new RoomSocket(
      { code: admission.code, token: admission.token || undefined },
      {
        onMessage: (message) => this.#receive(message),
        onHealth: (health) => this.#setHealth(health),
        onEnd: (code) => {
          this.#tell("end", this.#lastWord?.code === code ? this.#lastWord : new Refused({ code }));
        },
      },
    );
    for (const { command, id } of unsentMoves(admission.token)) this.#queue(command, id);
  }

  /** Only these outlast the page, since a move names its prompt and so cannot land too late. */
  get #moves() {
    return this.#commands.unsent.filter(({ command }) => command.type === "act");
  }

  /** @returns {import("../screen.d.ts").Viewer} */
  get viewer() {
    return { host: this.now.isHost, screen: this.isScreen };
  }

  /** Why a command is waiting to be sent again, if one is. */
  get heldBy() {
    return this.#commands.heldBy?.code;
  }

  /**
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {(detail: Topics[Topic]) => void} listener
   * @param {AbortSignal} [signal]
   */
  on(topic, listener, signal) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#topics.addEventListener(topic, hear, { signal });
  }

  /**
   * Resolves false if the command was refused, after saying why.
   * @param {Command} command
   */
  send = (command) => this.#queue(command);

  /**
   * Send a move in answer to the update on show. One that meets a pause waits for its end.
   * @param {object} action
   */
  act(action) {
    return this.send({ type: "act", prompt: this.#prompt, action });
  }

  /**
   * The moves that `now` does not show yet, oldest first, those from before a reload included.
   * @returns {any[]}
   */
  unsent() {
    return this.#moves.map(({ command }) => /** @type {Act} */ (command).action);
  }

  close() {
    this.#socket.close();
  }

  /** @param {string} id */
  sheet = (id) => this.#sheets.get(id) ?? [];

  /**
   * @param {Command} command
   * @param {number} [id]
   */
  async #queue(command, id) {
    const refusal = await this.#commands.push(command, id);
    if (refusal) toast(new Refused(refusal).message);
    return !refusal;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "update") this.#update(message);
    else if (message.type === "reacted") this.#tell("reaction", message);
    else if (message.type === "closed") this.#lastWord = new Refused(message);
    else if (message.type === "sheet") {
      const kept = this.sheet(message.id).slice(0, message.start);
      this.#sheets.set(message.id, kept.concat(message.entries));
    } else if (message.type === "refused") {
      this.#lastWord = new Refused(message);
      this.#commands.refuse(message);
      this.#tell("health", undefined);
    }
  }

  /** @param {Update} update */
  #update(update) {
    const returning = this.now && this.health !== "online";
    if (this.now && this.now.member !== update.member) this.#commands.forget();
    const lastRoom = this.now?.room;
    this.now = complete(update, lastRoom);
    if (this.now.room !== lastRoom) this.#noteRoom(this.now.room);
    const { paused } = this.now.room;
    if (!paused) this.#prompt = update.prompt;
    if (update.phase === "lobby") this.#dropSheets();
    this.#commands.acknowledge(update.ack, paused);
    this.#setHealth("online");
    this.#tell("update", this.now);
    if (returning) this.#reloadIfUpgraded();
  }

  /** With no game, only the host's desk has a use for any. */
  #dropSheets() {
    const wanted = new Set(this.now.room.review?.map(({ sheet }) => sheet));
    for (const id of this.#sheets.keys()) if (!wanted.has(id)) this.#sheets.delete(id);
  }

  /** @param {RoomInfo} room */
  #noteRoom({ game, members, match, uploads, family_safe }) {
    shareOutAvatars(members);
    const people = members.filter(
      ({ bot, gone, claims }) => !bot && !gone && claims === null,
    ).length;
    const isPrepared = !match || family_safe || Object.keys(uploads).length > 0;
    noteVisit(this.admission.token, { game, people, isPrepared, atMs: Date.now() });
  }

  /** A server that comes back as a newer release may send views that this page cannot draw. */
  async #reloadIfUpgraded() {
    const offered = await fetchGames().catch(() => null);
    if (!offered || offered.games[0]?.screen === games[0]?.screen) return;
    const reload = () => !this.#commands.unsent.length && location.reload();
    this.on("update", reload);
    reload();
  }

  /** @param {Health} health */
  #setHealth(health) {
    if (health !== "online") this.#commands.suspend();
    this.health = health;
    this.#tell("health", undefined);
  }

  /**
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {Topics[Topic]} detail
   */
  #tell(topic, detail) {
    this.#topics.dispatchEvent(new CustomEvent(topic, { detail }));
  }
}
