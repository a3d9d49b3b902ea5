// Building elements. A string is only ever text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */
/** @typedef {Record<string, any>} Attributes */
/**
 * @template {string} Spec
 * @typedef {Spec extends `${infer Tag}.${string}` ? Tag : Spec} TagOf
 */

/** @type {WeakMap<Node, string>} */
const specs = new WeakMap();
/** @type {WeakMap<Node, [type: string, listener: (argument: any) => unknown][]>} */
const listeners = new WeakMap();

let areNamesFitted = false;

/** What `h` or `svg` built a node from. @param {Node} node */
export const specOf = (node) => specs.get(node);

/** The listeners that a node's attributes gave it. @param {Node} node */
export const listenersOf = (node) => listeners.get(node) ?? [];

/**
 * An HTML element: `h("button.button.primary", { onclick, "aria-pressed": true }, "Deal")`.
 *
 * True sets an empty attribute and false, null or undefined leaves it out, but `aria-*` spells
 * booleans out. `on*` adds a listener, `class` adds classes (a string, or an object of name to
 * whether it is on), and `style` is an object of CSS properties such as `{ "--x": 2 }`.
 * @template {string} Spec
 * @param {Spec} spec A tag, then any classes after dots.
 * @param {Attributes | null} [attributes]
 * @param {...Child} children Arrays are flattened; false, null and undefined are left out.
 * @returns {TagOf<Spec> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[TagOf<Spec>] : HTMLElement}
 */
export function h(spec, attributes, ...children) {
  return build("http://www.w3.org/1999/xhtml", spec, attributes, children);
}

/**
 * An SVG element, built as `h` builds an HTML one.
 * @param {string} spec
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(spec, attributes, ...children) {
  return build("http://www.w3.org/2000/svg", spec, attributes, children);
}

/** Attributes as `h` takes them. @type {(node: HTMLElement | SVGElement, attributes: Attributes) => void} */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) listen(node, name.slice(2), value);
    else if (name === "class") setClasses(node, value);
    else if (name === "style") setStyle(node, value);
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value == null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
}

/**
 * A person's or a team's name, unable to turn the text around it right-to-left. It fits its box
 * (see names.js) on one line, or with `white-space: normal` on several, broken only between words.
 * @param {string} name
 */
export function personName(name) {
  // If that fails to load, names are merely cut at their ends.
  if (!areNamesFitted) import("./names.js").then(({ fitNames }) => fitNames(), console.warn);
  areNamesFitted = true;
  return h("bdi.person-name", null, name);
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
export function childList(children) {
  const shown = children.flat(3).filter((child) => child != null && child !== false);
  return shown.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * @param {string} namespace
 * @param {string} spec
 * @param {Attributes | null | undefined} attributes
 * @param {Child[]} children
 * @returns {any}
 */
function build(namespace, spec, attributes, children) {
  const [tag, ...classes] = spec.split(".");
  const node = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
  specs.set(node, spec);
  if (classes.length) node.setAttribute("class", classes.join(" "));
  if (tag === "button") node.setAttribute("type", "button");
  if (attributes) setAttributes(node, attributes);
  node.append(...childList(children));
  return node;
}

/**
 * @param {Element} node
 * @param {string} type
 * @param {((argument: any) => unknown) | false | null | undefined} listener
 */
function listen(node, type, listener) {
  if (!listener) return;
  node.addEventListener(type, listener);
  listeners.set(node, [...listenersOf(node), [type, listener]]);
}

/**
 * @param {Element} node
 * @param {string | Record<string, unknown> | false | null | undefined} classes
 */
function setClasses(node, classes) {
  if (typeof classes === "string") node.classList.add(...classes.split(" ").filter(Boolean));
  else for (const [name, on] of Object.entries(classes || {})) node.classList.toggle(name, !!on);
}

/**
 * @param {HTMLElement | SVGElement} node
 * @param {Record<string, string | number | null> | undefined} style
 */
function setStyle(node, style) {
  for (const [name, value] of Object.entries(style ?? {})) {
    node.style.setProperty(name, value === null ? null : String(value));
  }
}
