// The options that the host's page sets unasked.

import { recall, remember } from "../../../web/kit.js";

/** @import { Options } from "./droll-types.d.ts" */

/** Fewer than the deck has, so that some cards are always new. */
const CARDS_KEPT = 150;

/** @returns {number[]} */
const seenCards = () => recall("droll.seen") ?? [];

/** @param {number[]} cards */
export function noteSeen(cards) {
  if (!cards.length) return;
  const others = seenCards().filter((card) => !cards.includes(card));
  remember("droll.seen", [...others, ...new Set(cards)].slice(-CARDS_KEPT));
}

/** @param {{ options: Options, people: number }} table */
export function propose({ options, people }) {
  const turns = !options.party || people <= 6 ? 4 : people <= 12 ? 2 : 1;
  return { turns, seen_cards: seenCards() };
}
