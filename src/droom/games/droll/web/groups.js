// Equal guesses, gathered.

import { h, t } from "../../../web/kit.js";

/** @import { Answer } from "./droll-types.d.ts" */
/** @import { Group, Scene } from "./types.d.ts" */

/** @typedef {{ theme: string, answers: readonly Answer[] }} Guessed */

/**
 * In the order of their first authors, and without the people who were removed. Equal guesses show
 * as one, so they are blanked as one. A right guess that has no words shows as the theme.
 * @type {(scene: Scene, die: Guessed) => Group[]}
 */
export function gather({ players }, { theme, answers }) {
  /** @type {Map<number, Group>} */
  const groups = new Map();
  for (const answer of answers) {
    if (players[answer.guesser].removed) continue;
    const id = answer.same_as ?? answer.guesser;
    const group = groups.get(id) ?? { ...answer, id, guessers: [] };
    if (!answer.text) group.text = answer.right ? theme : "";
    group.guessers.push(answer.guesser);
    groups.set(id, group);
  }
  return [...groups.values()];
}

/**
 * Those worth keeping, the right ones first and then the most popular.
 * @type {(scene: Scene, die: Guessed) => Group[]}
 */
export const bestFirst = (scene, die) =>
  gather(scene, die)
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

/** What a bot made out, which is why it guessed so. @type {(group: Group) => HTMLElement | null} */
export const sighting = ({ saw, text }) =>
  saw && text ? h("i.droll-saw", null, t("droll.score.saw", { things: saw.join(", ") })) : null;
