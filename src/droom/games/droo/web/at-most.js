import { h, t } from "../../../web/kit.js";

/**
 * A list for a screen that cannot scroll. If it is too long, its last row counts the rest.
 * @template Item
 * @param {number} most
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Node} row
 */
export function atMost(most, items, row) {
  if (items.length <= most) return items.map(row);
  const more = h("li.droo-more", null, t("droo.more", { count: items.length - most + 1 }));
  return [...items.slice(0, most - 1).map(row), more];
}
