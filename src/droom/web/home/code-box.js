import { whileBusy } from "../forms/name-form.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { shake } from "../kit/motion.js";
import { toast } from "../kit/notices.js";
import { fetchSummary } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";

const CODE_LENGTH = 4;

/** Where a guest types a room's code, or pastes its link. */
export function codeBox() {
  const input = h("input.field.shell-code-field", {
    id: "shell-code",
    placeholder: "····",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    // Phone keyboards compose whole words, and repeat letters if the value changes meanwhile.
    oninput: (/** @type {InputEvent} */ event) => {
      if (!event.isComposing) input.value = readCode(input.value);
    },
  });
  const button = h("button.button", { type: "submit" }, t("home.join"), icon("next"));

  /** @param {string} text */
  function complain(text) {
    toast(text);
    shake(input);
    input.select();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const code = readCode(input.value);
    if (code.length < CODE_LENGTH) return complain(t("home.code_short"));
    whileBusy(button, async () => location.assign((await fetchSummary(code)).code)).catch((error) =>
      complain(asRefusal(error).message),
    );
  }

  const label = h("label.display", { for: input.id }, t("home.code"));
  return h("form.shell-code-box", { onsubmit }, label, input, button);
}

/** @param {string} text */
function readCode(text) {
  const linked = text.match(/\/([a-z]{4})(?:\/tv)?\/?(?:[?#].*)?\s*$/i)?.[1];
  return (linked ?? text)
    .toUpperCase()
    .replace(/[^A-Z]/g, "")
    .slice(0, CODE_LENGTH);
}
