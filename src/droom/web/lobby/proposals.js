// Options that a game proposes for the people who have come, where the host has not chosen.

import { gameInfo } from "../kit/games.js";
import { recall, remember } from "../kit/storage.js";
import { loadedGame } from "./game-panel.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * An option is the host's own once it is not what this page last proposed, or else its default.
 * @param {Session} session
 * @param {Snapshot} now
 */
export function followProposals(session, { room, me, isHost }) {
  const { code, game, options, preview, members } = room;
  const propose = loadedGame(game)?.propose;
  if (!propose || !isHost || !me?.owner) return;
  const people = members.filter(({ bot, out, gone }) => !(bot || out || gone)).length;
  const { properties = {} } = gameInfo(game).options;
  const earlier = recall("proposed")?.[code] ?? {};
  const last = earlier[game] ?? {};
  const changes = Object.entries(propose({ options, people, preview })).filter(
    ([name, value]) =>
      !isSame(options[name], value) &&
      isSame(options[name], last[name] ?? properties[name]?.default),
  );
  if (!changes.length) return;
  const proposed = Object.fromEntries(changes);
  remember("proposed", { [code]: { ...earlier, [game]: { ...last, ...proposed } } });
  session.send({ type: "configure", options: proposed });
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
