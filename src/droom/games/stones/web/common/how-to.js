// The frame of the how-to-play pictures.

import { h, render, t } from "../../../../web/kit.js";

/**
 * @param {string} game
 * @param {Record<string, Node[]>} pictures By the name of the page's messages.
 * @param {"how" | "lesson"} [kind]
 */
export function howToPages(game, pictures, kind = "how") {
  return Object.entries(pictures).map(([page, parts]) => {
    const art = h(`div.stones.stones-lesson.stones-${game}`);
    const key = `${game}.${kind}.${page}`;
    render(art, parts);
    return { title: t(`${key}.title`), text: t(`${key}.text`), art };
  });
}

/** @param {...(Node | string)} parts */
export function row(...parts) {
  return h("div.stones-lesson-row", null, parts);
}
