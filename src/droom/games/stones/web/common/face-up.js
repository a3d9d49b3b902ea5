// Cards that only the history of a finished game shows.

import { h, t } from "../../../../web/kit.js";
import { cardArt, cardName } from "./art.js";
import { spokenAs } from "./seats.js";

const TOP_OF_THE_DECK = 10;

/** @param {number[]} cards */
export function cardRow(cards) {
  const faces = cards.map((card) => h("span", null, cardArt(card)));
  return spokenAs(cards.map(cardName).join(", "), h("span.stones-card-row", null, faces));
}

/**
 * Show the cards that come next, or nothing while the deck is secret.
 * @param {HTMLElement} node
 * @param {number[]} [deck]
 */
export function showDeck(node, deck = []) {
  node.hidden = !deck.length;
  node.replaceChildren(t("stones.deck"), cardRow(deck.slice(0, TOP_OF_THE_DECK)));
}
