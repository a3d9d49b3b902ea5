// The message catalogue of the shell and of every game, in this player's language.

import { recall } from "./storage.js";

/** @typedef {string | Record<string, string>} Message A text, or one for each plural form. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e]/;

/** @type {Record<string, Message>} */
let catalogue = {};

/** Each is slow to make. @type {Map<string, any>} */
const formats = new Map();

/** By part. @type {Map<string, Promise<void>>} */
const loading = new Map();

/**
 * Each language on offer, by code, under its own name.
 * @returns {Record<string, string>}
 */
export function languages() {
  return JSON.parse(document.documentElement.dataset.languages ?? "{}");
}

/** The code of this player's language, such as "de". */
export function language() {
  return document.documentElement.lang;
}

/** That language as the browser's region has it, such as "en-GB": for dates and times. */
export function locale() {
  const regional = new RegExp(`^${language()}-[A-Z]{2}$`);
  return navigator.languages.find((wish) => regional.test(wish)) ?? language();
}

/**
 * Load what the pages outside a room say: in the language that was chosen here before, or else in
 * the browser's first that is on offer.
 */
export function loadFirstMessages() {
  const wishes = [recall("language"), ...navigator.languages.flatMap((x) => [x, x.split("-")[0]])];
  return load("first", wishes.find((wish) => Object.hasOwn(languages(), wish)) ?? "en");
}

/**
 * Load what a room says; or what a game's screen does, or a folder of the shell that is kept apart.
 * @param {string | { folder: string }} [whose] A string is a game's id.
 */
export function loadMessages(whose = { folder: "rest" }) {
  const part = typeof whose === "string" ? `game/${whose}` : whose.folder;
  const loaded =
    loading.get(part) ??
    load(part, language()).catch((error) => {
      loading.delete(part);
      throw error;
    });
  loading.set(part, loaded);
  return loaded;
}

/**
 * @param {string} part
 * @param {string} code
 */
async function load(part, code) {
  const url = new URL(`../../messages/${part}/${code}.json`, import.meta.url);
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${url} did not load.`);
  const messages = await response.json();
  setMessages(code, { ...catalogue, ...messages });
}

/**
 * @param {string} code
 * @param {Record<string, Message>} messages
 */
export function setMessages(code, messages) {
  catalogue = messages;
  formats.clear();
  document.documentElement.lang = code;
}

/** @param {string} key */
export function hasMessage(key) {
  return Object.hasOwn(catalogue, key);
}

/**
 * A message with its `{placeholders}` filled. `values.count` picks the plural form, and in
 * `{name} {wins|win}` the second is for a name that stands for several, such as "Mum & Gran".
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return tNodes(key, values).join("");
}

/**
 * As `t`, but values may be nodes, and the result is a list of children.
 * @param {string} key
 * @param {Record<string, string | number | Node>} values
 */
export function tNodes(key, values) {
  const subject = values.name ?? values.names ?? "";
  const isSeveral = String(subject instanceof Node ? subject.textContent : subject).includes(" & ");
  const parts = template(key, Number(values.count))
    .replace(/\{([^{|}]*)\|([^{|}]*)\}/g, isSeveral ? "$2" : "$1")
    .split(/\{(\w+)\}/);
  return parts.map((part, index) => {
    const value = values[part] ?? `{${part}}`;
    if (index % 2) return value instanceof Node ? value : isolate(String(value));
    // A name such as "Wombats!" has ended the sentence already.
    const before = values[parts[index - 1]];
    const hasEnded = typeof before === "string" && /[.!?…]$/.test(before);
    return hasEnded ? part.replace(/^\s?[.!](?=\s|$)/, "") : part;
  });
}

/**
 * "Ann, Bo and Cy".
 * @param {readonly string[]} items
 */
export function formatList(items) {
  const list = formatFor("list", () => new Intl.ListFormat(language()));
  return list.format(items.map(isolate));
}

/**
 * "1st", "2nd".
 * @param {number} place
 */
export function ordinal(place) {
  return template("ordinal", place, "ordinal").replace("{count}", String(place));
}

/**
 * @param {string} key
 * @param {number} count
 * @param {Intl.PluralRuleType} [type]
 */
function template(key, count, type = "cardinal") {
  const message = catalogue[key];
  if (message === undefined) {
    console.error(`There is no message "${key}".`);
    return key;
  }
  if (typeof message === "string") return message;
  const rules = formatFor(type, () => new Intl.PluralRules(language(), { type }));
  return message[rules.select(count)] ?? message.other;
}

/** @type {<Format>(name: string, create: () => Format) => Format} */
function formatFor(name, create) {
  if (!formats.has(name)) formats.set(name, create());
  return formats.get(name);
}

/**
 * Keep a right-to-left name from reordering the sentence around it.
 * @param {string} text
 */
export function isolate(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
