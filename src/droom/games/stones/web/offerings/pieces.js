// The cards in their queue, and bids as the table sees them.

import { avatar, h, icon, t, tAbout } from "../../../../web/kit.js";
import { cardArt, signed } from "../common/art.js";
import { spokenAs } from "../common/wording.js";

/** @import { Player, Scene } from "../../../../web/screen.d.ts" */
/** @import { Outcome, View } from "../offerings-types.d.ts" */

/** @param {number} card */
export function offeringArt(card) {
  return cardArt(card, { label: signed(card) });
}

/**
 * @param {number} bid
 * @param {Outcome | null} [outcome] Marks the bid as cancelled, or as the one that took the card.
 * @param {number} [seat]
 */
export function bidToken(bid, outcome, seat = -1) {
  const fate = {
    "is-cancelled": outcome?.cancelled.includes(seat),
    "is-taker": outcome?.taker === seat,
  };
  return h("span.stones-bid", { class: fate }, bid);
}

/**
 * Everyone's bids from lowest to highest, each under its bidder's picture.
 * @param {Outcome} outcome
 * @param {Pick<Player, "member" | "bot" | "name">[]} players
 */
export function revealedBids(outcome, players) {
  return [...outcome.bids.entries()]
    .sort((one, other) => one[1] - other[1])
    .map(([seat, bid], order) =>
      h(
        "span.stones-bidder",
        { class: { "is-taker": outcome.taker === seat }, style: { "--order": order } },
        avatar(players[seat]),
        bidToken(bid, outcome, seat),
      ),
    );
}

/**
 * @param {number[]} left
 * @param {number} highest
 */
export function bidsLeft(left, highest) {
  const marks = Array.from({ length: highest }, (_, index) =>
    left.includes(index + 1) ? h("b", null, index + 1) : h("i"),
  );
  const words = left.length
    ? t("offerings.bids_left", { bids: left.join(", ") })
    : t("offerings.no_bids");
  return spokenAs(words, h("span.stones-bids-left", null, marks));
}

/**
 * The ten cards in the order they are offered, with whoever took each.
 * @type {(scene: Scene<View, unknown>, current: number, inSuspense: boolean) => Node}
 */
export function queue(scene, current, inSuspense) {
  const slots = scene.view.cards.map((card, index) => {
    const taker = inSuspense && index === current ? undefined : scene.view.takers[index];
    const state = { class: { "is-settled": index < current }, "aria-current": index === current };
    return h("li", state, offeringArt(card), takerMark(scene, signed(card), taker));
  });
  return h("ol.stones-queue", { "aria-label": t("offerings.queue") }, slots);
}

/** @type {(scene: Scene<View, unknown>, value: string, taker?: number | null) => Node} */
function takerMark(scene, value, taker) {
  const mark = (/** @type {Node | null} */ picture) => h("span.stones-taker", null, picture);
  if (taker === undefined) return spokenAs(value, mark(null));
  if (taker === null) return spokenAs(t("offerings.nobody", { value }), mark(icon("close")));
  return spokenAs(
    tAbout(scene, taker, "offerings.took", { value }),
    mark(avatar(scene.players[taker])),
  );
}
