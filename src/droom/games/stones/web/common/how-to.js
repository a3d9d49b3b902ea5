// The frame of the how-to-play pictures.

import { h, t } from "../../../../web/kit.js";

/**
 * @param {string} game
 * @param {Record<string, Node[]>} pictures By the name of the page's messages.
 */
export function howToPages(game, pictures) {
  return Object.entries(pictures).map(([page, parts]) => ({
    title: t(`${game}.how.${page}.title`),
    text: t(`${game}.how.${page}.text`),
    art: h(`div.stones.stones-lesson.stones-${game}`, null, parts),
  }));
}

/** @param {...(Node | string)} parts */
export function row(...parts) {
  return h("div.stones-lesson-row", null, parts);
}
