// Reading a game's options out of their JSON Schema, and wording them.

import { gameInfo } from "../kit/games.js";
import { hasMessage, language, t } from "../kit/messages.js";

/** @typedef {Record<string, any>} Values */
/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string | undefined} type The schema's name for it.
 * @property {any} standard Its default.
 * @property {any[]} choices Empty if the value is typed in.
 * @property {number | undefined} minimum
 * @property {number | undefined} maximum
 * @property {string | undefined} group
 * @property {any[] | undefined} paces Its value at each of `PACES`.
 * @property {boolean} onOpening
 * @property {(values: Record<string, any>) => boolean} applies
 * @property {(value: any) => string} describe
 * @property {(value: any) => string} hint
 */

export const PACES = ["quick", "normal", "relaxed"];
const MOST_LISTED_NUMBERS = 20;

/**
 * The options that a form can ask for; the rest are left to the game's own lobby panel.
 * @param {string} game
 * @returns {Option[]}
 */
export function optionsOf(game) {
  const { properties = {}, $defs = {} } = gameInfo(game).options;
  return Object.entries(properties)
    .map(([name, property]) => readOption(`${game}.option.${name}`, name, flatten(property, $defs)))
    .filter(({ group, type }) => group !== "custom" && type !== "array" && type !== "object");
}

/**
 * For a form that has no room yet: a game that has words will use this player's language.
 * @param {string} game
 */
export function expectedOptions(game) {
  const spoken = optionsOf(game).find(({ name }) => name === "language")?.choices;
  return spoken?.includes(language()) ? { language: language() } : {};
}

/**
 * @param {Option[]} options
 * @param {Values} values
 * @returns {Values}
 */
export function withDefaults(options, values) {
  return {
    ...Object.fromEntries(options.map(({ name, standard }) => [name, standard])),
    ...values,
  };
}

/**
 * `changes`, and the default of each option that is hidden before or after them. A value that
 * nobody can see must never be the reason that a choice is refused.
 * @param {Option[]} options
 * @param {Values} values
 * @param {Values} changes
 * @returns {Values}
 */
export function withResets(options, values, changes) {
  const hidden = options.filter(
    ({ name, standard, applies }) =>
      values[name] !== standard && !(applies(values) && applies({ ...values, ...changes })),
  );
  return withDefaults(hidden, changes);
}

/**
 * The options in force that differ from their defaults, in a few words each.
 * @param {Option[]} options
 * @param {Record<string, any>} values
 */
export function describeChanges(options, values) {
  return options
    .filter(({ name, standard, applies }) => applies(values) && values[name] !== standard)
    .map((option) => describeOption(option, values));
}

/**
 * @param {Option} option
 * @param {Values} values
 */
export function describeOption({ name, label, describe }, values) {
  return values[name] === true
    ? label
    : t("options.pair", { label, value: describe(values[name]) });
}

/**
 * The message for `key`, if a game has written one.
 * @param {string} key
 */
export function wording(key) {
  return hasMessage(key) ? t(key) : "";
}

/**
 * One object for a property whose parts are spread over a reference or a union with null.
 * @param {any} property
 * @param {Record<string, any>} definitions
 * @returns {any}
 */
function flatten(property, definitions) {
  /** @type {any[]} */
  const branches = property.anyOf ?? [];
  const nullable = branches.some(({ type }) => type === "null");
  const inner = branches.find(({ type }) => type !== "null");
  const named = definitions[property.$ref?.split("/").at(-1)];
  return { ...named, ...(inner && flatten(inner, definitions)), ...property, nullable };
}

/**
 * @param {string} key
 * @param {string} name
 * @param {any} schema
 * @returns {Option}
 */
function readOption(key, name, schema) {
  /** @type {[string, unknown[]][]} */
  const conditions = Object.entries(schema.only_if ?? {});
  return {
    name,
    label: wording(key) || name,
    type: schema.type,
    standard: schema.default,
    choices: choicesOf(schema),
    minimum: schema.minimum,
    maximum: schema.maximum,
    group: schema.group,
    paces: schema.pace && [schema.pace[0], schema.default, schema.pace[1]],
    onOpening: !!schema.on_opening,
    applies: (values) => conditions.every(([other, allowed]) => allowed.includes(values[other])),
    describe: (value) => wording(`${key}.${value}`) || describeValue(name, value),
    hint: (value) => wording(`${key}.${value}.hint`) || wording(`${key}.hint`),
  };
}

/** @param {any} schema */
function choicesOf({ choices, enum: named, type, minimum, maximum, nullable, default: standard }) {
  if (choices) return choices;
  const count = type === "integer" ? maximum - minimum + 1 : Number.NaN;
  const numbers = count <= MOST_LISTED_NUMBERS ? [...Array(count).keys()] : [];
  // A schema sorts its names, which may bury the usual one.
  const names = named
    ?.slice()
    .sort((/** @type {any} */ a, /** @type {any} */ b) =>
      typeof a === "string" ? Number(b === standard) - Number(a === standard) : 0,
    );
  const listed = names ?? numbers.map((step) => minimum + step);
  return nullable && listed.length ? [null, ...listed] : listed;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function describeValue(name, value) {
  if (value === null) return t("options.automatic");
  if (typeof value === "boolean") return value ? t("options.on") : t("options.off");
  if (typeof value !== "number" || !name.endsWith("seconds")) return String(value);
  if (value === 0) return t("options.off");
  if (value >= 120 && value % 60 === 0) return t("options.minutes", { count: value / 60 });
  return t("options.seconds", { count: value });
}
