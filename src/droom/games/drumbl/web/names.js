// Cards, colours and demands in the player's words.

import { t } from "../../../web/kit.js";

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
  const title = /^\d$/.test(kind) ? kind : t(`drumbl.kind.${kind}`);
  return colour ? t("drumbl.card", { colour: colourName(colour), kind: title }) : title;
}

/**
 * What a power card does, in a sentence. A number has none.
 * @param {string} name
 */
export function cardEffect(name) {
  const { kind } = parseCard(name);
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
 * @param {import("./drumbl-types.d.ts").View} view
 */
export function wantedIn({ demand }) {
  return demand?.colour ?? demand?.number ?? null;
}
