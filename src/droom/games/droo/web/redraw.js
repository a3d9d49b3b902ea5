import { fill, keepFocus } from "../../../web/kit.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuild a node's children, but only if the facts they show have changed.
 * @param {Element} node
 * @param {unknown} facts Anything that JSON can spell.
 * @param {() => (Node | string | false | null | undefined)[]} build
 */
export function redraw(node, facts, build) {
  const key = JSON.stringify(facts);
  if (drawn.get(node) === key) return;
  drawn.set(node, key);
  keepFocus(node, () => fill(node, build()));
}
