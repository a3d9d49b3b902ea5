// What each player sets for their own device.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { language, languages, t } from "../kit/messages.js";
import { play } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { chooser, toggle } from "./controls.js";

const changes = new EventTarget();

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

/** Turns sound and vibration off together, in one tap. */
export function muteButton() {
  const onclick = () => silence(["muted", "still"], !recall("muted"));
  const label = t("settings.mute");
  const button = h("button.button.quiet.round", { onclick, "aria-label": label, title: label });
  const show = () => {
    button.setAttribute("aria-pressed", String(!!recall("muted")));
    button.replaceChildren(icon(recall("muted") ? "muted" : "sound"));
  };
  changes.addEventListener("change", show);
  show();
  return button;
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
  const { node, set } = toggle({ label, onChange: (on) => silence([key], !on) });
  set(!recall(key));
  return node;
}

/**
 * @param {("muted" | "still")[]} keys
 * @param {boolean} silent
 */
function silence(keys, silent) {
  for (const key of keys) remember(key, silent);
  changes.dispatchEvent(new Event("change"));
  if (!silent) play("good");
}

/**
 * Every screen has its words built in, and a reload loses nothing, so start afresh.
 * @param {string} code
 */
function changeLanguage(code) {
  remember("language", code);
  location.reload();
}
