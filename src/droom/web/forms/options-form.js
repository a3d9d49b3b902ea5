import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { chooser, entry, readout, toggle } from "./controls.js";
import { describeChanges, optionsOf, wording } from "./option-schema.js";

/** @import { Control } from "./controls.js" */
/** @import { Option } from "./option-schema.js" */
/** @typedef {(changes: Record<string, any>) => unknown} Change */

/**
 * A game's options, with each group folded under a heading that names what was changed in it.
 * @param {string} game
 * @param {Change | null} change Null for those who may only look.
 * @returns {Control<Record<string, any>>}
 */
export function optionsForm(game, change) {
  const options = optionsOf(game);
  const groups = [...new Set([undefined, ...options.map(({ group }) => group)])];
  const parts = groups.map((group) => {
    const members = options.filter((option) => option.group === group);
    const rows = members.map((option) => optionRow(option, change));
    return group ? folded(wording(`${game}.group.${group}`) || group, members, rows) : joined(rows);
  });
  const defaults = Object.fromEntries(options.map(({ name, standard }) => [name, standard]));
  const { node, set } = joined(parts);
  return { node, set: (values) => set({ ...defaults, ...values }) };
}

/**
 * @param {Control<Record<string, any>>[]} parts
 * @returns {Control<Record<string, any>>}
 */
function joined(parts) {
  const nodes = parts.map(({ node }) => node);
  return {
    node: h("div.shell-rows", null, nodes),
    set(values) {
      for (const part of parts) part.set(values);
    },
  };
}

/**
 * @param {string} title
 * @param {Option[]} options
 * @param {Control<Record<string, any>>[]} rows
 * @returns {Control<Record<string, any>>}
 */
function folded(title, options, rows) {
  const inside = joined(rows);
  const changes = h("span.shell-chips");
  const summary = h("summary", null, h("span", null, title), icon("down"), changes);
  return {
    node: h("details.shell-fold", null, summary, inside.node),
    set(values) {
      inside.set(values);
      const chips = describeChanges(options, values).map((text) =>
        h("span.chip.primary", null, text),
      );
      fill(changes, chips.length ? chips : h("span.soft", null, t("options.unchanged")));
    },
  };
}

/**
 * @param {Option} option
 * @param {Change | null} change
 * @returns {Control<Record<string, any>>}
 */
function optionRow(option, change) {
  const node = h("div");
  let choices = option.choices;
  /** @type {Control<any> | undefined} */
  let control;
  return {
    node,
    set(values) {
      const value = values[option.name];
      // A program may have set a number that the form does not offer.
      const unlisted = choices.length > 0 && !choices.includes(value);
      if (unlisted) choices = [...choices, value];
      if (!control || unlisted) {
        control = controlFor({ ...option, choices }, change);
        fill(node, control.node);
      }
      control.set(value);
      node.hidden = !option.applies(values);
    },
  };
}

/**
 * @param {Option} option
 * @param {Change | null} change
 * @returns {Control<any>}
 */
function controlFor({ name, label, hint, type, choices, describe, minimum, maximum }, change) {
  if (!change) return readout({ label, hint }, describe);
  const question = {
    label,
    hint,
    onChange: (/** @type {any} */ value) => change({ [name]: value }),
  };
  if (type === "boolean") return toggle(question);
  const labelled = choices.map((value) => ({ value, label: describe(value) }));
  if (labelled.length) return chooser(question, labelled);
  if (type === "string") return entry(question, { type: "text" });
  const step = type === "integer" ? 1 : "any";
  return entry(question, { type: "number", min: minimum, max: maximum, step });
}
