// The part of the screen through which a player looks at the table, and its controls.

import { animate, h, icon, iconButton, t } from "../../../../web/kit.js";
import { keepTyping } from "../keyboard.js";
import { createTable, THROW_MS } from "./table.js";
import { listenForWalking, STEP, walkByKey } from "./walking.js";

/** @import { Exhibit, Scene, Stage } from "../types.d.ts" */

/** @typedef {ReturnType<typeof createWindow>} TableWindow */

export const IN_THE_AIR_MS = 0.6 * THROW_MS;

/** @param {Stage} stage */
export function createWindow(stage) {
  const frame = h("div.droll-frame", { role: "img", "aria-label": t("droll.table") });
  const table = createTable(frame);
  const hint = h("p.droll-hint", null, t("droll.walk.hint"));
  const standBack = h(
    "button.button.quiet.droll-stand-back",
    { hidden: true, onclick: () => lean(null) },
    icon("grid"),
    t("droll.walk.all"),
  );
  const controls = h(
    "div.droll-walk",
    { hidden: true, onmousedown: keepTyping },
    iconButton("back", t("droll.walk.left"), () => walk(-STEP, 0)),
    hint,
    standBack,
    iconButton("next", t("droll.walk.right"), () => walk(STEP, 0)),
  );
  const overlay = h("div.droll-overlay");
  const node = h("div.droll-window", null, frame, controls, overlay);
  const learnt = { walking: false, leaning: false };
  let guessing = false;
  /** @type {number | null} */
  let leaningOn = null;

  /** @type {typeof table.walk} */
  function walk(yaw, pitch, atOnce) {
    table.circle(false);
    table.walk(yaw, pitch, atOnce);
    learnt.walking = true;
    showHint();
  }

  function showHint() {
    hint.hidden = leaningOn !== null || (learnt.walking && learnt.leaning);
  }

  /** @param {number | null} seat */
  function lean(seat) {
    if (seat === null && document.activeElement === standBack) frame.focus();
    if (seat !== null && seat !== leaningOn) table.faceCorner(seat);
    leaningOn = seat;
    table.lean(seat);
    standBack.hidden = seat === null;
    learnt.leaning ||= seat !== null;
    showHint();
    node.dispatchEvent(new CustomEvent("lean", { detail: seat }));
  }

  if (stage.mode === "player") {
    frame.tabIndex = 0;
    frame.addEventListener("mousedown", keepTyping);
    listenForWalking(frame, {
      walk,
      tap(x, y) {
        const seat = table.dieAt(x, y);
        if (guessing) lean(seat === leaningOn ? null : seat);
      },
    });
  }

  /** @param {Scene} scene */
  function lay(scene) {
    guessing = scene.view.phase === "guessing";
    controls.hidden = !guessing || stage.mode !== "player";
    /** @param {number} seat */
    const nameOf = (seat) => (seat === scene.seat ? t("droll.you") : scene.players[seat].name);
    table.lay(diceOf(stage, scene).map((die) => ({ ...die, name: nameOf(die.seat) })));
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => walkByKey(event, walk);
  controls.addEventListener("keydown", onKey);

  /**
   * Throw the dice. The controls work from the start, but keep out of the picture until they land.
   * @param {HTMLElement} panel
   */
  function roll(panel) {
    table.roll();
    for (const part of [controls, panel]) {
      animate(part, { opacity: [0, 1], translate: ["0 1em", "0 0"] }, { delay: IN_THE_AIR_MS });
    }
  }

  return { node, overlay, table, lay, roll, lean, walkByKey: onKey };
}

/**
 * The rolled dice; before the roll, plain ones; and at the end, those of the last turn.
 * @param {Stage} stage
 * @param {Scene} scene
 */
function diceOf(stage, { view, players }) {
  if (view.dice.length) {
    return view.dice.map(({ owner, place, angle, faces }) => {
      const bottom = view.showing?.owner === owner ? stage.sheet(view.showing.bottom) : [];
      return { seat: owner, place, angle, faces: [...stage.sheet(faces), ...bottom] };
    });
  }
  /** @type {Pick<Exhibit, "owner" | "faces">[]} */
  const dice = view.gallery
    ? stage.sheet(view.gallery).filter((exhibit) => exhibit.turn === view.turn)
    : players.flatMap(({ gone }, owner) => (gone ? [] : { owner, faces: [] }));
  return dice.map(({ owner, faces }, place) => ({ seat: owner, place, angle: 47 * owner, faces }));
}
