import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { oneAtATime } from "../kit/in-flight.js";
import { language, t } from "../kit/messages.js";
import { shake } from "../kit/motion.js";
import { keep, render } from "../kit/render.js";
import { recall, remember } from "../kit/storage.js";
import { LONGEST_NAME } from "../limits.js";
import { asRefusal } from "../net/refusal.js";

/** @import { Child } from "../kit/dom.js" */

/**
 * @typedef {object} NameQuestion
 * @property {string} action The button's label.
 * @property {(name: string, choice?: string) => Promise<unknown>} submit If it is refused, the form
 *   says why. It resolves false if it has said why itself.
 * @property {string} [current] Without it, the name is the device's own, and is remembered as typed.
 * @property {string} [label] The field's, where the name may be someone else's.
 * @property {string} [hint]
 * @property {Child} [rows] Further questions, between the name and the button.
 * @property {{ value: string, label: Child } | null} [other] A second button, and its `choice`.
 */

/**
 * Whether two names differ at most in capitals and spaces, or with `loosely` in accents too.
 * @type {(one: string, other: string, loosely?: boolean) => boolean}
 */
export function isSameName(one, other, loosely = false) {
  const [a, b] = [one, other].map((name) => name.replace(/\s+/g, " "));
  return a.localeCompare(b, language(), { sensitivity: loosely ? "base" : "accent" }) === 0;
}

/**
 * Ask for a name. For `render`.
 * @param {NameQuestion} question
 */
export function nameForm(question) {
  const create = () => createForm(question);
  return keep(nameForm, create, ({ update }) => update(question));
}

/** @param {NameQuestion} question */
function createForm(question) {
  let problem = "";
  const input = h("input.field.shell-name-field", {
    value: question.current ?? recall("name"),
    maxlength: LONGEST_NAME,
    dir: "auto",
    autocomplete: "nickname",
    autocapitalize: "words",
    autocorrect: "off",
    enterkeyhint: "go",
    spellcheck: "false",
    autofocus: true,
    oninput: () => question.current === undefined && remember("name", input.value.trim() || null),
  });
  const node = h("form.shell-name-form", { onsubmit });
  const sending = oneAtATime(send, () => update(question));

  /** @param {string} choice */
  async function send(choice) {
    const name = input.value.trim();
    problem = name ? "" : t("refusal.name_empty");
    try {
      if (name) await question.submit(name, choice);
    } catch (error) {
      problem = asRefusal(error).message;
    }
    if (!problem) return;
    shake(input);
    input.focus();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    sending.run(event.submitter?.getAttribute("value") ?? "");
  }

  /** @param {NameQuestion} next */
  function update(next) {
    question = next;
    const { action, label = t("name.label"), hint, rows, other } = question;
    const button = { type: "submit", "aria-disabled": sending.pending !== null };
    render(
      node,
      h("label", null, h("span.display", null, label), keep(input)),
      hint ? h("p.soft", null, hint) : null,
      h("p.shell-problem", { role: "alert" }, problem || null),
      rows && h("div.shell-rows", null, rows),
      h("button.button.primary.large", button, action),
      other && h("button.button.quiet", { ...button, value: other.value }, other.label),
    );
  }

  return { node, update };
}

/**
 * The same form in a dialog, which closes once the name is accepted.
 * @param {string} title
 * @param {NameQuestion["action"]} action
 * @param {NameQuestion["submit"]} submit
 * @param {NameQuestion["current"]} [current]
 */
export function askName(title, action, submit, current) {
  const finish = async (/** @type {string} */ name) => {
    if ((await submit(name)) !== false) dialog.close();
  };
  const question = { action, submit: finish, current, label: t("name.anyones") };
  const dialog = openDialog({ title, body: nameForm(question) });
}
