import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { describeChanges, optionsOf, withDefaults, withResets, wording } from "./option-schema.js";
import { choiceRow, entryRow, readoutRow, switchRow } from "./rows.js";

/** @import { Option, Values } from "./option-schema.js" */

/**
 * A game's options for `render`, each group folded under a heading that names what was changed in it.
 * @param {string} game
 * @param {Values} given
 * @param {((changes: Values) => unknown) | null} change Null for those who may only look.
 */
export function optionRows(game, given, change) {
  const values = withDefaults(optionsOf(game), given);
  const options = optionsOf(game).filter((option) => !isAboutUpload(option));
  /** @param {Values} changes */
  const onChange = (changes) => change?.(withResets(options, values, changes));
  const groups = [...new Set([undefined, ...options.map(({ group }) => group)])];
  const parts = groups.map((group) => {
    const members = options.filter((option) => option.group === group && option.applies(values));
    const rows = members.map((option) => rowFor(option, values[option.name], change && onChange));
    if (!group || !rows.length) return rows;
    const title = wording(`${game}.group.${group}`) || group;
    return folded(title, describeChanges(members, values), rows);
  });
  return h("div.shell-rows", { key: game }, parts);
}

/**
 * The options that say how the host's list is used. With no list, only one that was changed shows.
 * @param {string} game
 * @param {Values} given
 * @param {((changes: Values) => unknown) | null} change
 * @param {boolean} hasList
 */
export function uploadOptionRows(game, given, change, hasList) {
  const values = withDefaults(optionsOf(game), given);
  return optionsOf(game)
    .filter((option) => isAboutUpload(option) && option.applies(values))
    .filter(({ name, standard }) => hasList || values[name] !== standard)
    .map((option) => rowFor(option, values[option.name], change));
}

/** @param {Option} option */
const isAboutUpload = ({ group }) => group === "upload";

/**
 * @param {string} title
 * @param {string[]} changes
 * @param {Node[]} rows
 */
function folded(title, changes, rows) {
  const chips = changes.length
    ? changes.map((text) => h("span.chip.primary", null, text))
    : h("span.soft", null, t("options.unchanged"));
  return h(
    "details.shell-fold",
    { key: title },
    h("summary", null, h("span", null, title), icon("down"), h("span.shell-chips", null, chips)),
    h("div.shell-rows", null, rows),
  );
}

/**
 * @param {Option} option
 * @param {any} value
 * @param {((changes: Values) => unknown) | null} change
 */
function rowFor({ name, label, hint, type, choices, describe, minimum, maximum }, value, change) {
  const caption = { label, hint: hint(value) };
  if (!change) return readoutRow(caption, describe(value));
  const question = {
    ...caption,
    value,
    onChange: (/** @type {any} */ to) => change({ [name]: to }),
  };
  if (type === "boolean") return switchRow(question);
  if (choices.length) {
    // A program may have set a number that the form does not offer.
    const offered = [...new Set([...choices, value])];
    const labelled = offered.map((choice) => ({ value: choice, label: describe(choice) }));
    return choiceRow(question, labelled);
  }
  if (type === "string") return entryRow(question, { type: "text" });
  const step = type === "integer" ? 1 : "any";
  return entryRow(question, { type: "number", min: minimum, max: maximum, step });
}
