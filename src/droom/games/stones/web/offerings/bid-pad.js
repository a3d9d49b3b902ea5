// The player's ten bids. A bid cannot be taken back, so it is picked first and then sealed.

import {
  announce,
  h,
  icon,
  play,
  rovingFocus,
  setAttributes,
  shake,
  t,
  toast,
} from "../../../../web/kit.js";

/** @import { Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { Action, View } from "../offerings-types.d.ts" */

const BIDS = 10;

/** @param {Stage<Action>} stage */
export function createBidPad(stage) {
  const keys = Array.from({ length: BIDS }, (_, index) =>
    h("button.button.stones-key", { onclick: () => press(index + 1) }, index + 1),
  );
  const group = h(
    "div.stones-keys",
    { role: "group", "aria-label": t("offerings.your_bids") },
    keys,
  );
  const sealButton = h(
    "button.button.primary.stones-seal",
    { onclick: seal },
    icon("lock"),
    t("offerings.seal"),
  );
  const node = h("div.stones-pad", null, group, sealButton);
  rovingFocus(group);
  /** @type {Scene<View, unknown>} */
  let scene;
  /** @type {number | null} */
  let picked = null;
  let sending = false;

  const isOpen = () => scene.canAct && !sending;

  /** @param {number} bid */
  function press(bid) {
    if (!isOpen() || !scene.view.playable.includes(bid)) {
      shake(keys[bid - 1]);
      return toast(t(isOpen() ? "offerings.spent" : "offerings.not_now", { bid }));
    }
    if (picked === bid) return seal();
    picked = bid;
    play("tap");
    announce(t("offerings.picked", { bid }));
    render();
  }

  async function seal() {
    if (!isOpen()) return toast(t("offerings.not_now"));
    if (picked === null) return toast(t("offerings.pick_first"));
    sending = true;
    render();
    if (await stage.act({ type: "bid", amount: picked })) return;
    sending = false;
    render();
  }

  function render() {
    const { view, seat } = scene;
    if (seat === null) return;
    for (const [index, key] of keys.entries()) {
      const bid = index + 1;
      setAttributes(key, {
        class: { "is-spent": !view.bids_left[seat].includes(bid) },
        "aria-disabled": !isOpen() || !view.playable.includes(bid),
        "aria-pressed": bid === (view.sealed[seat] ?? picked),
      });
    }
    setAttributes(sealButton, { "aria-disabled": !isOpen() || picked === null });
  }

  /** @param {Scene<View, unknown>} next */
  function update(next) {
    if (!next.canAct || next.view.takers.length !== scene?.view.takers.length) {
      picked = null;
      sending = false;
    }
    scene = next;
    if (scene.canAct && scene.view.playable.length === 1) [picked] = scene.view.playable;
    render();
  }

  return { node, update };
}
