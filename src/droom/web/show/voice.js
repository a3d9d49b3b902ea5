// The shared screen's voice and its captions. No game ever waits for either.

import { readingMs, showNote } from "../kit/notices.js";
import { speak } from "../kit/speech.js";
import { recall } from "../kit/storage.js";

/** @typedef {{ text: string, done: () => void, update: number }} Line */

const MOST_WAITING = 3;
/** Some engines never report the end of a sentence. This is slower than any of them speaks. */
const PATIENCE = 2.5;

/** @param {(isSpeaking: boolean) => void} onSpeech */
export function createVoice(onSpeech) {
  /** @type {Line[]} */
  let waiting = [];
  /** @type {{ line: Line, isSpoken: boolean, finish: () => void } | null} */
  let current = null;
  let update = 0;
  let [said, saidBefore] = [new Set(), new Set()];
  let [timer, heldUntil] = [0, 0];

  /** Resolves when it has been said, or dropped. @param {string} text @returns {Promise<void>} */
  function say(text) {
    const isRepeat = said.has(text) || saidBefore.has(text);
    said.add(text);
    if (isRepeat || !text) return Promise.resolve();
    drop((line, at) => line.update < update || at <= waiting.length - MOST_WAITING);
    // A voice ends its sentence, but a mere caption gives way at once.
    if (current && !current.isSpoken && current.line.update < update) current.finish();
    return new Promise((done) => {
      waiting.push({ text, done, update });
      goOn();
    });
  }

  /** @param {(line: Line, at: number) => boolean} isStale */
  function drop(isStale) {
    const stale = waiting.filter(isStale);
    waiting = waiting.filter((line) => !stale.includes(line));
    for (const { done } of stale) done();
  }

  /** Later, once the screen shows what the words are about. */
  function goOn() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const line = current ? null : waiting.shift();
      if (line) begin(line);
    }, heldUntil - performance.now());
  }

  /** @param {Line} line */
  function begin(line) {
    const { text, done } = line;
    const caption = isOnScreen(text) ? null : showNote(text);
    const utterance = recall("no_voice") ? null : speak(text);
    const reading = { line, isSpoken: false, finish };
    let limit = setTimeout(finish, readingMs(text));
    current = reading;
    utterance?.addEventListener("start", () => {
      if (current !== reading) return;
      reading.isSpoken = true;
      onSpeech(true);
      clearTimeout(limit);
      limit = setTimeout(finish, PATIENCE * readingMs(text));
      for (const type of ["end", "error"]) utterance.addEventListener(type, finish);
    });

    function finish() {
      if (current !== reading) return;
      current = null;
      clearTimeout(limit);
      caption?.remove();
      if (utterance) speechSynthesis.cancel();
      if (reading.isSpoken) onSpeech(false);
      done();
      goOn();
    }
  }

  return {
    say,
    /** The room has changed: what is said from here on is newer than what went before. */
    nextUpdate() {
      update += 1;
      [said, saidBefore] = [new Set(), said];
    },
    /** Stop in the middle of a word. */
    hush() {
      drop(() => true);
      current?.finish();
    },
    /** Begin nothing for so long. @param {number} ms */
    hold(ms) {
      heldUntil = performance.now() + ms;
    },
  };
}

/** @param {string} text */
function isOnScreen(text) {
  const plain = (/** @type {string} */ words) =>
    ` ${words} `
      .toLowerCase()
      .replace(/[\p{P}\s]+/gu, "  ")
      .slice(1, -1);
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  const unseen = [...page.querySelectorAll(".sr-only")].map((node) => node.textContent ?? "");
  const count = (/** @type {string} */ words) => plain(words).split(plain(text)).length - 1;
  // biome-ignore lint/performance/useDomNodeTextContent: what the styles hide is not on screen
  return count(page.innerText) > count(unseen.join(" "));
}
