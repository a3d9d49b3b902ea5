// A game's own part of the lobby.

import { wording } from "../forms/option-schema.js";
import { h } from "../kit/dom.js";
import { gameTitle, loadGame } from "../kit/games.js";
import { t } from "../kit/messages.js";
import { onDemand } from "../page.js";
import { redraw } from "../room/live.js";
import { uploadCard } from "../upload/card.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { RoomInfo } from "../protocol.d.ts" */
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
  onDemand(import("../people/people.js"), (people) => people.openMember(session, member));
}

/** @param {Session} session */
export function addPeople(session) {
  onDemand(import("../people/pairing.js"), (pairing) => pairing.addPeople(session));
}

/**
 * @param {Session} session
 * @param {NonNullable<GameModule["lobbyPanel"]>} build
 */
export function gamePanel(session, build) {
  const node = h("div.shell-game-panel", { "data-mode": session.mode });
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
    mode: session.mode,
    configure: (options) => session.send({ type: "configure", options }),
    manage: (member) => manage(session, member),
    addPerson: () => addPeople(session),
    uploadCard: cardFor,
  });
  /** @param {Snapshot} now */
  function update({ room: { options, preview, family_safe }, players, member }) {
    panel.update({
      options,
      preview,
      players,
      member,
      viewer: session.viewer,
      familySafe: family_safe,
    });
    for (const card of cards.values()) card.update();
  }
  return { node, update, replacesPlayers: !!panel.replacesPlayers };
}

/**
 * A game that only holds one other goes by that one's name, as it did in the offer.
 * @param {RoomInfo} room
 */
export function billing({ game, options, preview }) {
  const held = loadedGame(game)?.soleGame?.({ options, preview });
  if (!held) return { game, title: gameTitle(game), text: wording(`${game}.tagline`) };
  return { ...held, title: t("offer.tables", { game: gameTitle(held.game) }) };
}
