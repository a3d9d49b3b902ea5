// The shared screen's only controls. They show while someone uses a mouse, a keyboard or a remote.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";
import { localVoice } from "../kit/speech.js";
import { recall, remember } from "../kit/storage.js";

/** @import { IconName } from "../kit/icons.js" */
/** @typedef {{ letter: string, picture: IconName, label: string, isOn: boolean, flip: () => void }} Switch */

const SHOWN_MS = 3000;

/** The choice is in the address, so that a reload cannot give the code away to a stream. */
export const isCodeHidden = () => new URLSearchParams(location.search).has("hide");

/** @returns {Switch[]} */
function settings() {
  /** @type {(letter: string, key: string, label: string) => Switch} */
  const sound = (letter, key, label) => {
    const isOn = !recall(key);
    return {
      letter,
      label,
      isOn,
      picture: isOn ? "sound" : "muted",
      flip: () => remember(key, isOn),
    };
  };
  const isOn = isCodeHidden();
  const flip = () => history.replaceState(null, "", location.pathname + (isOn ? "" : "?hide"));
  return [
    sound("M", "no_music", t("show.music")),
    ...(localVoice() ? [sound("V", "no_voice", t("show.voice"))] : []),
    sound("E", "muted", t("show.effects")),
    { letter: "H", picture: "hidden", label: t("tv.hide"), isOn, flip },
  ];
}

/** @param {(letter: string) => void} onChange */
export function switches(onChange) {
  const node = h("div.shell-switches", { hidden: true });
  let timer = 0;

  /** @param {Switch} setting */
  function turn({ flip, letter }) {
    flip();
    onChange(letter);
    // A stream should not show that there is a code to hide.
    if (letter !== "H" || !node.hidden) reveal();
  }

  /** @param {Switch} setting */
  function button(setting) {
    const { letter, picture, label, isOn } = setting;
    const state = { "aria-pressed": isOn, "aria-keyshortcuts": letter };
    return h("button.button", { ...state, onclick: () => turn(setting) }, icon(picture), label);
  }

  function reveal() {
    render(node, settings().map(button));
    node.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      node.hidden = !node.querySelector(":focus-visible");
    }, SHOWN_MS);
  }

  for (const type of ["pointermove", "pointerup"]) addEventListener(type, reveal);
  node.addEventListener("focusout", () => setTimeout(reveal));
  addEventListener("keydown", ({ key, ctrlKey, metaKey, repeat }) => {
    const setting = settings().find(({ letter }) => letter === key.toUpperCase());
    if (!setting || ctrlKey || metaKey) reveal();
    else if (!repeat) turn(setting);
  });
  return node;
}
