import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { keep } from "../kit/render.js";
import { fetchSummary } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { readCode, readSecret } from "./room-code.js";

/**
 * Where a guest types a room's code, or pastes its link or a whole invitation. For `render`.
 * @param {string} [screen] What to open in place of the room's own page, such as "/tv".
 */
export function codeBox(screen) {
  return keep(codeBox, () => createCodeBox(screen));
}

/** @param {string} [screen] */
function createCodeBox(screen) {
  let pasted = "";
  const input = h("input.field.shell-code-field", {
    id: "shell-code",
    placeholder: "····",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput,
  });
  const visit = oneAtATime(async (/** @type {string} */ code) => {
    await fetchSummary(code);
    location.assign(code + (screen ?? (readCode(pasted) === code ? readSecret(pasted) : "")));
  });

  /** @param {InputEvent} event */
  function oninput({ isComposing, data }) {
    // Phone keyboards compose whole words, and repeat letters if the value changes meanwhile.
    const code = !isComposing && data?.length !== 1 && readCode(input.value);
    if (!code) return;
    pasted = input.value;
    input.value = code;
  }

  /** @param {string} text */
  function complain(text) {
    toast(text);
    input.select();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const code = readCode(input.value);
    if (code) visit.run(code).catch((error) => complain(asRefusal(error).message));
    else complain(t("home.code_short"));
  }

  return h(
    "form.shell-code-box",
    { onsubmit },
    h("label.display", { for: input.id }, t("home.code")),
    input,
    h("button.button", { type: "submit" }, t("home.join"), icon("next")),
  );
}
