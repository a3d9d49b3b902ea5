// How a game on offer is named and pictured.

import {
  gameCover,
  gameInfo,
  gameKind,
  gameTitle,
  h,
  hasMessage,
  loadGame,
  personName,
  t,
} from "../../../web/kit.js";

/** @import { Contest, Offer, Result, View } from "./droo-types.d.ts" */

const TABLE_COVER = new URL("table-game.svg", import.meta.url).href;

/** @param {Offer} offer */
export function isTableGame(offer) {
  return offer.game.startsWith("table:");
}

/**
 * Fetch a game before it is needed. If this fails, the table tries again.
 * @param {Offer} offer
 */
export function prefetch(offer) {
  if (!isTableGame(offer)) loadGame(offer.game).catch(() => {});
}

/** @param {Offer} offer */
export function titleOf(offer) {
  return isTableGame(offer) ? offer.title : gameTitle(offer.game);
}

/** @param {Offer} offer */
export function variantOf(offer) {
  if (offer.variant === null || isTableGame(offer)) return offer.variant ?? t("droo.table_game");
  const key = `${offer.game}.variant.${offer.variant}`;
  return hasMessage(key) ? t(key) : offer.variant;
}

/**
 * What sort of game it is, and in a sentence.
 * @param {Offer} offer
 * @param {View["notes"]} notes
 */
export function aboutGame(offer, notes) {
  const tagline = `${offer.game}.tagline`;
  if (isTableGame(offer)) return { kind: t("droo.table_game"), line: notes[offer.game] };
  return { kind: gameKind(offer.game), line: hasMessage(tagline) ? t(tagline) : undefined };
}

/** @param {Offer} offer */
export function lengthOf(offer) {
  return offer.minutes === null
    ? t("droo.table_game")
    : t("droo.minutes", { count: offer.minutes });
}

/**
 * From the quickest of a game's variants to the longest.
 * @param {Offer[]} variants
 */
export function lengthsOf(variants) {
  const minutes = variants.map((variant) => variant.minutes ?? 0);
  const [low, high] = [Math.min(...minutes), Math.max(...minutes)];
  return low === high ? lengthOf(variants[0]) : t("droo.minutes_range", { low, high });
}

/**
 * The options that a game on screen is played with, for its how-to.
 * @param {Offer} offer
 */
export function optionsOf({ game, variant }) {
  const { options, variants } = gameInfo(game);
  const defaults = Object.entries(options.properties ?? {}).map(([key, x]) => [key, x.default]);
  return { ...Object.fromEntries(defaults), ...variants.find(({ id }) => id === variant)?.options };
}

/** @param {{ min_seats: number, max_seats: number }} game */
export function seatsOf({ min_seats: low, max_seats: high }) {
  return t("droo.seats", { range: low === high ? low : `${low}–${high}` });
}

export function tableCover() {
  return h("img", { src: TABLE_COVER, alt: "", width: 240, height: 180, draggable: "false" });
}

/** @param {Offer} offer */
export function coverOf(offer) {
  if (!isTableGame(offer)) return h("span.droo-cover", null, gameCover(offer.game));
  // Table games share one picture, so each gets its own colours.
  return h("span.droo-cover", { style: { "--cloth": offer.game.split(":")[1] } }, tableCover());
}

/**
 * The game with its variant and usual length, under a small heading.
 * @param {Offer} offer
 * @param {string} heading
 * @param {View["notes"]} notes
 */
export function billing(offer, heading, notes) {
  const { line } = aboutGame(offer, notes);
  const tables = offer.tables > 1 && t("droo.table_count", { count: offer.tables });
  const facts = [offer.variant !== null && variantOf(offer), lengthOf(offer), tables];
  return h(
    "div.droo-billing.paper",
    { "data-uncovered": true },
    coverOf(offer),
    h(
      "p",
      null,
      h("span.soft", null, heading),
      h("span.droo-billing-title.display", null, personName(titleOf(offer))),
      h("span.soft", null, facts.filter(Boolean).join(" · ")),
    ),
    line && h("p.droo-tagline", { class: { "droo-rules": isTableGame(offer) }, dir: "auto" }, line),
  );
}

/**
 * A result's game, which says so if it was a tiebreaker, and if that no longer counts.
 * @param {Result} result
 */
export function resultTitle({ contest: { offer, picker }, void: isVoid }) {
  if (picker !== null) return titleOf(offer);
  return t(isVoid ? "droo.tiebreaker_void" : "droo.tiebreaker_is", { game: titleOf(offer) });
}

/** @type {(contest: Contest, notes: View["notes"]) => Node} */
export function contestBilling({ offer, picker }, notes) {
  return billing(offer, t(picker === null ? "droo.tiebreak.billing" : "droo.next_game"), notes);
}

/**
 * "Round 2 of 5", for the round being prepared, played or scored.
 * @param {View} view
 */
export function progressOf({ phase, results, rounds }) {
  if (phase === "over") return t("droo.final");
  if (phase === "voting" || phase === "drawing") return t("droo.rounds", { count: rounds });
  const round = results.length + (phase === "scoring" ? 0 : 1);
  return round > rounds ? t("droo.tiebreak") : t("droo.round_of", { round, rounds });
}
