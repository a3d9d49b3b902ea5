// The installed games, and loading their screens on demand.

import { h } from "./dom.js";
import { formatList, hasMessage, loadMessages, t } from "./messages.js";

/** @import { GameInfo } from "../protocol.d.ts" */
/** @import { GameModule } from "../screen.d.ts" */

/** In home-page order. @type {GameInfo[]} */
export let games = [];

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

export async function loadGameList() {
  games = (await (await fetch("api/games")).json()).games;
}

/**
 * An installed game's seat range, options, variants and bot levels.
 * @param {string} id
 */
export function gameInfo(id) {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`The game "${id}" is not installed.`);
  return game;
}

/**
 * A game's name in this player's language.
 * @param {string} id
 */
export function gameTitle(id) {
  if (hasMessage(`${id}.title`)) return t(`${id}.title`);
  return games.find((game) => game.id === id)?.title ?? id;
}

/**
 * What kind of game it is, in two or three words, if it says.
 * @param {string} id
 */
export function gameKind(id) {
  return hasMessage(`${id}.kind`) ? t(`${id}.kind`) : "";
}

/**
 * A game's 4:3 picture. Screen readers skip it.
 * @param {string} id
 */
export function gameCover(id) {
  return h("img", {
    src: gameInfo(id).cover,
    alt: "",
    width: 240,
    height: 180,
    draggable: "false",
  });
}

/**
 * A game's module, once its sentences and its style sheet have loaded too.
 * @param {string} id
 * @returns {Promise<GameModule>}
 */
export async function loadGame(id) {
  const url = new URL(gameInfo(id).screen, document.baseURI).href;
  // A module may ask for a sentence as it loads.
  const code = Promise.all([loadMessages(), loadMessages(id)]).then(() => {
    // A browser's first list loads its tables of languages, which would otherwise stall a move.
    setTimeout(formatList, 0, []);
    return import(url);
  });
  const [module] = await Promise.all([code, loadStyleSheet(url.replace(/js$/, "css"))]);
  return module;
}

/** @param {string} href */
export function loadStyleSheet(href) {
  const loading =
    styleSheets.get(href) ??
    new Promise((onload, fail) => {
      const onerror = () => {
        styleSheets.delete(href);
        fail(new Error(`${href} did not load.`));
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styleSheets.set(href, loading);
  return loading;
}
