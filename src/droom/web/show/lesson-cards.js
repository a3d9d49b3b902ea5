// The three cards that teach a game: the aim, your move, and how to score.

import { h } from "../kit/dom.js";
import { loadGame, loadStyleSheet } from "../kit/games.js";
import { loadMessages, t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { narrator, readAloud } from "../kit/speech.js";

/** @import { HowToPage } from "../screen.d.ts" */

const CARDS = 3;
/** Longer than twenty words are: these are pages of the rules, from a game that has no lesson. */
const WORDY = 160;
const READING_MS = 7000;

/** The show's sentences, and the lesson's styles. */
export function loadShow() {
  const styles = loadStyleSheet(new URL("lesson.css", import.meta.url).href);
  return Promise.all([styles, loadMessages({ folder: "show" })]);
}

/**
 * @param {HTMLElement} node
 * @param {string} id
 * @param {object} [options]
 * @param {{ isSilent?: boolean }} [manner]
 */
export async function teach(node, id, options, { isSilent = false } = {}) {
  const loading = loadGame(id).then((game) => (game.lesson ?? game.howTo)(options));
  const pages = (await Promise.all([loading, loadShow()]))[0].slice(0, CARDS);
  const isWordy = pages.some(({ text }) => text.length > WORDY);
  const region = { "aria-label": t("lesson.cards"), class: { "lesson-wordy": isWordy } };
  render(node, h("ol.lesson-cards", region, pages.map(card)));
  for (const frame of node.querySelectorAll(".lesson-frame")) scaler.observe(frame);
  if (narrator.say) present(node, isSilent ? [] : pages);
}

/** @type {(page: HowToPage, index: number) => HTMLElement} */
function card({ title, text, art }, index) {
  const picture = h("div.how-to-art", null, keep(art));
  return h(
    "li.paper.lesson-card",
    { style: { "--index": index } },
    h("div.lesson-frame", { "aria-hidden": true, inert: true }, picture),
    h("h3", null, h("span.lesson-number", { "aria-hidden": true }, index + 1), title),
    h("p", null, text),
    !narrator.say && readAloud(`${title}. ${text}`),
  );
}

/** A picture is laid out at the size that it has in the rules, and then scaled to its frame. */
const scaler = new ResizeObserver((frames) => {
  for (const { target, contentRect } of frames) {
    const picture = /** @type {HTMLElement} */ (target.firstElementChild);
    if (!target.isConnected) scaler.unobserve(target);
    else picture.style.setProperty("--scale", String(contentRect.width / picture.offsetWidth));
  }
});

/**
 * Lift each card in turn for as long as they show.
 * @param {HTMLElement} node
 * @param {HowToPage[]} pages Read out the first time round.
 */
async function present(node, pages) {
  const cards = node.querySelectorAll(".lesson-card");
  for (let turn = 0; node.isConnected && cards.length; turn++) {
    const { classList } = cards[turn % cards.length];
    classList.add("lesson-now");
    const read = new Promise((done) => setTimeout(done, READING_MS));
    await Promise.all([read, pages[turn] && narrator.say?.(pages[turn].text)]);
    classList.remove("lesson-now");
  }
}
