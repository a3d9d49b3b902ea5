// The one way to update a screen: build it afresh from its data, and let `render` keep the nodes.

import { childList, listenersOf, specOf } from "./dom.js";
import { keepFocus } from "./focus.js";

/** @import { Child } from "./dom.js" */

/**
 * What `render` last gave an element. Whatever else has been done to it since is left alone.
 * @typedef {object} Drawn
 * @property {string} name
 * @property {Map<string, string>} attributes
 * @property {ReturnType<typeof listenersOf>} listeners
 * @property {boolean} isEmpty
 */
/** @typedef {{ key: unknown, create: () => any, update?: (made: any) => void }} Keeping */

/** @type {WeakMap<Node, Drawn>} */
const drawn = new WeakMap();
/** The stand-ins that `keep` returned. @type {WeakMap<Node, Keeping>} */
const standIns = new WeakMap();
/** The nodes that have taken their place. @type {WeakMap<Node, { key: unknown, made: any }>} */
const kept = new WeakMap();

/**
 * Make `parent` show `children`, and change only what differs, so that the focus,
 * typed text, scrolling and running animations stay.
 *
 * A new element stands for the next old one among its siblings with the same spec (`"li.card"`) and
 * the same `key` attribute. The old one stays and takes its attributes and listeners, so a listener
 * finds its element in `event.currentTarget`. `onrender` is called with the element on the page after
 * each render. An element that is rendered empty may be filled by other code.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  keepFocus(parent, () => placeChildren(parent, childList(children), afterwards));
  for (const task of afterwards) task();
}

/**
 * In a tree for `render`, something that looks after itself, such as a canvas or a costly picture.
 * `keep(node)` places a node of your own. `keep(key, create, update)` calls `create` only when no
 * sibling was kept under `key`, and hands what it made to `update` after each render.
 * @template {Node | { node: Node }} Made
 * @param {unknown} key
 * @param {() => Made} [create]
 * @param {(made: Made) => void} [update]
 * @returns {Node}
 */
export function keep(key, create = () => /** @type {Made} */ (key), update) {
  const standIn = document.createComment("keep");
  standIns.set(standIn, { key, create, update });
  return standIn;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 * @param {(() => void)[]} afterwards
 */
function placeChildren(parent, wanted, afterwards) {
  /** @type {Map<unknown, Node[]>} */
  const spare = new Map();
  const present = childrenOf(parent);
  for (const old of present) {
    const key = kept.has(old) ? kept.get(old)?.key : (drawn.get(old)?.name ?? foreignName(old));
    if (spare.has(key)) spare.get(key)?.push(old);
    else spare.set(key, [old]);
  }
  const nodes = wanted.map((node) => {
    const keeping = standIns.get(node);
    if (keeping) return resume(spare.get(keeping.key)?.shift(), keeping, afterwards);
    const old = drawn.has(node) ? node : spare.get(nameOf(node))?.shift();
    return patch(old ?? node, node, afterwards);
  });
  const isSame = nodes.length === present.length && nodes.every((node, at) => node === present[at]);
  if (!isSame) arrange(parent, nodes);
}

/**
 * Several times quicker than going through `childNodes`.
 * @param {Node} parent
 */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * What two nodes share if one may stand for the other.
 * @param {Node} node
 */
function nameOf(node) {
  const spec = specOf(node);
  if (!spec) return foreignName(node);
  return `<${spec} ${/** @type {Element} */ (node).getAttribute("key")}>`;
}

/**
 * Any text may stand for another, but an element from elsewhere is only itself.
 * @param {Node} node
 */
function foreignName(node) {
  return node instanceof Text ? "#text" : node;
}

/**
 * @param {Node | undefined} old
 * @param {Keeping} keeping
 * @param {(() => void)[]} afterwards
 * @returns {Node}
 */
function resume(old, { key, create, update }, afterwards) {
  const made = old ? kept.get(old)?.made : create();
  const node = made instanceof Node ? made : made.node;
  kept.set(node, { key, made });
  if (update) afterwards.push(() => update(made));
  return node;
}

/**
 * Make `node` like `model`, which is the node itself when it is new.
 * @param {Node} node
 * @param {Node} model
 * @param {(() => void)[]} afterwards
 */
function patch(node, model, afterwards) {
  if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
  const name = nameOf(model);
  const before = drawn.get(node);
  const isElement = node instanceof Element && model instanceof Element;
  if (!isElement || typeof name !== "string" || (before && node === model)) return node;
  const now = {
    name,
    attributes: new Map(model.getAttributeNames().map((x) => [x, model.getAttribute(x) ?? ""])),
    listeners: listenersOf(model),
    isEmpty: !model.hasChildNodes(),
  };
  drawn.set(node, now);
  const choice = model instanceof HTMLSelectElement && model.querySelector("[selected]");
  const chosen = choice ? /** @type {HTMLOptionElement} */ (choice).index : -1;
  if (before) patchElement(/** @type {HTMLElement} */ (node), before, now);
  if (!(now.isEmpty && before?.isEmpty)) placeChildren(node, childrenOf(model), afterwards);
  if (node instanceof HTMLSelectElement && chosen >= 0) node.selectedIndex = chosen;
  for (const [type, listener] of now.listeners) {
    if (type === "render") afterwards.push(() => listener(node));
  }
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {Drawn} before
 * @param {Drawn} now
 */
function patchElement(node, before, now) {
  for (const [type, listener] of before.listeners) node.removeEventListener(type, listener);
  for (const [type, listener] of now.listeners) node.addEventListener(type, listener);
  before.attributes.forEach((was, name) => {
    if (!now.attributes.has(name)) changeAttribute(node, name, was, undefined);
  });
  now.attributes.forEach((value, name) => {
    const was = before.attributes.get(name);
    if (was !== value) changeAttribute(node, name, was, value);
  });
  // A tap ticks a box at once, but the data has the last word.
  if (node instanceof HTMLInputElement) node.checked = now.attributes.has("checked");
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string | undefined} was
 * @param {string | undefined} value
 */
function changeAttribute(node, name, was, value) {
  if (name === "class") {
    // Taking off a class that stays would have the browser restyle all that lies under it.
    const [old, wanted] = [was, value].map((names) => [...(names?.match(/\S+/g) ?? [])]);
    node.classList.remove(...old.filter((one) => !wanted.includes(one)));
    node.classList.add(...wanted);
  } else if (name === "style") {
    // The content security policy forbids the attribute, but not this.
    node.style.cssText = value ?? "";
  } else if (value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value);
  if (name === "value" && node instanceof HTMLInputElement) {
    const isTyping = node === document.activeElement && node.type !== "range";
    if (!isTyping) node.value = value ?? "";
  }
}

/**
 * Moving a node restarts its CSS animations, so those that are in order stay where they are.
 * @param {Element} parent
 * @param {Node[]} nodes
 */
function arrange(parent, nodes) {
  const staying = new Set(nodes);
  for (const old of childrenOf(parent)) if (!staying.has(old)) old.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    // One node that is in the way has moved further down, and is fetched in its turn.
    if (next?.nextSibling === node) next = next.nextSibling;
    if (next === node) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}
