// No press does what was not meant, whether by finger, mouse or key.
//
// A control that has just appeared, or changed its meaning, takes no press that was meant for what
// was there before, and a toggle takes only half of a double one. Quick presses on any other
// unchanged control, or on two that stood side by side, all count.
//
// A control's meaning is its `data-meaning`, or else its words. Digits are left out, since a count
// or a clock on a button does not change what it does.

const CONTROLS = "button, a[href], label, summary, select, input, dialog, [role=button]";
const TOGGLES = "[type=checkbox], [aria-pressed], [aria-expanded], summary";
/** The longest gap in a double tap, and the furthest that the finger strays. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;
/** Nobody sees a control and reaches it in less. */
const REACTION_MS = 250;
/** Safari marks the key that ends a composition only by this code. */
const IME_KEY = 229;

/**
 * @typedef {object} Press
 * @property {{ x: number, y: number } | null} point Null for a key.
 * @property {number} atMs When it began, and once it is over, when it ended.
 * @property {number} aimedAtMs When the mouse or the focus last moved. A finger gives no sign.
 * @property {Element | null} control
 * @property {string | null} meaning
 * @property {boolean} isEcho It is the second half of a double press, and would do something else.
 */

/** @type {WeakMap<Element, { meaning: string, sinceMs: number }>} */
const known = new WeakMap();

export function guardTaps() {
  /** @type {Press | null} */
  let press = null;
  /** The last that counted. @type {Press | null} */
  let last = null;
  let isMouse = false;
  let movedAtMs = 0;

  /** @type {(event: Event, point: Press["point"]) => void} */
  function begin({ target, timeStamp: atMs }, point) {
    const control = controlAt(target);
    const isEcho =
      !!last &&
      atMs - last.atMs < DOUBLE_TAP_MS &&
      isNear(point, last.point) &&
      wouldDiffer(last, control);
    const aimedAtMs = point && !isMouse ? 0 : movedAtMs;
    press = { point, atMs, aimedAtMs, control, meaning: control && meaningOf(control), isEcho };
  }

  /** @param {KeyboardEvent} event */
  function judgeKey(event) {
    const { key, isComposing, keyCode, repeat } = event;
    if (key === "Enter" && (isComposing || keyCode === IME_KEY)) event.stopImmediatePropagation();
    else if (key === "Enter" && repeat && !(event.target instanceof HTMLTextAreaElement))
      drop(event);
    else if (key !== "Enter" && key !== " ") press = last = null;
    else if (!repeat) begin(event, null);
  }

  /** @param {MouseEvent} event */
  function judge(event) {
    const { type, detail, target, clientX: x, clientY: y } = event;
    if (type === "pointerdown") {
      isMouse = /** @type {PointerEvent} */ (event).pointerType === "mouse";
      begin(event, { x, y });
    }
    const control = type === "click" ? controlAt(target) : null;
    // A screen reader clicks without a press, and Enter in a field clicks the form's button.
    const isOwn = press?.point ? type !== "click" || detail > 0 : control === press?.control;
    if (press && isOwn) {
      // The system knows a mouse's double click by the user's own settings.
      const isEcho = press.isEcho && (!press.point || !isMouse || detail > 1);
      const sinceMs = (control && known.get(control)?.sinceMs) || -Infinity;
      const isTooSoon = press.aimedAtMs < sinceMs && press.atMs - sinceMs < REACTION_MS;
      if (isEcho || isTooSoon) drop(event);
      else if (type === "click") last = { ...press, atMs: event.timeStamp };
    }
    if (type === "click") press = null;
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "click"])) {
    addEventListener(type, judge, { capture: true });
  }
  for (const type of ["pointermove", "focusin"]) {
    addEventListener(type, () => (movedAtMs = performance.now()), { capture: true });
  }
  addEventListener("keydown", judgeKey, { capture: true });
  addEventListener("pointercancel", () => (press = null), { capture: true });
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-meaning", "aria-label", "hidden"],
  });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {(one: Press["point"], other: Press["point"]) => boolean} */
function isNear(one, other) {
  return one && other
    ? Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_TAP_PX
    : one === other;
}

/**
 * Whether the place of a press now holds something else, or the `next` press is on the same toggle,
 * which may not show its new state until the server has answered.
 * @type {(press: Press, next: Element | null) => boolean}
 */
function wouldDiffer({ point, control, meaning }, next) {
  if (!control) return false;
  const now = controlAt(
    point ? document.elementFromPoint(point.x, point.y) : document.activeElement,
  );
  if (now !== control || meaningOf(now) !== meaning) return true;
  return labelled(next) === labelled(control) && !!labelled(control)?.matches(TOGGLES);
}

/** @param {Element | null} control */
function labelled(control) {
  return control instanceof HTMLLabelElement ? control.control : control;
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
      const meaning = meaningOf(control);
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
function meaningOf(control) {
  const words = () => control.getAttribute("aria-label") ?? control.textContent ?? "";
  return control.getAttribute("data-meaning") ?? words().replace(/\d/g, "");
}
