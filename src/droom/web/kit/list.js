import { keepFocus } from "./focus.js";

/** @type {WeakMap<Element, string | number>} */
const keys = new WeakMap();

/**
 * Make `parent`'s children match `items`, keeping each item's node, and the focus, as they move.
 * @template Item
 * @template {Element} Row
 * @param {Element} parent Holds nothing but these rows.
 * @param {readonly Item[]} items
 * @param {object} rows
 * @param {(item: Item, index: number) => string | number} rows.key Unique among the items.
 * @param {(item: Item, index: number) => Row} rows.create
 * @param {(row: Row, item: Item, index: number) => void} [rows.update] Also called for new rows.
 * @returns {Row[]} The rows, in the items' order.
 */
export function syncList(parent, items, { key, create, update }) {
  const spare = new Map([...parent.children].map((row) => [keys.get(row), row]));
  const rows = items.map((item, index) => {
    const name = key(item, index);
    const row = /** @type {Row | undefined} */ (spare.get(name)) ?? create(item, index);
    keys.set(row, name);
    spare.delete(name);
    return row;
  });
  keepFocus(parent, () => {
    for (const row of spare.values()) row.remove();
    rows.forEach((row, index) => {
      if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
      update?.(row, items[index], index);
    });
  });
  return rows;
}
