// What each player sets for their own device.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { language, languages, t } from "../kit/messages.js";
import { play } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { chooser, toggle } from "./controls.js";

export function preferenceRows() {
  const spoken = Object.entries(languages).map(([value, label]) => ({ value, label }));
  const picker = chooser({ label: t("settings.language"), onChange: changeLanguage }, spoken);
  picker.set(language());
  return h(
    "div.shell-rows",
    null,
    silencer("muted", t("settings.sound")),
    "vibrate" in navigator && silencer("still", t("settings.vibration")),
    picker.node,
  );
}

export function openPreferences() {
  openDialog({ title: t("settings.title"), body: preferenceRows() });
}

/**
 * A switch that is on until the player turns it off.
 * @param {"muted" | "still"} key
 * @param {string} label
 */
function silencer(key, label) {
  const onChange = (/** @type {boolean} */ on) => {
    remember(key, !on);
    if (on) play("good");
  };
  const { node, set } = toggle({ label, onChange });
  set(!recall(key));
  return node;
}

/**
 * Every screen has its words built in, and a reload loses nothing, so start afresh.
 * @param {string} code
 */
function changeLanguage(code) {
  remember("language", code);
  location.reload();
}
