// Cards, colours and demands in the player's words.

import { t } from "../../../web/kit.js";

/** @import { View } from "./drumbl-types.d.ts" */

/** @type {Record<string, string>} */
const SEVEN_ZERO = { 7: "swap", 0: "scramble" };

export const COLOURS = /** @type {const} */ (["red", "yellow", "green", "blue"]);

/**
 * "red-7" has a colour and a kind; a wild has only a kind.
 * @param {string} name
 */
export function parseCard(name) {
  const [kind, colour = null] = name.split("-").reverse();
  return { colour, kind };
}

/** @param {string} colour */
export function colourName(colour) {
  return t(`drumbl.colour.${colour}`);
}

/** @param {string} name */
export function cardName(name) {
  const { colour, kind } = parseCard(name);
  const title = /^\d$/.test(kind) ? kind : t(`drumbl.power.${kind}`);
  return colour ? t("drumbl.card", { colour: colourName(colour), kind: title }) : title;
}

/**
 * The power that a house rule lends to a number card, if any.
 * @type {(name: string, view: View) => string | undefined}
 */
export function lentPower(name, { house }) {
  return house.includes("seven_zero") ? SEVEN_ZERO[parseCard(name).kind] : undefined;
}

/**
 * What a card does, in a sentence. A plain number has none.
 * @type {(name: string, view: View) => string | null}
 */
export function cardEffect(name, view) {
  const kind = lentPower(name, view) ?? parseCard(name).kind;
  if (/^\d$/.test(kind)) return null;
  const count = Number(kind.match(/^draw(\d+)$/)?.[1]);
  return count ? t("drumbl.effect.draw", { count }) : t(`drumbl.effect.${kind}`);
}

/**
 * "a red card", "a 7".
 * @param {string | number} wanted
 */
export function wantedName(wanted) {
  return typeof wanted === "number"
    ? t("drumbl.wanted.number", { number: wanted })
    : t(`drumbl.wanted.${wanted}`);
}

/**
 * The colour or number that a view's demand names, if it has one.
 * @param {View} view
 */
export function wantedIn({ demand }) {
  return demand?.colour ?? demand?.number ?? null;
}
