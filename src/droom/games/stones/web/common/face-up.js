// Cards that only the history of a finished game shows.

import { h, t } from "../../../../web/kit.js";
import { cardArt, cardName } from "./art.js";
import { spokenAs } from "./wording.js";

const TOP_OF_THE_DECK = 10;

/** @param {number[]} cards */
export function cardRow(cards) {
  const faces = cards.map((card) => h("span", null, cardArt(card)));
  return spokenAs(cards.map(cardName).join(", "), h("span.stones-card-row", null, faces));
}

/** @param {number[]} [deck] The cards that come next, unless they are secret. */
export function deckRow(deck = []) {
  const top = deck.slice(0, TOP_OF_THE_DECK);
  return top.length > 0 && h("div.stones-deck", null, t("stones.deck"), cardRow(top));
}
