// A control that has just appeared, or changed its meaning, takes no tap that was meant for what was
// there before. Quick taps on one unchanged control, or on two that stood side by side, all count.
//
// A control's meaning is its `data-meaning`, or else its words and its state. Digits are left out,
// since a count or a clock on a button does not change what it does.

const CONTROLS = "button, a[href], label, summary, select, input, dialog, [role=button]";
/** The longest gap in a double tap, and the furthest that the finger strays. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;
/** Nobody sees a control and reaches it in less. */
const REACTION_MS = 250;

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} atMs When it began, and once it is over, when it ended.
 * @property {Element | null} control
 * @property {string | null} meaning
 * @property {boolean} isTouch
 * @property {boolean} isEcho It is the second half of a double tap, on something else.
 */

/** @type {WeakMap<Element, { meaning: string, sinceMs: number }>} */
const known = new WeakMap();

export function guardTaps() {
  /** @type {Press | null} */
  let press = null;
  /** The last tap that counted. @type {Press | null} */
  let last = null;

  /** @param {PointerEvent} event */
  function begin(event) {
    const { clientX: x, clientY: y, timeStamp: atMs } = event;
    const control = controlAt(event.target);
    const isEcho =
      !!last?.control &&
      atMs - last.atMs < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX &&
      hasChanged(last);
    const isTouch = event.pointerType !== "mouse";
    press = { x, y, atMs, control, meaning: control && meaningOf(control), isTouch, isEcho };
  }

  /** @param {MouseEvent} event */
  function isSlip({ type, detail, target }) {
    const isByKeyboard = type === "click" && detail === 0;
    if (!press || isByKeyboard) return false;
    // The system knows a mouse's double click by the user's own settings.
    if (!press.isTouch) return press.isEcho && detail > 1;
    const control = type === "click" && controlAt(target);
    const sinceMs = (control && known.get(control)?.sinceMs) || -Infinity;
    return press.isEcho || press.atMs - sinceMs < REACTION_MS;
  }

  /** @param {MouseEvent} event */
  function judge(event) {
    if (event.type === "pointerdown") begin(/** @type {PointerEvent} */ (event));
    if (isSlip(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && press) last = { ...press, atMs: event.timeStamp };
    if (event.type === "click") press = null;
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "click"])) {
    addEventListener(type, judge, { capture: true });
  }
  addEventListener("pointercancel", () => (press = null), { capture: true });
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-meaning", "aria-label", "hidden"],
  });
}

/**
 * Whether the place of a tap now holds something other than it did.
 * @param {Press} tap
 */
function hasChanged({ x, y, control, meaning }) {
  const now = controlAt(document.elementFromPoint(x, y));
  return !now || now !== control || meaningOf(now) !== meaning;
}

/** @param {MutationRecord[]} changes */
function noteChanges(changes) {
  const nowMs = performance.now();
  // A screen that rebuilds a button as it was has not changed it.
  const removed = changes.flatMap(({ removedNodes }) => [...removedNodes].flatMap(controlsIn));
  const ages = new Map(removed.map((old) => [known.get(old)?.meaning, known.get(old)?.sinceMs]));
  for (const { target, addedNodes, attributeName } of changes) {
    const isUncovered = attributeName === "hidden";
    const touched = isUncovered
      ? controlsIn(target)
      : [controlAt(target) ?? [], ...[...addedNodes].map(controlsIn)].flat();
    for (const control of touched) {
      const meaning = wordsOf(control);
      if (!isUncovered && known.get(control)?.meaning === meaning) continue;
      known.set(control, { meaning, sinceMs: ages.get(meaning) ?? nowMs });
    }
  }
}

/** @param {EventTarget | null} target */
function controlAt(target) {
  const node = target instanceof Text ? target.parentElement : target;
  return node instanceof Element ? node.closest(CONTROLS) : null;
}

/** @param {Node} node */
function controlsIn(node) {
  if (!(node instanceof Element)) return [];
  return [...(node.matches(CONTROLS) ? [node] : []), ...node.querySelectorAll(CONTROLS)];
}

/** @param {Element} control */
function wordsOf(control) {
  const words = () => control.getAttribute("aria-label") ?? control.textContent ?? "";
  return control.getAttribute("data-meaning") ?? words().replace(/\d/g, "");
}

/** @param {Element} control */
function meaningOf(control) {
  if (control.hasAttribute("data-meaning")) return wordsOf(control);
  const isOn = control.matches("[aria-pressed=true], :checked, details[open] > summary");
  return `${wordsOf(control)} ${isOn || !!control.querySelector("input:checked")}`;
}
