// A guess box for each other die. Every keystroke is saved, so the clock cannot take one away.

import { h, personName, setAttributes, t } from "../../../web/kit.js";
import { isTyping, keepTyping } from "./keyboard.js";
import { badge, dieColour } from "./marks.js";
import { readyButton, waitingLine } from "./waiting.js";

/** @import { RolledDie } from "./droll-types.d.ts" */
/** @import { TableWindow } from "./table/window.js" */
/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/**
 * @typedef {object} GuessBox
 * @property {HTMLElement} node
 * @property {HTMLInputElement} input
 * @property {number} owner
 * @property {() => void} saveTyping
 */

/** Keeps the fastest typist well inside the server's message rate. */
const SAVE_GAP_MS = 120;

/**
 * @param {Stage} stage
 * @param {Scene} first
 * @param {TableWindow} tableWindow
 * @returns {Panel}
 */
export function openGuesses(stage, { view, players }, tableWindow) {
  let open = true;
  const boxes = view.dice.filter((die) => die.owner !== view.seat).map(guessBox);
  const done = readyButton(stage, "droll.guess.done", "droll.guess.resume");
  const waiting = waitingLine(t(view.short ? "droll.guess.advice_short" : "droll.guess.advice"));
  const grid = h(
    "div.droll-guesses",
    null,
    boxes.map((box) => box.node),
    done.node,
  );

  /** @type {(die: RolledDie, at: number) => GuessBox} */
  function guessBox({ owner, guess }, at) {
    const { name } = players[owner];
    const input = h("input", {
      value: guess,
      maxlength: view.guess_length,
      lang: view.language,
      dir: "auto",
      placeholder: t("droll.guess.placeholder"),
      "aria-label": t("droll.guess.label", { name }),
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: at === view.dice.length - 2 ? "done" : "next",
    });
    /** Null after a refusal, as when the room was paused. @type {string | null} */
    let sent = guess;
    let resting = false;

    /** @param {boolean} typing */
    async function send(typing) {
      sent = input.value;
      // Half of an emoji, cut off by the length limit, is not valid JSON text.
      const text = sent.replace(/\p{Surrogate}/gu, "");
      if (!(await stage.act({ type: "guess", die: owner, text, typing }))) sent = null;
    }

    async function saveTyping() {
      if (resting || !open || input.value === sent) return;
      resting = true;
      await Promise.all([send(true), new Promise((wake) => setTimeout(wake, SAVE_GAP_MS))]);
      resting = false;
      if (sent !== null) saveTyping();
    }

    input.addEventListener("input", saveTyping);
    input.addEventListener("change", () => open && send(false));
    input.addEventListener("focus", () => tableWindow.lean(owner));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Escape") tableWindow.lean(null);
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const next = boxes[at + 1]?.input;
      (next ?? done.node).focus();
      if (!next) tableWindow.lean(null);
    });
    const look = h("button.droll-look", { onmousedown: keepTyping }, badge(owner));
    look.setAttribute("aria-label", t("droll.guess.look", { name }));
    look.addEventListener("click", () => (isTyping() ? input.focus() : tableWindow.lean(owner)));
    look.addEventListener("keydown", tableWindow.walkByKey);
    const field = h("label", null, personName(name), input);
    const node = h("div.droll-guess", { style: dieColour(owner) }, look, field);
    return { node, input, owner, saveTyping };
  }

  /** @param {Event} event */
  function markLeaning(event) {
    const seat = /** @type {CustomEvent} */ (event).detail;
    for (const { node, owner } of boxes) setAttributes(node, { class: { near: owner === seat } });
  }
  tableWindow.node.addEventListener("lean", markLeaning);

  return {
    node: h("div.droll-guessing", null, grid, waiting.node),
    update(scene) {
      open = scene.canAct;
      for (const box of boxes) box.saveTyping();
      done.update(scene);
      waiting.update(scene);
    },
    destroy() {
      open = false;
      tableWindow.node.removeEventListener("lean", markLeaning);
    },
  };
}
