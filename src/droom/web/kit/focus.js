// Keeping the keyboard's place on a page that changes under it.

const CONTROLS = "button, a[href], input, textarea, select, summary, [tabindex]";
const OUT_OF_REACH = ":disabled, [inert], [inert] *, [hidden], [hidden] *";

/** @type {WeakSet<Element>} */
const roving = new WeakSet();

/**
 * Run `change`. If that takes the focus away from something inside `root`, give it back: to the
 * same node, the node with the same `data-focus`, the control now in its place, or the nearest
 * ancestor that takes focus.
 * @param {Element} root
 * @param {() => void} change
 */
export function keepFocus(root, change) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  if (!focused || !root.contains(focused)) return change();
  // Asking which of them show would have the page laid out before the change as well as after it.
  const place = [...root.querySelectorAll(CONTROLS)].indexOf(focused);
  const isByKeyboard = focused.matches(":focus-visible");
  change();
  const giveBack = () => findHeir(root, focused, place)?.focus({ preventScroll: true });
  // That takes a layout, so unless a key might be lost it waits for the next frame's.
  const isLost = document.activeElement !== focused || focused.matches(OUT_OF_REACH);
  if (isLost && isByKeyboard) giveBack();
  else requestAnimationFrame(giveBack);
}

/**
 * Nothing, if the focus is on something that can be used.
 * @type {(root: Element, focused: HTMLElement, place: number) => HTMLElement | null}
 */
function findHeir(root, focused, place) {
  const now = document.activeElement;
  if (now && now !== document.body && isUsable(now)) return null;
  const controls = usable(root, CONTROLS);
  const onward = new Set([...root.querySelectorAll(CONTROLS)].slice(place));
  const name = focused.dataset.focus;
  return (
    controls.find((control) => control === focused) ??
    controls.find((control) => name && control.dataset.focus === name) ??
    controls.find((control) => onward.has(control)) ??
    controls.at(-1) ??
    /** @type {HTMLElement | null} */ (root.closest("[tabindex]"))
  );
}

/**
 * Make the items in `group` one tab stop, walked with the arrow keys, Home and End. Items may come
 * and go. Dim one with `aria-disabled`, not `disabled`, so that it can still be reached.
 * A second call does nothing, so `onrender: rovingFocus` will do.
 * @param {HTMLElement | SVGElement} group
 * @param {string} [selector]
 */
export function rovingFocus(group, selector = "button") {
  if (roving.has(group)) return;
  roving.add(group);
  /** @param {EventTarget | null} [wanted] */
  const settle = (wanted) => {
    const items = /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
    const open = items.filter((item) => !item.matches(":disabled, [hidden]"));
    const stop =
      open.find((item) => item === (wanted ?? document.activeElement)) ??
      open.find((item) => item.getAttribute("tabindex") === "0") ??
      open[0];
    for (const item of items) {
      const index = item === stop ? "0" : "-1";
      if (item.getAttribute("tabindex") !== index) item.setAttribute("tabindex", index);
    }
  };
  group.addEventListener("focusin", (event) => settle(event.target));
  group.addEventListener("keydown", (event) => {
    const items = usable(group, selector);
    const at = items.indexOf(/** @type {HTMLElement} */ (event.target));
    /** @type {Record<string, number | undefined>} */
    const goals = {
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      Home: 0,
      End: -1,
    };
    const goal = goals[/** @type {KeyboardEvent} */ (event).key];
    if (at < 0 || goal === undefined) return;
    event.preventDefault();
    items.at(goal % items.length)?.focus();
  });
  new MutationObserver(() => settle()).observe(group, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled", "hidden"],
  });
  settle();
}

/**
 * @param {Element} root
 * @param {string} selector
 */
function usable(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)].filter(isUsable));
}

/** @param {Element} node */
function isUsable(node) {
  return !node.matches(OUT_OF_REACH) && node.getClientRects().length > 0;
}
