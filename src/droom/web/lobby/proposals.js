// Options that a game proposes for the people who have come, where the host has not chosen.

import { gameInfo } from "../kit/games.js";
import { recall, remember } from "../kit/storage.js";
import { wantsSeat } from "../room/line-up.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { RoomInfo } from "../protocol.d.ts" */
/** @import { GameModule } from "../screen.d.ts" */

/**
 * An option is the host's own once it is not what this page last proposed, or else its default.
 * @param {Session} session
 * @param {Snapshot} now
 * @param {GameModule["propose"]} propose
 */
export function followProposals(session, { room, me, isHost }, propose) {
  const { code, game, options, preview, members, upload, family_safe } = room;
  if (!propose || !isHost || !me?.owner) return;
  const people = members.filter((one) => !(one.bot || one.gone) && wantsSeat(one, room)).length;
  const table = { options, people, preview, uploaded: upload ?? 0, familySafe: family_safe };
  const { properties = {} } = gameInfo(game).options;
  const last = recall("proposed")?.[code]?.[game] ?? {};
  const changes = Object.entries(propose(table)).filter(
    ([name, value]) =>
      !isSame(options[name], value) &&
      isSame(options[name], last[name] ?? properties[name]?.default),
  );
  if (!changes.length) return;
  const proposed = Object.fromEntries(changes);
  noteProposed(room, proposed);
  session.send({ type: "configure", options: proposed });
}

/**
 * Mark these values as not the host's own, so that they go on following the number of people.
 * @param {RoomInfo} room
 * @param {Record<string, unknown>} options
 */
export function noteProposed({ code, game }, options) {
  const earlier = recall("proposed")?.[code] ?? {};
  remember("proposed", { [code]: { ...earlier, [game]: { ...earlier[game], ...options } } });
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
