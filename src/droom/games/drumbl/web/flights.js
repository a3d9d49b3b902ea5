// Cards in the air, stamps and sounds. The table is already right; this shows how it got there.

import { animate, confetti, fly, h, play, pop, reducedMotion, shake, t } from "../../../web/kit.js";
import { cardPicture, emblem } from "./art/card.js";

/** @import { GameEvent } from "./drumbl-types.d.ts" */
/** @import { Hand, Leaving } from "./hand.js" */
/** @import { Middle } from "./middle.js" */
/** @import { Scene } from "./scene.d.ts" */
/** @import { Seats } from "./seats.js" */

/** @typedef {{ seats: Seats, middle: Middle, hand: Hand }} Table */

const MOST_IN_FLIGHT = 6;
const GAP_MS = 55;
const AFTER_CARD_MS = 220;
const STAMP_MS = 1300;

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {Leaving[]} leaving The viewer's own played cards, taken from the hand.
 */
export function animateEvents(scene, table, leaving) {
  const { seats, middle, hand } = table;
  const { view } = scene;
  /** Where the viewer's new cards came from. @type {Element | DOMRect} */
  let source = middle.deck;
  let delay = 0;

  /** A card-sized box at a seat's hand. @param {number} seat */
  const placeOf = (seat) => {
    const other = seats.at(seat);
    const { x, y, width, height } = (other?.cards ?? hand.node).getBoundingClientRect();
    const size = other ? other.portrait.offsetWidth * 0.6 : middle.pile.offsetWidth * 0.7;
    return new DOMRect(x + width / 2 - size / 2, y + height / 2 - size * 0.7, size, size * 1.4);
  };

  /** @type {(count: number, from: Element | DOMRect, to: number) => void} */
  const sendBacks = (count, from, to) => {
    if (to === scene.seat) source = from;
    if (to === scene.seat || reducedMotion()) return;
    const goal = placeOf(to);
    for (let index = 0; index < Math.min(count, MOST_IN_FLIGHT); index++) {
      fly(cardPicture("back"), from, goal, {
        className: "drumbl",
        delay: delay + index * GAP_MS,
        duration: 400,
        easing: "ease-in-out",
      });
    }
  };

  /** @type {(seat: number, ...content: (Node | string)[]) => void} */
  const stamp = (seat, ...content) => {
    const mark = h("span.drumbl-stamp.display", { "aria-hidden": true }, content);
    (seats.at(seat)?.portrait ?? hand.node).append(mark);
    const frames = { scale: [2.2, 1, 1, 1, 1, 1, 1, 0.6], opacity: [0, 1, 1, 1, 1, 1, 1, 0] };
    animate(mark, frames, { duration: STAMP_MS, easing: "linear", delay }).then(() =>
      mark.remove(),
    );
  };

  /** @param {GameEvent} event */
  function show(event) {
    const isMine = "seat" in event && event.seat === scene.seat;
    switch (event.type) {
      case "dealt":
        for (const [seat, count] of view.counts.entries()) sendBacks(count, middle.deck, seat);
        return play("deal");
      case "played":
        [...event.thrown, event.card].forEach((name, index, all) => {
          const own = leaving.length === all.length ? leaving[index] : null;
          const card = /** @type {SVGElement} */ (own?.picture ?? cardPicture(name));
          middle.lay(card);
          const timing = { delay: (index * AFTER_CARD_MS) / all.length };
          fly(
            /** @type {HTMLElement} */ (card.parentElement),
            own?.from ?? placeOf(event.seat),
            undefined,
            timing,
          );
          animate(
            card,
            { rotate: [isMine ? "-20deg" : "160deg", "0deg"] },
            { duration: 380, ...timing },
          );
        });
        delay = AFTER_CARD_MS;
        if (event.jumped_in) stamp(event.seat, t("drumbl.prompt.jump"));
        return play(view.counts[event.seat] === 1 ? "alert" : "card");
      case "drew":
        sendBacks(event.count, middle.deck, event.seat);
        if (event.reason === "bill") stamp(event.seat, `+${event.count}`);
        return play(event.count > 1 ? "deal" : "card");
      case "swapped":
        sendBacks(view.counts[event.target], placeOf(event.seat), event.target);
        sendBacks(view.counts[event.seat], placeOf(event.target), event.seat);
        return play("whoosh");
      case "rotated":
        event.seats.forEach((seat, index) => {
          sendBacks(view.counts[seat], placeOf(event.seats.at(index - 1) ?? seat), seat);
        });
        return play("whoosh");
      case "skipped":
        stamp(event.seat, h("span", { "data-suit": "red" }, emblem("skip")));
        return isMine && play("bad");
      case "billed":
      case "demanded":
        return play("thud");
      case "reversed":
        pop(middle.track);
        return play("whoosh");
      case "reshuffled":
        return shake(middle.deck);
      case "knocked_out":
        stamp(event.seat, t("drumbl.flag.knocked_out"));
        return play(isMine ? "bad" : "thud");
      case "timed_out":
        return isMine && play("bad");
      case "went_out":
      case "round_won":
        // The shell celebrates the end of the match.
        if (scene.standings) return;
        if (isMine) confetti();
        return play(isMine ? "good" : "pop");
    }
  }

  scene.events.forEach(show);
  const arrivals = hand.arrivals();
  const gap = Math.min(GAP_MS, 400 / arrivals.length);
  for (const [index, card] of arrivals.entries()) {
    const timing = { delay: delay + index * gap };
    fly(card, source, card, timing);
    animate(card, { opacity: [0, 1] }, { duration: 80, ...timing });
  }
}
