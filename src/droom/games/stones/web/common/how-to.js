// The frame of the how-to-play pictures.

import { h, render, t } from "../../../../web/kit.js";

/**
 * @param {string} game
 * @param {Record<string, Node[]>} pictures By the name of the page's messages.
 */
export function howToPages(game, pictures) {
  return Object.entries(pictures).map(([page, parts]) => {
    const art = h(`div.stones.stones-lesson.stones-${game}`);
    render(art, parts);
    return { title: t(`${game}.how.${page}.title`), text: t(`${game}.how.${page}.text`), art };
  });
}

/** @param {...(Node | string)} parts */
export function row(...parts) {
  return h("div.stones-lesson-row", null, parts);
}
