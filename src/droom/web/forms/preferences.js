// What each player sets for their own device.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { language, languages, t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { choiceRow, switchRow } from "./rows.js";

/** @import { Child } from "../kit/dom.js" */

/** How to redraw each place that shows the settings. @type {Map<() => Child, () => void>} */
const places = new Map();

/** For `render`. */
export const preferenceRows = () => following("div.shell-rows", rows);

/** Turns sound and vibration off together, in one tap. For `render`. */
export const muteButton = () => following("span.shell-mute", mute);

export function openPreferences() {
  openDialog({ title: t("settings.title"), body: preferenceRows() });
}

/**
 * An element that is drawn again whenever a setting changes.
 * @param {string} spec
 * @param {() => Child} build
 */
function following(spec, build) {
  /** @param {Element} node */
  const onrender = (node) => {
    places.set(build, () => render(node, build()));
    render(node, build());
  };
  const node = h(spec, { onrender });
  queueMicrotask(() => node.isConnected && onrender(node));
  return node;
}

function rows() {
  /** @type {(key: "muted" | "still", label: string) => Node} */
  const silencer = (key, label) =>
    switchRow({ label, value: !recall(key), onChange: (on) => silence([key], !on) });
  return [
    silencer("muted", t("settings.sound")),
    "vibrate" in navigator && silencer("still", t("settings.vibration")),
    choiceRow(
      { label: t("settings.language"), value: language(), onChange: changeLanguage },
      Object.entries(languages()).map(([value, label]) => ({ value, label })),
    ),
  ];
}

function mute() {
  const muted = !!recall("muted");
  const label = t("settings.mute");
  const onclick = () => silence(["muted", "still"], !muted);
  const attributes = { onclick, "aria-label": label, title: label, "aria-pressed": muted };
  return h("button.button.quiet.round", attributes, icon(muted ? "muted" : "sound"));
}

/**
 * @param {("muted" | "still")[]} keys
 * @param {boolean} silent
 */
function silence(keys, silent) {
  for (const key of keys) remember(key, silent);
  for (const redraw of places.values()) redraw();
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
