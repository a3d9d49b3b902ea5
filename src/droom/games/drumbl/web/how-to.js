// The illustrated rules.

import { h, icon, t } from "../../../web/kit.js";
import { cardPicture } from "./art/card.js";
import { billBurst, demandBubble } from "./middle.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */

/** @param {string} names Card names, with spaces between. */
function fan(names) {
  const cards = names.split(" ").map(cardPicture);
  cards.forEach((card, index) => {
    card.style.setProperty("--offset", String(index - (cards.length - 1) / 2));
  });
  return h("span.drumbl-lesson-fan", null, cards);
}

/** Each picture, and about how many cards wide it is. @type {Record<string, [number, () => Node[]]>} */
const LESSONS = {
  goal: [4.4, () => [fan("red-0 yellow-1 red-2 green-3 blue-6 yellow-8 blue-9")]],
  match: [3.8, () => [fan("red-7"), icon("next"), fan("red-2 blue-7 wild")]],
  turns: [3.3, () => [fan("green-skip"), fan("yellow-reverse"), fan("wild")]],
  bills: [4.6, () => [fan("blue-draw2 red-draw2 draw4"), billBurst(8), fan("deflect")]],
  demands: [
    4.6,
    () => [fan("yellow-fetch"), demandBubble("blue"), fan("green-dig"), demandBubble(0)],
  ],
  hands: [3.3, () => [fan("swap"), icon("shuffle"), fan("scramble")]],
  modes: [3.8, () => [fan("green-dump"), fan("draw6 draw10"), billBurst(16)]],
  house: [4, () => [icon("clock"), fan("blue-7 green-0"), fan("yellow-5 yellow-5")]],
};

/** @returns {HowToPage[]} */
export function howTo() {
  return Object.entries(LESSONS).map(([name, [cardsWide, art]]) => ({
    title: t(`drumbl.how_to.${name}.title`),
    text: t(`drumbl.how_to.${name}.text`),
    art: h("div.drumbl.drumbl-lesson", { style: { "--cards-wide": cardsWide } }, art()),
  }));
}
