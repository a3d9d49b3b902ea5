// The host's list for one game, as the server holds it.

import { h } from "../kit/dom.js";
import { hasMessage, t } from "../kit/messages.js";

/**
 * What a game's list holds if it can be edited. Any other game's items are its own business.
 * @typedef {{ text: string, also: string[], language?: string }} Item
 */

const MOST_PREVIEWED = 4;

/**
 * A game that has this message reads its own items back from JSON.
 * @param {string} game
 */
export const isEditable = (game) => hasMessage(`${game}.upload.item`);

/**
 * What to tell the host if the judge's lexicons lack most of the list's words.
 * @param {boolean | undefined} isKnown
 * @param {string | undefined} language The one that they have named.
 */
export function judgesNote(isKnown, language) {
  if (isKnown !== false) return "";
  return t(language ? "upload.less_known" : "upload.unknown_words");
}

/**
 * The first few items, and never more than half: the host may be about to play.
 * @param {unknown[]} items
 */
export function preview(items) {
  const first = items.slice(0, Math.min(MOST_PREVIEWED, Math.floor(items.length / 2)));
  return first.length > 0 && chips(first, items.length - first.length);
}

/**
 * @param {unknown[]} items
 * @param {number} more How many are left out.
 */
export function chips(items, more = 0) {
  return h(
    "ul.upload-chips",
    null,
    items.map((item) => h("li.chip", { dir: "auto" }, describe(item))),
    more > 0 && h("li.upload-more", null, `+${more}`),
  );
}

/**
 * An item's text, or whatever words it holds: the first, then the others.
 * @param {any} item
 */
function describe(item) {
  const words = item?.also ? [item.text, item.also] : item;
  const [first, ...others] = typeof words === "object" ? Object.values(words ?? {}).flat() : [item];
  return others.length ? `${first} (${others.join(", ")})` : String(first);
}
