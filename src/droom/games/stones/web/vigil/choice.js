// The two buttons: stay or leave.

import { announce, h, play, shake, t, toast } from "../../../../web/kit.js";
import { endingOf } from "./wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { Action, View } from "../vigil-types.d.ts" */

/**
 * @param {Scene<View, unknown>} scene
 * @param {number} seat
 * @param {{ pending: Action | null, run: (action: Action) => unknown }} move
 */
export function choiceButtons({ view, canAct }, seat, move) {
  const isOpen = canAct && !move.pending;
  const isInCircle = view.circle.includes(seat);
  const hasStayed = isInCircle && view.omens.length > 0 && !endingOf(view);
  const chosen = move.pending?.type ?? view.choice ?? (hasStayed && "stay");

  /** @type {(type: Action["type"], note: string) => Node} */
  function button(type, note) {
    const onclick = (/** @type {any} */ event) => {
      if (!isOpen) {
        shake(event.currentTarget);
        return toast(t(isInCircle ? "vigil.not_now" : "vigil.sitting_out"));
      }
      play("tap");
      announce(t(`vigil.chose.${type}`));
      move.run({ type });
    };
    const state = { "aria-disabled": !isOpen, "aria-pressed": type === chosen };
    const meaning = `${type} ${isOpen && view.cards.length}`;
    return h(
      `button.button.stones-${type}`,
      { ...state, "data-meaning": meaning, onclick },
      t(`vigil.${type}`),
      " ",
      h("small", null, note),
    );
  }

  const buttons = [button("stay", t("vigil.stay.note")), button("leave", leaveNote(view, seat))];
  return h("div.stones-choice", null, buttons);
}

/** @type {(view: View, seat: number) => string} */
function leaveNote(view, seat) {
  const { carried, altar } = view;
  if (!view.circle.includes(seat)) return t("vigil.seat.banked", { haul: view.hauls[seat] });
  if (endingOf(view)) return t("vigil.seat.lost", { carried });
  return t(altar ? "vigil.leave.note.altar" : "vigil.leave.note", { carried, altar });
}
