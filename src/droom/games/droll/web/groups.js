// Equal guesses, gathered.

import { h, t } from "../../../web/kit.js";

/** @import { Answer } from "./droll-types.d.ts" */
/** @import { Group, Scene } from "./types.d.ts" */

/**
 * In the order of their first authors, and without the people who were removed.
 * @param {Scene} scene
 * @param {readonly Answer[]} answers
 * @returns {Group[]}
 */
export function gather({ players }, answers) {
  /** @type {Map<number, Group>} */
  const groups = new Map();
  for (const answer of answers) {
    if (players[answer.guesser].removed) continue;
    const id = answer.same_as ?? answer.guesser;
    if (!groups.has(id)) groups.set(id, { ...answer, id, guessers: [] });
    groups.get(id)?.guessers.push(answer.guesser);
  }
  return [...groups.values()];
}

/**
 * Those worth keeping, the right ones first and then the most popular.
 * @type {(scene: Scene, answers: readonly Answer[]) => Group[]}
 */
export const bestFirst = (scene, answers) =>
  gather(scene, answers)
    .filter(({ text }) => text)
    .sort((a, b) => +b.right - +a.right || b.guessers.length - a.guessers.length);

/** @type {(scene: Scene, group: Group) => HTMLElement} */
export function wordsOf({ view }, { text }) {
  if (!text) return h("i.droll-said.blanked", null, t("droll.blank.gone"));
  return h(
    "bdi.droll-said.display",
    { lang: view.language, class: { long: text.length > 12 } },
    text,
  );
}
