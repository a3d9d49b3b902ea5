// Telling the player something without taking their focus.

import { h } from "./dom.js";
import { freeSpot, harmOf, obstaclesIn, roomIn } from "./free-spot.js";

const SENTENCES_KEPT = 30;
const TOASTS_SHOWN = 2;
const LOOK_AGAIN_MS = 250;
/** Less harm than hiding a picture is not worth a jump across the screen. */
const SLIGHT_HARM = 1;

const log = h("div.sr-only", { id: "announcer", role: "log", "aria-live": "polite" });
const toasts = h("div.toasts", { "aria-hidden": true });
let looking = 0;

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

/** They can be read again, and may quote what the host has since removed or blanked. */
export function forgetAnnouncements() {
  log.replaceChildren();
}

/**
 * Show a sentence for a few seconds, and announce it. It keeps clear of controls, of headings, of
 * whatever has the attribute `data-uncovered` and, where there is room, of all other text.
 * @param {string} sentence
 */
export function toast(sentence) {
  announce(sentence);
  const note = showNote(sentence);
  setTimeout(() => note.remove(), readingMs(sentence));
}

/** @param {string} sentence */
export const readingMs = (sentence) => 2200 + sentence.length * 45;

/** A toast that is not announced, and stays until it is removed. @param {string} sentence */
export function showNote(sentence) {
  for (const shown of [...toasts.children]) if (shown.textContent === sentence) shown.remove();
  const note = h("p.toast.paper", null, sentence);
  toasts.append(note);
  if (toasts.children.length > TOASTS_SHOWN) toasts.firstElementChild?.remove();
  keepClear(toasts.children.length === 1);
  return note;
}

/**
 * The screen may change under a toast, so look again for as long as one shows.
 * @param {boolean} [mustMove]
 */
function keepClear(mustMove = false) {
  clearTimeout(looking);
  if (!toasts.parentElement || !toasts.hasChildNodes()) return;
  const obstacles = obstaclesIn(toasts.parentElement);
  const box = toasts.getBoundingClientRect();
  const screen = roomIn(toasts.parentElement);
  const spot = freeSpot(box, screen, obstacles);
  if (spot.harm > SLIGHT_HARM && toasts.children.length > 1) {
    toasts.firstElementChild?.remove();
    return keepClear(true);
  }
  const isOff = box.left < screen.left || box.right > screen.right || box.bottom > screen.bottom;
  if (mustMove || isOff || spot.harm < harmOf(box, obstacles) - SLIGHT_HARM) {
    toasts.style.translate = `${spot.left}px ${spot.top}px`;
  }
  looking = setTimeout(keepClear, LOOK_AGAIN_MS);
}
