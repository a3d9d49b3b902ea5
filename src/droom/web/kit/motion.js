// Movement that decorates: the page is already right without it, so reduced motion skips it all.

import { h } from "./dom.js";
import { keep } from "./render.js";

/** @import { Child } from "./dom.js" */

const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const STAMP_MS = 1400;
const CONFETTI_COLOURS = ["accent", "red", "green", "blue", "pink", "paper"];

const preference = matchMedia("(prefers-reduced-motion: reduce)");
const overlay = h("div.overlay", { "aria-hidden": true });

export function reducedMotion() {
  return preference.matches;
}

/**
 * `node.animate` with the house timing. Resolves when it ends or is cancelled, and never rejects.
 * @param {Element} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(node, keyframes, options) {
  if (reducedMotion() || document.hidden) return;
  const timing = { duration: 300, easing: EASE, fill: /** @type {const} */ ("backwards") };
  await node.animate(keyframes, { ...timing, ...options }).finished.catch(() => {});
}

/**
 * Swell for a moment, to draw the eye.
 * @param {Element} node
 */
export function pop(node, delay = 0) {
  return animate(node, { scale: [1, 1.22, 1] }, { delay });
}

/**
 * Shake the head: no.
 * @param {Element} node
 */
export function shake(node) {
  const translate = ["0px", "-6px", "6px", "-4px", "3px", "0px"];
  return animate(node, { translate }, { easing: "linear", composite: "add" });
}

/**
 * Show `node` above the whole page for the length of an animation, then remove it.
 * @param {Element} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 */
export async function float(node, keyframes, options) {
  if (!overlay.isConnected) document.body.append(overlay);
  overlay.append(node);
  await animate(node, keyframes, options);
  node.remove();
}

/**
 * Fly `node` from one place to another. A node that is on the page glides to where it already is,
 * so leave `to` out. Any other is a stand-in: it starts at the size of `from`, flies above the page
 * (outside the stage, in a wrapper with `className`), and is removed.
 * @param {HTMLElement | SVGElement} node
 * @param {Element | DOMRect} from
 * @param {Element | DOMRect} [to]
 * @param {KeyframeAnimationOptions & { className?: string }} [options]
 */
export function fly(node, from, to = node, { className, ...options } = {}) {
  const [start, end] = [from, to].map((x) =>
    x instanceof Element ? x.getBoundingClientRect() : x,
  );
  const dx = end.x + end.width / 2 - (start.x + start.width / 2);
  const dy = end.y + end.height / 2 - (start.y + start.height / 2);
  const growth = Math.min(end.width / start.width, end.height / start.height) || 1;
  const timing = { duration: 380, ...options };
  if (node.isConnected) {
    const path = { translate: [`${-dx}px ${-dy}px`, "0px 0px"], scale: [1 / growth, 1] };
    return animate(node, path, { composite: "add", ...timing });
  }
  const { x, y, width, height } = start;
  const style = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  node.style.width = node.style.height = "100%";
  const path = { translate: ["0px 0px", `${dx}px ${dy}px`], scale: [1, growth] };
  return float(h("div", { class: className, style }, node), path, timing);
}

/**
 * Slam a word or a picture down for a moment, in the middle of what `parent` is positioned in.
 * @param {Element | null} parent An element that is rendered empty.
 * @param {Child} content
 * @param {{ className?: string, delay?: number }} [options]
 */
export async function stamp(parent, content, { className, delay } = {}) {
  const mark = h("span.stamp.display", { class: className, "aria-hidden": true }, content);
  parent?.append(mark);
  const frames = { scale: [2.3, 1, 1, 1, 1, 1, 1, 0.6], opacity: [0, 1, 1, 1, 1, 1, 1, 0] };
  await animate(mark, frames, { duration: STAMP_MS, easing: "linear", delay });
  mark.remove();
}

/**
 * A number in a tree for `render`, which swells and counts to each new value.
 * @param {number} value
 * @param {(value: number) => string} [format]
 * @param {number} [from] What it counts from when it first appears.
 * @param {number} [delayMs] How long it waits before it counts.
 */
export function counter(value, format = String, from = value, delayMs = 0) {
  const create = () => ({ node: h("span.counter", null, format(from)), value: from, frame: 0 });
  return keep(counter, create, (shown) => {
    const change = value - shown.value;
    if (!change) return;
    const durationMs = Math.min(900, 200 + 40 * Math.abs(change));
    const startMs = performance.now() + delayMs;
    const draw = () => {
      const skip = reducedMotion() || document.hidden;
      const done = skip ? 1 : Math.min(1, Math.max(0, performance.now() - startMs) / durationMs);
      shown.node.textContent = format(Math.round(value - change * (1 - done) ** 2));
      if (done < 1) shown.frame = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(shown.frame);
    shown.value = value;
    draw();
    pop(shown.node, delayMs);
  });
}

/** Shower the page with paper. */
export function confetti() {
  for (let index = 0; index < 70; index++) {
    const background = `var(--${CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]})`;
    const x = Math.random() * 100;
    const spin = `rotate3d(${Math.random()}, 1, ${Math.random()}`;
    const transform = [
      `translate(${x}vw, -5vh) ${spin}, 0turn)`,
      `translate(${x + Math.random() * 30 - 15}vw, 105vh) ${spin}, ${2 + Math.random() * 3}turn)`,
    ];
    const timing = { duration: 1600 + Math.random() * 1200, delay: index * 10, easing: "ease-in" };
    float(h("i.confetto", { style: { background } }), { transform }, timing);
  }
}
