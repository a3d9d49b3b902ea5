// The first page brings only what it shows. All that a room needs is fetched while that is read.

import { loadGame } from "./kit/games.js";
import { loadMessages } from "./kit/messages.js";
import { withPeople } from "./page.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * A module that shows a room, once the room's sentences and style sheets are there too.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function withRoomFiles(loading) {
  styles ??= addRoomStyles();
  const [module] = await Promise.all([loading, loadMessages(), styles]);
  return module;
}

export const loadRoom = () => withRoomFiles(import("./room/room.js"));

/**
 * Fetch a room and its game before they are asked for. Whoever does ask hears of any failure.
 * @param {string} game
 */
export const fetchAhead = (game) => Promise.allSettled([loadRoom(), loadGame(game)]);

/** The lobby too, which someone who plays alone never sees. @param {string} game */
export async function fetchAheadForFriends(game) {
  await fetchAhead(game);
  await Promise.allSettled([withPeople(import("./lobby/lobby.js"))]);
}

/** Have arrival/healing.js load the page again, as soon as the server can be reached. */
export const heal = () => dispatchEvent(new Event("droom-heal"));

/** The server lists them in a template, at their place in the cascade. */
function addRoomStyles() {
  const list = /** @type {HTMLTemplateElement} */ (document.getElementById("room-styles"));
  const links = [...list.content.children];
  list.replaceWith(...links);
  return Promise.all(
    links.map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror }))),
  );
}
