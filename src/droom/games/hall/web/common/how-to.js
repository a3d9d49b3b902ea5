import { avatar, h, t } from "../../../../web/kit.js";

/**
 * @param {string} game
 * @param {Record<string, Node[]>} pictures By the name of each page's messages.
 */
export function pages(game, pictures) {
  return Object.entries(pictures).map(([name, parts]) => ({
    title: t(`${game}.how.${name}.title`),
    text: t(`${game}.how.${name}`),
    art: h(`div.hall-picture.${game}`, null, h("div", null, parts)),
  }));
}

/** Animals that stand still. @param {...number} members */
export const row = (...members) =>
  h(
    "span.hall-row",
    null,
    members.map((member) => h("span.hall-figure", null, avatar({ member }))),
  );

/** @param {string} text */
export const question = (text) => h("span.hall-question.display", null, text);

/** @param {string} text */
export const field = (text) => h("span.hall-said.display", null, text);
