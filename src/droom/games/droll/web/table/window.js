// The part of the screen through which a player looks at the table, and its controls.

import { h, icon, iconButton, t } from "../../../../web/kit.js";
import { createTable } from "./table.js";
import { listenForWalking, STEP, walkByKey } from "./walking.js";

/** @import { Scene, Stage } from "../types.d.ts" */

/** @typedef {ReturnType<typeof createWindow>} TableWindow */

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
    // Looking round must not put the phone's keyboard away.
    { hidden: true, onmousedown: keepTyping },
    iconButton("back", t("droll.walk.left"), () => walk(-STEP, 0)),
    hint,
    standBack,
    iconButton("next", t("droll.walk.right"), () => walk(STEP, 0)),
  );
  const overlay = h("div.droll-overlay");
  const node = h("div.droll-window", null, frame, controls, overlay);
  let guessing = false;
  /** @type {number | null} */
  let leaningOn = null;

  /** @type {typeof table.walk} */
  function walk(yaw, pitch, atOnce) {
    table.circle(false);
    table.walk(yaw, pitch, atOnce);
  }

  /** @param {number | null} seat */
  function lean(seat) {
    if (seat === null && document.activeElement === standBack) frame.focus();
    leaningOn = seat;
    table.lean(seat);
    standBack.hidden = seat === null;
    hint.hidden = seat !== null;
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
  function lay({ view, players }) {
    guessing = view.phase === "guessing";
    controls.hidden = !guessing || stage.mode !== "player";
    const rolled = view.dice.map(({ owner, place, angle, faces }) => {
      const bottom = view.showing?.owner === owner ? stage.sheet(view.showing.bottom) : [];
      const name = owner === view.seat ? t("droll.you") : players[owner].name;
      return { seat: owner, name, place, angle, faces: [...stage.sheet(faces), ...bottom] };
    });
    const waiting = players
      .map(({ name }, seat) => ({ seat, name, angle: 25 + seat * 47, faces: [] }))
      .filter(({ seat }) => !players[seat].gone)
      .map((die, place) => ({ ...die, place }));
    table.lay(rolled.length ? rolled : waiting);
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => walkByKey(event, walk);
  controls.addEventListener("keydown", onKey);

  return { node, overlay, table, lay, lean, walkByKey: onKey };
}

/** @param {MouseEvent} event */
function keepTyping(event) {
  const typing = document.activeElement instanceof HTMLInputElement;
  if (typing && matchMedia("(pointer: coarse)").matches) event.preventDefault();
}
