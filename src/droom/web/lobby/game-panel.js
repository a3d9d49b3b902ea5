// A game's own part of the lobby.

import { h } from "../kit/dom.js";
import { loadGame } from "../kit/games.js";
import { onDemand } from "../page.js";
import { redraw } from "../room/live.js";
import { uploadCard } from "../upload/card.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { GameModule } from "../screen.d.ts" */

/** Null while it loads. @type {Map<string, GameModule | null>} */
const modules = new Map();

/**
 * A game's module, if it has loaded. Asking early also makes the start instant.
 * @param {string} game
 */
export function loadedGame(game) {
  if (!modules.has(game)) {
    modules.set(game, null);
    // If it fails, the play screen says so.
    loadGame(game).then(
      (module) => modules.set(game, module) && redraw(),
      () => {},
    );
  }
  return modules.get(game);
}

/**
 * @param {Session} session
 * @param {number} member
 */
export function manage(session, member) {
  onDemand(import("../room/people.js"), (people) => people.openMember(session, member));
}

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @param {NonNullable<GameModule["lobbyPanel"]>} build
 */
export function gamePanel(session, mode, build) {
  const node = h("div.shell-game-panel");
  /** @type {Map<string, ReturnType<typeof uploadCard>>} */
  const cards = new Map();
  /** @param {string} game */
  function cardFor(game) {
    const card = cards.get(game) ?? uploadCard(session, game);
    cards.set(game, card);
    return card.node;
  }
  const panel = build({
    root: node,
    mode,
    configure: (options) => session.send({ type: "configure", options }),
    manage: (member) => manage(session, member),
    addPerson: () => onDemand(import("../room/deeds.js"), (deeds) => deeds.addPerson(session)),
    uploadCard: cardFor,
  });
  /** @param {Snapshot} now */
  function update({ room: { options, preview, family_safe }, players, member, isHost }) {
    panel.update({ options, preview, players, member, isHost, familySafe: family_safe });
    for (const card of cards.values()) card.update();
  }
  return { node, update, replacesPlayers: !!panel.replacesPlayers };
}
