import { t } from "../kit/messages.js";
import { nextLineUp } from "../room/line-up.js";
import { awaitedHost } from "../room/waiting.js";

/** @import { Snapshot } from "../net/session.js" */

/**
 * What the start is waiting for; nothing, if it is only this host's tap.
 * @param {Snapshot} now
 */
export function lobbyStatus(now) {
  const count = missingPlayers(now);
  if (!count || !now.host?.connected) return awaitedHost(now, "lobby.waiting");
  return now.isHost ? t("lobby.add_more", { count }) : t("lobby.need_more", { count });
}

/** @param {Snapshot} now */
export function missingPlayers(now) {
  return Math.max(0, now.room.min_seats - nextLineUp(now).playing.length);
}
