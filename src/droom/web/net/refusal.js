import { hasMessage, t } from "../kit/messages.js";

/** @import { Error as Reason } from "../protocol.d.ts" */

/** The server's "no", or the lack of any answer, worded for this player. */
export class Refused extends Error {
  /** @param {Pick<Reason, "code"> & Partial<Reason>} reason */
  constructor({ code, message = code, details }) {
    super(hasMessage(`refusal.${code}`) ? t(`refusal.${code}`, { message, ...details }) : message);
    this.code = code;
  }
}

/**
 * The refusal that was caught. Anything else is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refused) return error;
  throw error;
}
