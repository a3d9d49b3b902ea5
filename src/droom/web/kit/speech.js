// Speech, in voices that run on the device: any other would send names to its maker.

import { iconButton } from "./icons.js";
import { language, t } from "./messages.js";
import { announce } from "./notices.js";

/** The shared screen fills this in. @type {{ say?: (text: string) => Promise<void> }} */
export const narrator = {};

// A browser lists its voices only some time after it is first asked.
setTimeout(localVoice);

/**
 * Have the shared screen say a sentence, with a caption unless the words are on it already. What the
 * last update said too is not said again. On a phone it does nothing.
 * @param {string} text
 */
export function say(text) {
  narrator.say?.(text);
}

/** As `say`, and to a screen reader too. @param {string} text */
export function proclaim(text) {
  announce(text);
  say(text);
}

/**
 * A button that reads `text` aloud, or null if the device has no voice for this language.
 * @param {string} text
 */
export function readAloud(text) {
  return localVoice() ? iconButton("sound", t("speech.read"), () => speak(text)) : null;
}

export function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language(),
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => navigator.languages.includes(lang)) ??
    voices[0]
  );
}

/**
 * Break off whatever is being said, and say this. Null if there is no voice.
 * @param {string} text
 */
export function speak(text) {
  const voice = localVoice();
  if (!voice) return null;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  if (speechSynthesis.speaking) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return utterance;
}
