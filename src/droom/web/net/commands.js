// One command in flight and the rest in line, so that none is lost or done twice.

/** @import { AnyCommand, Refusal } from "../protocol.d.ts" */

/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "id"> : never} WithoutId
 */
/** @typedef {WithoutId<AnyCommand>} Command */

const PASSING_REFUSALS = ["store_unavailable", "rate_limited"];
const RETRY_MS = 1000;

export class CommandQueue {
  /** @type {{ command: Command, id?: number, settle: (refusal: Refusal | null) => void }[]} */
  #line = [];
  #lastId = 0;
  #connected = false;
  #sent = false;
  #retry = 0;
  /** The passing refusal that holds up the line. @type {Refusal | null} */
  heldBy = null;

  /** @param {(command: AnyCommand) => void} transmit */
  constructor(transmit) {
    this.transmit = transmit;
  }

  get idle() {
    return this.#line.length === 0;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Refusal | null>} Null once it is accepted.
   */
  push(command) {
    return new Promise((settle) => {
      this.#line.push({ command, settle });
      this.#advance();
    });
  }

  /** @param {number} ack From an update, which also shows that the socket works. */
  acknowledge(ack) {
    this.#connected = true;
    this.#lastId = Math.max(this.#lastId, ack);
    if ((this.#line[0]?.id ?? Infinity) <= ack) this.#finish(null);
    this.#advance();
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    const first = this.#line[0];
    // A message that the server could not read has no id, and can only be the one in flight.
    if (!this.#sent || (refusal.id ?? first.id) !== first.id) return;
    // A late reaction is worth nothing, and must not hold up a move.
    if (PASSING_REFUSALS.includes(refusal.code) && first.command.type !== "react") {
      this.heldBy = refusal;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#resend(), RETRY_MS);
    } else {
      this.#finish(refusal);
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
    while (!this.idle) this.#finish(null);
  }

  #resend() {
    clearTimeout(this.#retry);
    this.#sent = false;
    this.#advance();
  }

  /** @param {Refusal | null} refusal */
  #finish(refusal) {
    clearTimeout(this.#retry);
    this.#sent = false;
    this.heldBy = null;
    this.#line.shift()?.settle(refusal);
  }

  #advance() {
    const first = this.#line[0];
    if (!first || this.#sent || !this.#connected) return;
    first.id ??= ++this.#lastId;
    this.#sent = true;
    this.transmit(/** @type {AnyCommand} */ ({ ...first.command, id: first.id }));
  }
}
