import { h } from "../kit/dom.js";
import { t } from "../kit/messages.js";
import {
  describeChanges,
  describeOption,
  optionsOf,
  PACES,
  withDefaults,
  withResets,
  wording,
} from "./option-schema.js";
import { choiceRow, entryRow, folded, readoutRow, switchRow } from "./rows.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Option, Values } from "./option-schema.js" */

/**
 * A game's options for `render`: the few that matter, its pace, and then each group folded under a
 * heading that names what was changed in it.
 * @param {string} game
 * @param {Values} given
 * @param {((changes: Values) => unknown) | null} change Null for those who may only look.
 * @param {{ rows: Child, changes: string[] }} [besides] More to fold into "more".
 */
export function optionRows(game, given, change, besides) {
  const values = withDefaults(optionsOf(game), given);
  const options = optionsOf(game).filter((option) => !isAboutUpload(option));
  /** @type {typeof change} */
  const onChange = change && ((changes) => change(withResets(options, values, changes)));
  const inForce = options.filter(({ applies }) => applies(values));
  const paced = inForce.filter(({ paces }) => paces);
  const pace = PACES.findIndex((_, at) => paced.every((x) => values[x.name] === x.paces?.[at]));
  const named = options.map(({ group }) => group).filter((group) => group !== "more");
  const parts = [...new Set([undefined, ...named, "more"])].map((group) => {
    const members = inForce.filter((option) => option.group === group);
    const rows = members.map((option) => rowFor(option, values[option.name], onChange));
    if (!group) return [...rows, paced.length > 0 && paceRow(paced, values, pace, onChange)];
    const extra = group === "more" ? besides : undefined;
    if (!rows.length && !extra?.rows) return [];
    const title = group === "more" ? t("options.more") : wording(`${game}.group.${group}`) || group;
    const unsaid = members.filter((option) => !paced.includes(option));
    const changes = [...describeChanges(unsaid, values), ...(extra?.changes ?? [])];
    return folded(title, changes, [...rows, extra?.rows]);
  });
  return h("div.shell-rows", { key: game }, ...parts);
}

/**
 * The options that are asked when a room is opened.
 * @param {string} game
 * @param {Values} given
 * @param {(changes: Values) => unknown} change
 */
export function openingRows(game, given, change) {
  const values = withDefaults(optionsOf(game), given);
  const asked = optionsOf(game).filter(({ onOpening }) => onOpening);
  return asked.map((option) => rowFor(option, values[option.name], change));
}

/**
 * Quick, Normal or Relaxed, over what that comes to.
 * @param {Option[]} paced
 * @param {Values} values
 * @param {number} pace Its place in `PACES`, or -1 for a mixture.
 * @param {((changes: Values) => unknown) | null} change
 */
function paceRow(paced, values, pace, change) {
  const said = paced.filter(({ name }) => values[name] !== false);
  const hint = said.map((option) => describeOption(option, values)).join(" · ");
  const caption = { label: t("options.pace"), hint };
  if (!change) return readoutRow(caption, t(`pace.${PACES[pace] ?? "other"}`));
  const onChange = (/** @type {number} */ to) =>
    change(Object.fromEntries(paced.map(({ name, paces }) => [name, paces?.[to]])));
  const choices = PACES.map((name, value) => ({ value, label: t(`pace.${name}`) }));
  return choiceRow({ ...caption, value: pace, onChange }, choices);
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
