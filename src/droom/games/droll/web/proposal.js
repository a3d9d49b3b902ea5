// The options that the host's page sets unasked.

import { recall, remember } from "../../../web/kit.js";

/** @import { Options } from "./droll-types.d.ts" */

/** Fewer than the deck has, so that some cards are always new. */
const CARDS_KEPT = 150;
/** A shorter list, dealt round and round, would leave nothing to guess. */
const FEWEST_THEMES_ALONE = 8;

/** @returns {number[]} */
const seenCards = () => recall("droll.seen") ?? [];

/** @param {number[]} cards */
export function noteSeen(cards) {
  if (!cards.length) return;
  const others = seenCards().filter((card) => !cards.includes(card));
  remember("droll.seen", [...others, ...new Set(cards)].slice(-CARDS_KEPT));
}

/** @param {{ options: Options, people: number, uploaded?: number, familySafe?: boolean }} table */
export function propose({ options, people, uploaded = 0, familySafe = false }) {
  const turns = !options.party || people <= 6 ? 4 : people <= 12 ? 2 : 1;
  // A class or a crowd uses a list up at once. While a list lasts, the option changes nothing.
  const ownOnly = (familySafe || options.party) && uploaded >= FEWEST_THEMES_ALONE;
  return { turns, own_themes_only: ownOnly, seen_cards: seenCards() };
}
