// The ways to a game's rules and to its lesson. Both load when they are asked for.

import { onDemand } from "../page.js";
import { h } from "./dom.js";
import { loadGame } from "./games.js";
import { t } from "./messages.js";
import { toast } from "./notices.js";

/** The game that the top bar explains in place of the room's own. @type {string | null} */
export let pointedGame = null;

/** The options of the game that is pointed at. @type {object | undefined} */
let pointedOptions;

/**
 * For a game that holds others: have the top bar's how-to explain game `id`, or with null itself.
 * @param {string | null} id
 * @param {object} [options] Those that it is played with.
 */
export function pointHowTo(id, options) {
  const isNew = id !== pointedGame;
  [pointedGame, pointedOptions] = [id, options];
  if (isNew) queueMicrotask(() => dispatchEvent(new Event("gamepointed")));
}

/** @type {((closed: Promise<void>) => unknown) | undefined} */
let listener;

/** Hear of each how-to that opens. @param {NonNullable<typeof listener>} hear */
export function onHowTo(hear) {
  listener = hear;
}

/**
 * A game's lesson: three cards that fill the width, side by side where there is room, and that the
 * shared screen reads out. Make it once: `keep(id, () => lessonCards(id, options))`.
 * @param {string} id
 * @param {object} [options] Those that it will be played with.
 */
export function lessonCards(id, options) {
  const node = h("div.lesson");
  onDemand(import("../show/lesson-cards.js"), ({ teach }) =>
    teach(node, id, options).catch(console.warn),
  );
  return node;
}

/**
 * Open a game's how-to-play. Its art lies outside the stage, so it must carry the game's class.
 * @param {string} id
 * @param {object} [options] Those in force.
 * @param {AbortSignal} [signal] Closes it, as when the game begins.
 */
export async function showHowTo(id, options, signal) {
  const inForce = options ?? (id === pointedGame ? pointedOptions : undefined);
  const loading = loadGame(id).then((game) => game.howTo(inForce));
  const [pages, rules] = await Promise.all([loading, import("../show/rules.js")]).catch((error) => {
    console.warn(error);
    return [];
  });
  if (!pages?.length) return toast(t("refusal.offline"));
  const { closed } = rules.openRules(id, pages, signal);
  listener?.(closed);
}
