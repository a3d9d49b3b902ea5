// One command in flight and the rest in line, so that none is lost or done twice.

/** @import { AnyCommand, Refusal } from "../protocol.d.ts" */

/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "id"> : never} WithoutId
 */
/** @typedef {WithoutId<AnyCommand>} Command */
/** @typedef {{ command: Command, id?: number }} Unsent It has an id once it may have arrived. */
/** @typedef {Pick<Refusal, "code"> & Partial<Refusal>} Reason */
/** @typedef {Unsent & { settle: (refusal: Reason | null) => void }} Entry */

const PASSING_REFUSALS = ["store_unavailable", "rate_limited"];
const RETRY_MS = 1000;
/** Several dice, drawn line by line with no server. */
export const LONGEST_LINE = 2000;

export class CommandQueue {
  /** @type {Entry[]} */
  #line = [];
  #lastId = 0;
  #connected = false;
  #paused = false;
  #sent = false;
  #retry = 0;
  /** The passing refusal that holds up the line. @type {Refusal | null} */
  heldBy = null;

  /**
   * @param {(command: AnyCommand) => void} transmit
   * @param {() => void} onChange Called when `unsent` has changed, before anything is transmitted.
   */
  constructor(transmit, onChange) {
    this.transmit = transmit;
    this.onChange = onChange;
  }

  /** @returns {readonly Unsent[]} */
  get unsent() {
    return this.#line;
  }

  /**
   * @param {Command} command
   * @param {number} [id] The one that it had before the page was reloaded.
   * @returns {Promise<Reason | null>} Null once it is accepted.
   */
  async push(command, id) {
    if (this.#line.length >= LONGEST_LINE) return { code: "offline" };
    this.#lastId = Math.max(this.#lastId, id ?? 0);
    return new Promise((settle) => {
      this.#line.push({ command, id, settle });
      this.onChange();
      this.#advance();
    });
  }

  /**
   * @param {number} ack From an update, which also shows that the socket works.
   * @param {boolean} paused Moves wait for the game to go on, and other commands pass them.
   */
  acknowledge(ack, paused) {
    this.#connected = true;
    this.#paused = paused;
    this.#lastId = Math.max(this.#lastId, ack);
    const first = this.#first;
    if (first?.id !== undefined && first.id <= ack) this.#finish(first, null);
    this.#advance();
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    const first = this.#first;
    // A message that the server could not read has no id, and can only be the one in flight.
    if (!first || !this.#sent || (refusal.id ?? first.id) !== first.id) return;
    const { type } = first.command;
    if (refusal.code === "paused" && type === "act") {
      first.id = undefined;
      this.#sent = false;
      this.onChange();
      this.#later(() => this.#advance());
    } else if (PASSING_REFUSALS.includes(refusal.code) && type !== "react") {
      // A late reaction is worth nothing, and must not hold up a move.
      this.heldBy = refusal;
      this.#later(() => this.#resend());
    } else {
      this.#finish(first, refusal);
      this.#advance();
    }
  }

  /** The socket is gone, so whatever was in flight goes again under the same id. */
  suspend() {
    this.#connected = false;
    this.#resend();
  }

  /** Drop what waits, because this page now speaks for another member. */
  forget() {
    for (const entry of [...this.#line]) this.#finish(entry, null);
  }

  /** The command in flight, or else the next to go. */
  get #first() {
    return (
      this.#line.find(({ id }) => id !== undefined) ??
      this.#line.find(({ command }) => !this.#paused || command.type !== "act")
    );
  }

  /** @param {() => void} task */
  #later(task) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(task, RETRY_MS);
  }

  #resend() {
    clearTimeout(this.#retry);
    this.#sent = false;
    this.#advance();
  }

  /**
   * @param {Entry} entry
   * @param {Reason | null} refusal
   */
  #finish(entry, refusal) {
    clearTimeout(this.#retry);
    this.#sent = false;
    this.heldBy = null;
    this.#line.splice(this.#line.indexOf(entry), 1);
    this.onChange();
    entry.settle(refusal);
  }

  #advance() {
    const first = this.#first;
    if (!first || this.#sent || !this.#connected) return;
    first.id ??= ++this.#lastId;
    this.#sent = true;
    this.onChange();
    this.transmit(/** @type {AnyCommand} */ ({ ...first.command, id: first.id }));
  }
}
