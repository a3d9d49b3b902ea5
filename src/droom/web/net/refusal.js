import { hasMessage, t } from "../kit/messages.js";

/** @import { Error as Reason } from "../protocol.d.ts" */

/** The server's "no", or the lack of any answer, worded for this player. */
export class Refused extends Error {
  /**
   * @param {Pick<Reason, "code"> & Partial<Reason>} reason
   * @param {number} [status] Of the HTTP answer.
   */
  constructor({ code, message = code, details }, status) {
    super(hasMessage(`refusal.${code}`) ? t(`refusal.${code}`, { message, ...details }) : message);
    this.code = code;
    this.details = details ?? {};
    /** What was asked is at fault, so asking again will not help. */
    this.isBadRequest = [400, 401, 403, 404, 409].includes(status ?? 0);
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
