import { t } from "../kit/messages.js";

/** @import { Snapshot } from "../net/session.js" */

/**
 * Whom the room waits for, in the words of `key` if they are here. The host is told nothing.
 * @param {Snapshot} now
 * @param {string} key
 */
export function awaitedHost({ host, isHost }, key) {
  if (isHost) return null;
  if (!host) return t("room.no_host");
  return t(host.connected ? key : "room.host_away", { name: host.name });
}
