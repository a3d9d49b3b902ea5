// The two buttons: stay or leave.

import { announce, h, play, setAttributes, shake, t, toast } from "../../../../web/kit.js";
import { endingOf } from "./wording.js";

/** @import { Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { Action, View } from "../vigil-types.d.ts" */

/** @param {Stage<Action>} stage */
export function createChoice(stage) {
  const notes = { stay: h("small", null, t("vigil.stay.note")), leave: h("small") };
  const buttons = {
    stay: h(
      "button.button.stones-stay",
      { onclick: () => choose("stay") },
      t("vigil.stay"),
      " ",
      notes.stay,
    ),
    leave: h(
      "button.button.stones-leave",
      { onclick: () => choose("leave") },
      t("vigil.leave"),
      " ",
      notes.leave,
    ),
  };
  const node = h("div.stones-choice", null, buttons.stay, buttons.leave);
  /** @type {Scene<View, unknown>} */
  let scene;
  /** Kept until the next card, so that the pressed button stays down. @type {Action["type"] | null} */
  let sent = null;

  const isInCircle = () => scene.view.circle.some((seat) => seat === scene.seat);

  /** @param {Action["type"]} type */
  async function choose(type) {
    if (!scene.canAct || sent) {
      shake(buttons[type]);
      return toast(t(isInCircle() ? "vigil.not_now" : "vigil.sitting_out"));
    }
    sent = type;
    play("tap");
    announce(t(type === "stay" ? "vigil.chose.stay" : "vigil.chose.leave"));
    render();
    if (await stage.act({ type })) return;
    sent = null;
    render();
  }

  function render() {
    const { view, seat } = scene;
    if (seat === null) return;
    for (const [type, button] of Object.entries(buttons)) {
      setAttributes(button, {
        "aria-disabled": !scene.canAct || sent !== null,
        "aria-pressed": type === (sent ?? view.choice),
      });
    }
    notes.leave.textContent = leaveNote(view, seat);
  }

  /** @param {Scene<View, unknown>} next */
  function update(next) {
    if (next.view.cards.length !== scene?.view.cards.length || next.view.vigil !== scene.view.vigil)
      sent = null;
    scene = next;
    render();
  }

  return { node, update };
}

/** @type {(view: View, seat: number) => string} */
function leaveNote(view, seat) {
  const { carried, altar } = view;
  if (!view.circle.includes(seat)) return t("vigil.seat.banked", { haul: view.hauls[seat] });
  if (endingOf(view)) return t("vigil.seat.lost", { carried });
  return t(altar ? "vigil.leave.note.altar" : "vigil.leave.note", { carried, altar });
}
