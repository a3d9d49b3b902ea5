// The cards in their queue, and bids as the table sees them.

import { avatar, h, icon, setAttributes, t } from "../../../../web/kit.js";
import { cardArt, signed } from "../common/art.js";
import { spokenAs } from "../common/seats.js";
import { about } from "../common/wording.js";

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

/** The ten cards in the order they are offered, with whoever took each. */
export function createQueue() {
  const node = h("ol.stones-queue", { "aria-label": t("offerings.queue") });

  /** @type {(scene: Scene<View, unknown>, current: number, inSuspense: boolean) => void} */
  function update(scene, current, inSuspense) {
    const { cards, takers } = scene.view;
    if (!node.children.length)
      node.append(...cards.map((card) => h("li", null, offeringArt(card), h("span"))));
    for (const [index, card] of cards.entries()) {
      const taker = inSuspense && index === current ? undefined : takers[index];
      const value = signed(card);
      const slot = /** @type {HTMLElement} */ (node.children[index]);
      setAttributes(slot, {
        class: { "is-settled": index < current },
        "aria-current": index === current,
      });
      const note = h("span.stones-taker");
      if (taker === undefined) spokenAs(value, note);
      else if (taker === null)
        spokenAs(t("offerings.nobody", { value }), note).append(icon("close"));
      else
        spokenAs(about(scene, taker, "offerings.took", { value }), note).append(
          avatar(scene.players[taker]),
        );
      slot.lastElementChild?.replaceWith(note);
    }
  }

  return { node, update, slot: (/** @type {number} */ index) => node.children[index] ?? node };
}
