// Telling the player something without taking their focus.

import { h } from "./dom.js";

const SENTENCES_KEPT = 30;
const TOASTS_SHOWN = 2;

const log = h("div.sr-only", { id: "announcer", role: "log", "aria-live": "polite" });
const toasts = h("div.toasts", { "aria-hidden": true });

/** Everything outside a modal dialog is silent, so the notices follow the topmost one. */
export function raiseNotices() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (log.parentNode !== host) host.append(log, toasts);
}

/**
 * Have a screen reader say a short sentence, after those already waiting.
 * @param {string} sentence
 */
export function announce(sentence) {
  log.append(h("p", null, sentence));
  if (log.children.length > SENTENCES_KEPT) log.firstElementChild?.remove();
}

/**
 * Show a sentence for a few seconds, and announce it.
 * @param {string} sentence
 */
export function toast(sentence) {
  announce(sentence);
  for (const shown of [...toasts.children]) if (shown.textContent === sentence) shown.remove();
  const note = h("p.toast.paper", null, sentence);
  toasts.append(note);
  if (toasts.children.length > TOASTS_SHOWN) toasts.firstElementChild?.remove();
  setTimeout(() => note.remove(), 2200 + sentence.length * 45);
}
