// The player's own cards, fanned along the bottom.

import { h, rovingFocus, setAttributes, syncList, t } from "../../../web/kit.js";
import { cardPicture } from "./art/card.js";
import { fanOut } from "./fan.js";
import { cardEffect, cardName } from "./names.js";

/** @import { Scene } from "./scene.d.ts" */

/** @typedef {ReturnType<typeof createHand>} Hand */
/** @typedef {{ picture: Element, from: DOMRect }} Leaving A card on its way to the pile. */

/**
 * @param {HTMLElement} root The hand is laid out again when this changes size.
 * @param {(name: string, card: HTMLElement) => void} onTap
 */
export function createHand(root, onTap) {
  const fan = h("div.drumbl-fan", { role: "group" });
  // The stylesheet sizes this: its height is the most the fan may take, its width the widest card.
  const limits = h("div.drumbl-hand-limits");
  const node = h("div.drumbl-hand", null, limits, fan);
  /** @type {{ id: number, name: string }[]} */
  let held = [];
  /** @type {HTMLElement[]} */
  let cards = [];
  /** @type {HTMLElement[]} */
  let arrivals = [];
  let lastId = 0;

  rovingFocus(fan);
  const observer = new ResizeObserver(() => {
    node.classList.add("resizing");
    layOut();
    requestAnimationFrame(() => node.classList.remove("resizing"));
  });
  observer.observe(root);

  function layOut() {
    const room = limits.offsetHeight;
    const box = { width: fan.clientWidth, height: room, widestCard: limits.offsetWidth };
    const { cardWidth, height, spots } = fanOut(cards.length, box);
    const style = { "--card-width": `${cardWidth}px`, "--fan-height": `${Math.ceil(height)}px` };
    setAttributes(node, { style, class: { scrolls: height > room } });
    spots.forEach(({ x, y, tilt }, index) => {
      setAttributes(cards[index], { style: { translate: `${x}px ${y}px`, rotate: `${tilt}deg` } });
    });
    return spots;
  }

  /** @param {string} name */
  function createCard(name) {
    const onclick = () => onTap(name, card);
    const card = h(
      "button.drumbl-held",
      { "data-card": name, title: cardEffect(name), onclick },
      cardPicture(name),
      h("span.sr-only", null, cardName(name)),
    );
    arrivals.push(card);
    return card;
  }

  /**
   * Take the pictures of the cards that this player has just played, the tapped one of twins first.
   * @param {Scene} scene
   * @returns {Leaving[]}
   */
  function takePlayed({ events, seat }) {
    const played = events.find((event) => event.type === "played");
    if (played?.seat !== seat) return [];
    return [...played.thrown, played.card].flatMap((name) => {
      const twins = cards.filter((_, index) => held[index].name === name);
      const card = twins.find((twin) => twin.matches(".sent")) ?? twins[0];
      const picture = card?.firstElementChild;
      if (!picture) return [];
      const from = picture.getBoundingClientRect();
      held[cards.indexOf(card)].name = "";
      picture.remove();
      return [{ picture, from }];
    });
  }

  /** @param {Scene} scene */
  function update({ view, events, seat, canAct }) {
    const isNewHand = events.some((event) => bringsNewHand(event, seat));
    const spare = isNewHand ? [] : held;
    held = view.hand.map((name) => {
      const at = spare.findIndex((card) => card.name === name);
      return at < 0 ? { id: ++lastId, name } : spare.splice(at, 1)[0];
    });
    arrivals = [];
    node.hidden = seat === null || view.out[seat] !== null;
    fan.setAttribute("aria-label", t("drumbl.hand", { count: held.length }));
    const drawnAt = view.drawn ? view.hand.lastIndexOf(view.drawn) : -1;
    cards = syncList(fan, held, {
      key: ({ id }) => id,
      create: ({ name }) => createCard(name),
      update(card, { name }, index) {
        const playable = view.playable.includes(name) && (drawnAt < 0 || index === drawnAt);
        const looks = { playable, dimmed: canAct && !playable };
        setAttributes(card, { class: looks, "aria-disabled": !playable });
      },
    });
    const spots = layOut();
    if (canAct && events.length && node.matches(".scrolls")) {
      const first = cards.findIndex((card) => card.matches(".playable"));
      if (first >= 0) node.scrollTo({ top: spots[first].y - node.clientHeight / 3 });
    }
  }

  return {
    node,
    update,
    takePlayed,
    arrivals: () => arrivals,
    focus: () => cards[0]?.focus({ preventScroll: true }),
    destroy: () => observer.disconnect(),
  };
}

/** @type {(event: Scene["events"][number], seat: number | null) => boolean} */
function bringsNewHand(event, seat) {
  if (event.type === "swapped") return event.seat === seat || event.target === seat;
  return event.type === "dealt" || event.type === "rotated";
}
