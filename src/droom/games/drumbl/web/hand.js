// The player's own cards, fanned along the bottom.

import { h, keep, rovingFocus, t } from "../../../web/kit.js";
import { emblem, keptCard } from "./art/card.js";
import { fanOut } from "./fan.js";
import { cardEffect, cardName, lentPower } from "./names.js";

/** @import { Scene } from "./scene.d.ts" */

/** Each card that slides is a layer of its own, which a slow phone must paint. */
const MOST_THAT_SLIDE = 20;

/** @type {WeakMap<Element, Parameters<typeof fanOut>[1]>} */
const boxes = new WeakMap();

/**
 * What lies in `.drumbl-hand`.
 * @param {Scene} scene
 * @param {(name: string, card: Element) => void} onTap
 */
export function hand({ view, canAct }, onTap) {
  const fresh = view.meanwhile?.drawn ?? [];
  const flag = t("drumbl.flag.new");
  const drawnAt = view.drawn ? view.hand.lastIndexOf(view.drawn) : -1;
  const cards = view.hand.map((name, index) => {
    const playable = view.playable.includes(name) && (drawnAt < 0 || index === drawnAt);
    const twins = view.hand.filter((other) => other === name).length;
    const nth = index - view.hand.indexOf(name);
    const isFresh = twins - nth <= fresh.filter((other) => other === name).length;
    const power = lentPower(name, view);
    return h(
      "button.drumbl-held",
      {
        key: `${name} ${nth}`,
        "data-card": name,
        // When a card comes or goes all the others move, so none takes a tap that was under way.
        "data-meaning": `${name} of ${view.hand.length}`,
        // The focus comes back here from a round's scores.
        "data-focus": index === 0 && "round",
        title: cardEffect(name, view),
        class: { playable, dimmed: canAct && !playable },
        "aria-disabled": !playable,
        onclick: (/** @type {{ currentTarget: Element }} */ tap) => onTap(name, tap.currentTarget),
      },
      h(
        "span.drumbl-lifted",
        // Hidden text would have to be laid out and clipped, once for every card.
        { role: "img", "aria-label": isFresh ? `${flag} ${cardName(name)}` : cardName(name) },
        keptCard(name),
        isFresh && h("span.drumbl-fresh.display", null, flag),
        power &&
          h(
            "span.drumbl-lent",
            null,
            keep(power, () => emblem(power)),
          ),
      ),
    );
  });
  const label = t("drumbl.hand", { count: cards.length });
  // A tapped card takes no focus: removing what has it makes the browser lay the page out at once.
  const onmousedown = (/** @type {Event} */ press) => press.preventDefault();
  const fan = { role: "group", "aria-label": label, onrender: rovingFocus, onmousedown };
  return [
    // The stylesheet sizes this: its height is the most the fan may take, its width the widest card.
    h("div.drumbl-hand-limits"),
    h("div.drumbl-fan", fan, cards),
    h("span.drumbl-stamps"),
  ];
}

/**
 * Place the cards. The room for them is measured only when it is new, `isResized` or has a scroll bar.
 * @param {Element} root
 */
export function layOutHand(root, { isResized = false } = {}) {
  const node = /** @type {HTMLElement | null} */ (root.querySelector(".drumbl-hand"));
  if (!node) return;
  const [limits, fan] = /** @type {HTMLElement[]} */ ([...node.children]);
  const cards = /** @type {HTMLElement[]} */ ([...fan.children]);
  const box = (!isResized && !node.matches(".scrolls") && boxes.get(node)) || {
    width: fan.clientWidth,
    height: limits.offsetHeight,
    widestCard: limits.offsetWidth,
  };
  boxes.set(node, box);
  const { cardWidth, height, spots } = fanOut(cards.length, box);
  node.style.setProperty("--card-width", `${cardWidth}px`);
  // Not a variable, which every stroke of every card would inherit afresh.
  fan.style.height = `${Math.ceil(height)}px`;
  node.classList.toggle("scrolls", height > box.height);
  node.classList.toggle("still", isResized || cards.length > MOST_THAT_SLIDE);
  spots.forEach(({ x, y, tilt }, index) => {
    Object.assign(cards[index].style, { translate: `${x}px ${y}px`, rotate: `${tilt}deg` });
  });
}

/** @param {Element} root */
export function scrollToPlayable(root) {
  const node = root.querySelector(".drumbl-hand.scrolls");
  const first = /** @type {HTMLElement | null} */ (node?.querySelector(".playable"));
  // The card may still be sliding, so its style says better than its box where it will be.
  const y = Number.parseFloat(first?.style.translate.split(" ")[1] ?? "0");
  if (node && first) node.scrollTo({ top: y - node.clientHeight / 3 });
}
