import { openDialog } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/messages.js";
import { shake } from "../kit/motion.js";
import { recall, remember } from "../kit/storage.js";
import { asRefusal } from "../net/refusal.js";

const LONGEST_NAME = 24;

/**
 * Ask for a name, starting from the one used last. If `submit` is refused, the form says why.
 * @param {string} action The button's label.
 * @param {(name: string) => Promise<unknown>} submit Resolves false if it has said why itself.
 * @param {string} [current]
 */
export function nameForm(action, submit, current = recall("name") ?? "") {
  const input = h("input.field.shell-name-field", {
    value: current,
    maxlength: LONGEST_NAME,
    dir: "auto",
    autocomplete: "nickname",
    autocapitalize: "words",
    autocorrect: "off",
    enterkeyhint: "go",
    spellcheck: "false",
    autofocus: true,
  });
  const problem = h("p.shell-problem", { role: "alert" });
  const button = h("button.button.primary.large", { type: "submit" }, action);

  /** @param {string} text */
  function complain(text) {
    fill(problem, text);
    shake(input);
    input.focus();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = input.value.trim();
    if (!name) return complain(t("refusal.name_empty"));
    await whileBusy(button, async () => {
      if ((await submit(name)) !== false) remember("name", name);
    }).catch((error) => complain(asRefusal(error).message));
  }

  const label = h("label", null, h("span.display", null, t("name.label")), input);
  return h("form.shell-name-form", { onsubmit }, label, problem, button);
}

/**
 * The same form in a dialog, which closes once the name is accepted.
 * @param {string} title
 * @param {Parameters<typeof nameForm>} form
 */
export function askName(title, ...[action, submit, current]) {
  const finish = async (/** @type {string} */ name) => {
    const accepted = (await submit(name)) !== false;
    if (accepted) dialog.close();
    return accepted;
  };
  const dialog = openDialog({ title, body: nameForm(action, finish, current) });
}

/**
 * Run `task` unless the button is still busy with an earlier tap.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} task
 */
export async function whileBusy(button, task) {
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", "true");
  await task().finally(() => button.removeAttribute("aria-disabled"));
}
