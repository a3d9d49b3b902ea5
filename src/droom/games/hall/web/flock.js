import { gameCover, h, render, t } from "../../../web/kit.js";

/** @param {import("../../../web/screen.d.ts").Stage<unknown>} stage */
export function mount({ root }) {
  return {
    update: (/** @type {any} */ { view }) => render(root, h("h2", null, view.question.text)),
  };
}

export const howTo = () => [
  { title: t("flock.title"), text: t("flock.tagline"), art: gameCover("flock") },
];
