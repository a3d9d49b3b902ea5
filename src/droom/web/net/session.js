// This page's live knowledge of one room, and its way of acting on it.

import { games } from "../kit/games.js";
import { toast } from "../kit/notices.js";
import { fetchGames } from "./api.js";
import { CommandQueue } from "./commands.js";
import { Refused } from "./refusal.js";
import { RoomSocket } from "./socket.js";

/** @import { Admission, MemberInfo, Reacted, RoomInfo, ServerMessage, Update } from "../protocol.d.ts" */
/** @import { Countdown, Player } from "../screen.d.ts" */
/** @import { Command } from "./commands.js" */
/** @import { Health } from "./socket.js" */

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
 * @typedef {object} News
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
  #news = new EventTarget();
  #commands = new CommandQueue((command) => this.#socket.send(command));
  #socket;
  /** @type {Refused | null} */
  #lastWord = null;

  /** @param {Admission} admission An empty token watches. */
  constructor(admission) {
    this.admission = admission;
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
  }

  /** Why a command is waiting to be sent again, if one is. */
  get heldBy() {
    return this.#commands.heldBy?.code;
  }

  /**
   * @template {keyof News} Topic
   * @param {Topic} topic
   * @param {(news: News[Topic]) => void} listener
   * @param {AbortSignal} [signal]
   */
  on(topic, listener, signal) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#news.addEventListener(topic, hear, { signal });
  }

  /**
   * Resolves false if the command was refused, after saying why.
   * @param {Command} command
   */
  async send(command) {
    const refusal = await this.#commands.push(command);
    if (refusal) toast(new Refused(refusal).message);
    return !refusal;
  }

  /** @param {string} id */
  sheet(id) {
    return this.#sheets.get(id) ?? [];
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
    this.now = complete(update, update.room ?? this.now.room);
    if (update.phase === "lobby") this.#sheets.clear();
    this.#commands.acknowledge(update.ack);
    this.#setHealth("online");
    this.#tell("update", this.now);
    if (returning) this.#reloadIfUpgraded();
  }

  /** A server that comes back as a newer release may send views that this page cannot draw. */
  async #reloadIfUpgraded() {
    const offered = await fetchGames().catch(() => null);
    if (!offered || offered.games[0]?.screen === games[0]?.screen) return;
    const reload = () => this.#commands.idle && location.reload();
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
   * @template {keyof News} Topic
   * @param {Topic} topic
   * @param {News[Topic]} detail
   */
  #tell(topic, detail) {
    this.#news.dispatchEvent(new CustomEvent(topic, { detail }));
  }
}

/**
 * @param {Update} update
 * @param {RoomInfo} room
 * @returns {Snapshot}
 */
function complete(update, room) {
  const me = room.members.find(({ id }) => id === update.member);
  const host = room.members.find((member) => member.host);
  const players = room.members
    .filter(({ seat }) => seat !== null)
    .sort((a, b) => Number(a.seat) - Number(b.seat))
    .map(asPlayer);
  return { ...update, room, me, host, isHost: !!me?.host, players, countdown: countdown(update) };
}

/**
 * @param {MemberInfo} member
 * @returns {Player}
 */
function asPlayer({ id, name, bot, stand_in, connected, gone }) {
  return { member: id, name, bot: bot ?? stand_in, connected, gone };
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
