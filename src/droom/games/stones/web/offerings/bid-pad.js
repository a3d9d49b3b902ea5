// The player's ten bids. A bid cannot be taken back, so it is picked first and then sealed.

import {
  announce,
  h,
  icon,
  oneAtATime,
  play,
  rovingFocus,
  shake,
  t,
  toast,
} from "../../../../web/kit.js";

/** @import { Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { Action, View } from "../offerings-types.d.ts" */

/** @type {(stage: Stage<Action>, redraw: () => void) => (scene: Scene<View, unknown>, seat: number) => Node} */
export function createBidPad(stage, redraw) {
  const move = oneAtATime(stage.act, redraw);
  /** @type {number[]} The bid that was picked for each card. */
  const picks = [];

  return ({ view, canAct }, seat) => {
    const isOpen = canAct && !move.pending;
    const card = view.takers.length;
    const picked = canAct && (view.playable.length === 1 ? view.playable[0] : picks[card]);

    function seal() {
      if (!isOpen) toast(t("offerings.not_now"));
      else if (!picked) toast(t("offerings.pick_first"));
      else move.run({ type: "bid", amount: picked });
    }

    /** @type {(bid: number, key: Element) => void} */
    function press(bid, key) {
      if (!isOpen || !view.playable.includes(bid)) {
        shake(key);
        return toast(t(isOpen ? "offerings.spent" : "offerings.not_now", { bid }));
      }
      if (picked === bid) return seal();
      picks[card] = bid;
      play("tap");
      announce(t("offerings.picked", { bid }));
      redraw();
    }

    const keys = view.cards.map((_, index) => {
      const bid = index + 1;
      const state = {
        class: { "is-spent": !view.bids_left[seat].includes(bid) },
        "aria-disabled": !isOpen || !view.playable.includes(bid),
        "aria-pressed": bid === (view.sealed[seat] ?? picked),
        onclick: (/** @type {any} */ event) => press(bid, event.currentTarget),
      };
      return h("button.button.stones-key", state, bid);
    });
    const group = { role: "group", "aria-label": t("offerings.your_bids"), onrender: rovingFocus };
    const sealing = {
      "aria-disabled": !isOpen || !picked,
      "data-meaning": `seal ${isOpen && card}`,
      onclick: seal,
    };
    return h(
      "div.stones-pad",
      null,
      h("div.stones-keys", group, keys),
      h("button.button.primary.stones-seal", sealing, icon("lock"), t("offerings.seal")),
    );
  };
}
