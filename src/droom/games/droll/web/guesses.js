// A guess box for each other die. What is typed is saved, so the clock cannot take it away.

import { h, personName, t } from "../../../web/kit.js";
import { crewName, remaining } from "./crews.js";
import { isTyping, keepTyping } from "./keyboard.js";
import { badge, dieColour, dyeOf } from "./marks.js";
import { readiness, waitingLine } from "./waiting.js";

/** @import { RolledDie } from "./droll-types.d.ts" */
/** @import { Panel, Setting } from "./types.d.ts" */

/** Each save costs the phone an update, so only the clock's last seconds save nearly every key. */
const SAVE_GAP_MS = 500;
const LATE_SAVE_GAP_MS = 120;
const LATE_MS = 3000;
/** A guess that has stood for this long is finished, and may start the short game's countdown. */
const FINISHED_MS = 1500;

/**
 * @param {Setting} setting
 * @returns {Panel}
 */
export function openGuesses({ stage, root, tableWindow, latest, redraw, signal }) {
  /** By the die's owner. It runs ahead of the view. @type {Map<number, string>} */
  const typed = new Map();
  for (const move of stage.unsent()) if (move.type === "guess") typed.set(move.die, move.text);
  /** @type {Set<number>} */
  const unsaved = new Set();
  const timers = { save: 0, finish: 0 };
  const ready = readiness(stage, redraw, save);

  /** @type {(die: number, typing: boolean) => void} */
  function send(die, typing) {
    unsaved.delete(die);
    if (signal.aborted) return;
    // Half of an emoji, cut off by the length limit, is not valid JSON text.
    const text = (typed.get(die) ?? "").replace(/\p{Surrogate}/gu, "");
    stage.act({ type: "guess", die, text, typing });
  }

  function save() {
    clearTimeout(timers.save);
    timers.save = 0;
    for (const die of unsaved) send(die, true);
  }

  /** @type {(die: number, text: string) => void} */
  function type(die, text) {
    typed.set(die, text);
    unsaved.add(die);
    const isLate = (latest().countdown?.leftMs() ?? Infinity) < LATE_MS;
    timers.save ||= setTimeout(save, isLate ? LATE_SAVE_GAP_MS : SAVE_GAP_MS);
    clearTimeout(timers.finish);
    if (latest().view.short) timers.finish = setTimeout(send, FINISHED_MS, die, false);
  }

  /** @type {(die: RolledDie, at: number, all: RolledDie[]) => HTMLElement} */
  function guessBox(die, at, all) {
    const { owner, colour, guess } = die;
    const scene = latest();
    const [name, dye] = [crewName(scene, die.crew), dyeOf(scene, die)];
    const isLast = at === all.length - 1;
    /** @param {number} place */
    const focus = (place) =>
      /** @type {HTMLElement} */ (root.querySelectorAll("input, .droll-ready")[place]).focus();
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key === "Escape") tableWindow.lean(null);
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      focus(at + 1);
      if (isLast) tableWindow.lean(null);
    };
    const input = h("input", {
      value: typed.get(owner) ?? guess,
      maxlength: scene.view.guess_length,
      lang: scene.view.language,
      dir: "auto",
      placeholder: t("droll.guess.placeholder"),
      "aria-label": t("droll.guess.label", { name }),
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: isLast ? "done" : "next",
      oninput: (/** @type {any} */ event) => type(owner, event.currentTarget.value),
      onchange: () => send(owner, false),
      onfocus: () => tableWindow.lean(colour),
      onkeydown,
    });
    const look = {
      "aria-label": t("droll.guess.look", { name }),
      onmousedown: keepTyping,
      onclick: () => (isTyping() ? focus(at) : tableWindow.lean(colour)),
      onkeydown: tableWindow.walkByKey,
    };
    return h(
      "div.droll-guess",
      { key: owner, class: { near: tableWindow.leaningOn() === colour }, style: dieColour(dye) },
      h("button.droll-look", look, badge(dye)),
      h("label", null, personName(name), input),
    );
  }

  function tree() {
    const scene = latest();
    const { view } = scene;
    const dice = view.dice.filter((die) => die.may_guess && remaining(scene, die.crew).length);
    const done = ready.button(scene, "droll.guess.done", "droll.guess.resume");
    const advice = t(view.short ? "droll.guess.advice_short" : "droll.guess.advice");
    return h(
      "div.droll-guessing",
      null,
      h("div.droll-guesses", null, dice.map(guessBox), done),
      waitingLine(scene, advice),
    );
  }

  addEventListener("pagehide", save, { signal });
  return { tree };
}
