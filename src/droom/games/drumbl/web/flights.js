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

/**
 * Where the viewer's new cards come from, and when they set off.
 * @typedef {{ from: DOMRect, delay: number }} Source
 */

/** @type {(root: Element, scene: Scene, playedFrom: DOMRect | undefined) => Source} */
export function animateEvents(root, scene, playedFrom) {
  const { view } = scene;
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (root.querySelector(selector));
  // Measuring between two animations would work the styles out again each time.
  const deck = find(".drumbl-deck").getBoundingClientRect();
  let source = deck;
  let delay = 0;

  /** @param {number} seat */
  const homeOf = (seat) =>
    find(`.drumbl-seat[data-seat="${seat}"]`) ?? find(".drumbl-hand") ?? find(".drumbl-status");

  /** A card-sized box at each seat's hand. */
  const places = view.counts.map((_, seat) => {
    const { x, y, width, height } = homeOf(seat).getBoundingClientRect();
    const size = deck.width * (seat === scene.seat ? 0.7 : 0.4);
    return new DOMRect(x + width / 2 - size / 2, y + height / 2 - size * 0.7, size, size * 1.4);
  });

  /** @type {(count: number, from: DOMRect, to: number) => void} */
  const sendBacks = (count, from, to) => {
    if (to === scene.seat) source = from;
    if (to === scene.seat || reducedMotion()) return;
    for (let index = 0; index < Math.min(count, MOST_IN_FLIGHT); index++) {
      fly(plainCard(), from, places[to], {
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
            fly(/** @type {HTMLElement} */ (card), playedFrom ?? places[event.seat], card, timing);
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
        sendBacks(view.counts[event.target], places[event.seat], event.target);
        sendBacks(view.counts[event.seat], places[event.target], event.seat);
        return play("whoosh");
      case "rotated":
        event.seats.forEach((seat, index) => {
          sendBacks(view.counts[seat], places[event.seats.at(index - 1) ?? seat], seat);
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
        return shake(find(".drumbl-deck"));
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
  return { from: source, delay };
}

/** @type {(root: Element, staying: Set<Element>, source: Source) => void} */
export function animateArrivals(root, staying, { from, delay }) {
  const arrivals = [
    .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".drumbl-held")),
  ].filter((card) => !staying.has(card));
  const fan = /** @type {HTMLElement} */ (root.querySelector(".drumbl-fan"));
  const flying = arrivals.length > MOST_ARRIVALS ? [fan] : arrivals;
  const places = flying.map((cards) => cards.getBoundingClientRect());
  const gap = Math.min(GAP_MS, 400 / flying.length);
  for (const [index, cards] of flying.entries()) {
    const timing = { delay: delay + index * gap };
    fly(cards, from, places[index], timing);
    animate(cards, { opacity: [0, 1] }, { duration: 80, ...timing });
  }
}
