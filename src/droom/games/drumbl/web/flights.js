// Cards in the air, stamps and sounds. The table is already right; this shows how it got there.

import {
  animate,
  confetti,
  fly,
  h,
  play,
  pop,
  reducedMotion,
  shake,
  stamp,
  t,
} from "../../../web/kit.js";
import { emblem, plainCard } from "./art/card.js";

/** @import { GameEvent } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

const MOST_IN_FLIGHT = 4;
const MOST_ARRIVALS = 12;
const GAP_MS = 55;
const AFTER_CARD_MS = 220;

/**
 * Before the table is drawn again: the viewer's cards, and the place of one that they have played.
 * @param {Element} root
 * @param {Scene} scene
 */
export function cardsInHand(root, { events, seat }) {
  const played = events.find((event) => event.type === "played");
  const own = played?.seat === seat && `.drumbl-held[data-card="${played.card}"]`;
  const card = own && (root.querySelector(`${own}.sent`) ?? root.querySelector(own));
  const isNewHand = events.some((event) => bringsNewHand(event, seat));
  return {
    staying: new Set(isNewHand ? [] : root.querySelectorAll(".drumbl-held")),
    playedFrom: card ? card.firstElementChild?.getBoundingClientRect() : undefined,
  };
}

/** @type {(event: GameEvent, seat: number | null) => boolean} */
function bringsNewHand(event, seat) {
  if (event.type === "swapped") return event.seat === seat || event.target === seat;
  return event.type === "dealt" || event.type === "rotated";
}

/** @type {(root: Element, scene: Scene, before: ReturnType<typeof cardsInHand>) => void} */
export function animateEvents(root, scene, { staying, playedFrom }) {
  const { view } = scene;
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (root.querySelector(selector));
  const deck = find(".drumbl-deck");
  /** Where the viewer's new cards came from. @type {Element | DOMRect} */
  let source = deck;
  let delay = 0;

  /** @param {number} seat */
  const homeOf = (seat) =>
    find(`.drumbl-seat[data-seat="${seat}"]`) ?? find(".drumbl-hand") ?? find(".drumbl-status");

  /** A card-sized box at a seat's hand. @param {number} seat */
  const placeOf = (seat) => {
    const { x, y, width, height } = homeOf(seat).getBoundingClientRect();
    const size = deck.offsetWidth * (seat === scene.seat ? 0.7 : 0.4);
    return new DOMRect(x + width / 2 - size / 2, y + height / 2 - size * 0.7, size, size * 1.4);
  };

  /** @type {(count: number, from: Element | DOMRect, to: number) => void} */
  const sendBacks = (count, from, to) => {
    if (to === scene.seat) source = from;
    if (to === scene.seat || reducedMotion()) return;
    const [start, goal] = [boxOf(from), placeOf(to)];
    for (let index = 0; index < Math.min(count, MOST_IN_FLIGHT); index++) {
      fly(plainCard(), start, goal, {
        className: "drumbl",
        delay: delay + index * GAP_MS,
        duration: 400,
        easing: "ease-in-out",
      });
    }
  };

  /** @type {(seat: number, content: Node | string) => unknown} */
  const stampOn = (seat, content) =>
    stamp(homeOf(seat).querySelector(".drumbl-stamps"), content, { delay });

  /** @param {GameEvent} event */
  function show(event) {
    const isMine = "seat" in event && event.seat === scene.seat;
    switch (event.type) {
      case "dealt":
        for (const [seat, count] of view.counts.entries()) sendBacks(count, deck, seat);
        return play("deal");
      case "played":
        [...root.querySelectorAll(".drumbl-laid")]
          .slice(-1 - event.thrown.length)
          .forEach((card, index, all) => {
            const timing = { delay: (index * AFTER_CARD_MS) / all.length };
            const spin = { rotate: [isMine ? "-20deg" : "160deg", "0deg"] };
            fly(/** @type {HTMLElement} */ (card), playedFrom ?? placeOf(event.seat), card, timing);
            animate(card.children[0], spin, { duration: 380, ...timing });
          });
        delay = AFTER_CARD_MS;
        if (event.jumped_in) stampOn(event.seat, t("drumbl.prompt.jump"));
        return play(view.counts[event.seat] === 1 ? "alert" : "card");
      case "drew":
        sendBacks(event.count, deck, event.seat);
        if (event.reason === "bill") stampOn(event.seat, `+${event.count}`);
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
        stampOn(event.seat, h("span", { "data-suit": "red" }, emblem("skip")));
        return isMine && play("bad");
      case "billed":
      case "demanded":
        return play("thud");
      case "reversed":
        pop(find(".drumbl-track"));
        return play("whoosh");
      case "reshuffled":
        return shake(deck);
      case "knocked_out":
        stampOn(event.seat, t("drumbl.flag.knocked_out"));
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
  const arrivals = [
    .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".drumbl-held")),
  ].filter((card) => !staying.has(card));
  if (!arrivals.length) return;
  // Measuring between two animations would work the styles out again each time.
  const flying = arrivals.length > MOST_ARRIVALS ? [find(".drumbl-fan")] : arrivals;
  const [start, ...places] = [source, ...flying].map(boxOf);
  const gap = Math.min(GAP_MS, 400 / flying.length);
  for (const [index, cards] of flying.entries()) {
    const timing = { delay: delay + index * gap };
    fly(cards, start, places[index], timing);
    animate(cards, { opacity: [0, 1] }, { duration: 80, ...timing });
  }
}

/** @param {Element | DOMRect} place */
function boxOf(place) {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}
