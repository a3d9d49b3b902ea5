// The part of the screen through which a player looks at the table, and its controls.

import { animate, h, icon, iconButton, keep, t } from "../../../../web/kit.js";
import { crewLabel, crewOf } from "../crews.js";
import { keepTyping } from "../keyboard.js";
import { dyeOf, isBig, MARKS, ownDye } from "../marks.js";
import { createTable, THROW_MS } from "./table.js";
import { listenForWalking, STEP, walkByKey } from "./walking.js";

/** @import { Child } from "../../../../web/kit.js" */
/** @import { Exhibit, Scene, Stage } from "../types.d.ts" */

/** @typedef {ReturnType<typeof createWindow>} TableWindow */

export const IN_THE_AIR_MS = 0.6 * THROW_MS;

/** @param {Stage} stage @param {() => void} redraw */
export function createWindow(stage, redraw) {
  const frame = h("div.droll-frame", { role: "img", "aria-label": t("droll.table") });
  const table = createTable(frame);
  const learnt = { walking: false, leaning: false };
  let guessing = false;
  /** @type {number | null} */
  let leaningOn = null;

  /** @type {typeof table.walk} */
  function walk(yaw, pitch, atOnce) {
    table.circle(false);
    table.walk(yaw, pitch, atOnce);
    if (learnt.walking) return;
    learnt.walking = true;
    redraw();
  }

  /** @param {Child} overlay */
  function tree(overlay) {
    const isLeaning = leaningOn !== null;
    const standBack = { hidden: !isLeaning, onclick: () => lean(null) };
    const hint = { hidden: isLeaning || (learnt.walking && learnt.leaning) };
    const controls = h(
      "div.droll-walk.not-shared",
      { hidden: !guessing, onmousedown: keepTyping, onkeydown: onKey },
      iconButton("back", t("droll.walk.left"), () => walk(-STEP, 0)),
      h("p.droll-hint", hint, t("droll.walk.hint")),
      h("button.button.quiet.droll-stand-back", standBack, icon("grid"), t("droll.walk.all")),
      iconButton("next", t("droll.walk.right"), () => walk(STEP, 0)),
    );
    return h(
      "div.droll-window",
      null,
      keep(frame),
      controls,
      h("div.droll-overlay", null, overlay),
    );
  }

  /** @param {number | null} mark */
  function lean(mark) {
    if (mark === null && document.activeElement?.matches(".droll-stand-back")) frame.focus();
    if (mark !== null && mark !== leaningOn) table.faceCorner(mark);
    leaningOn = mark;
    table.lean(mark);
    learnt.leaning ||= mark !== null;
    redraw();
  }

  if (stage.mode === "player") {
    frame.tabIndex = 0;
    frame.addEventListener("mousedown", keepTyping);
    listenForWalking(frame, {
      walk,
      tap(x, y) {
        const mark = table.dieAt(x, y);
        if (guessing) lean(mark === leaningOn ? null : mark);
      },
    });
  }

  /** @param {Scene} scene */
  function lay(scene) {
    guessing = scene.view.phase === "guessing";
    table.lay(diceOf(stage, scene));
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => walkByKey(event, walk);

  /**
   * Throw the dice. The controls work from the start, but keep out of the picture until they land.
   * @param {Iterable<Element>} controls
   */
  function roll(controls) {
    table.roll();
    for (const part of controls) {
      animate(part, { opacity: [0, 1], translate: ["0 1em", "0 0"] }, { delay: IN_THE_AIR_MS });
    }
  }

  return { tree, table, lay, roll, lean, leaningOn: () => leaningOn, walkByKey: onKey };
}

/**
 * The rolled dice; before the roll, plain ones; and at the end, the last that were scored.
 * @param {Stage} stage
 * @param {Scene} scene
 */
function diceOf(stage, scene) {
  const { view, players } = scene;
  if (view.dice.length) {
    return view.dice.map((die) => {
      const { owner, crew, place, angle } = die;
      const bottom = view.showing?.owner === owner ? stage.sheet(view.showing.bottom) : [];
      const faces = [...stage.sheet(die.faces), ...bottom];
      return { ...dyeOf(scene, die), name: crewLabel(scene, crew), place, angle, faces };
    });
  }
  /** @type {Pick<Exhibit, "owner" | "faces" | "artists">[]} */
  const dice = view.gallery
    ? stage.sheet(view.gallery).filter((exhibit) => exhibit.turn === view.turn)
    : players.flatMap(({ gone }, owner) => (gone ? [] : { owner, faces: [] }));
  return dice.slice(-MARKS).map((die, place) => {
    const { owner, faces } = die;
    const name = isBig(scene) && !view.gallery ? "" : crewLabel(scene, crewOf(die));
    const dye = ownDye(scene, owner, isBig(scene) ? place : owner);
    return { ...dye, name, place, angle: 47 * owner, faces };
  });
}
