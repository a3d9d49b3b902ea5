// Countdown displays. They run by themselves between scenes.

import { h, setAttributes, svg } from "./dom.js";
import { t } from "./messages.js";
import { keep } from "./render.js";

/** @import { Countdown } from "../screen.d.ts" */

export const LAST_SECONDS = 5;
const REDRAW_MS = 100;
/** More steps than this from full to empty could not be seen. */
const MOST_STEPS = 300;

/**
 * A clock in a tree for `render`: a ring that empties, or a `bar`. A ring without `digits` may be
 * laid round something else.
 * @param {Countdown | null} countdown Null hides it, but it keeps its place.
 * @param {{ bar?: boolean, digits?: boolean, unhurried?: boolean }} [look]
 */
export function clock(countdown, { bar = false, digits = true, unhurried = false } = {}) {
  const create = () => run(bar ? emptyBar() : emptyRing(), digits);
  return keep(`clock ${bar} ${digits}`, create, ({ node, set }) => {
    node.toggleAttribute("data-unhurried", unhurried);
    set(countdown);
  });
}

function emptyRing() {
  const circle = { cx: 22, cy: 22, r: 20, pathLength: 1 };
  const arcs = [svg("circle", circle), svg("circle.clock-left", circle)];
  return h("span.clock-ring", null, svg("svg", { viewBox: "0 0 44 44" }, arcs));
}

function emptyBar() {
  return h("span.clock-bar", null, h("span.clock-track", null, h("span.clock-left")));
}

/**
 * @param {HTMLElement} node
 * @param {boolean} showDigits
 */
function run(node, showDigits) {
  const digits = h("span.clock-digits");
  if (showDigits) node.append(digits);
  const spoken = { role: "timer", "aria-label": t("clock.label") };
  setAttributes(node, showDigits ? spoken : { "aria-hidden": true });
  let timer = 0;

  /** @param {Countdown | null} countdown */
  function set(countdown) {
    clearTimeout(timer);
    node.classList.toggle("idle", !countdown);
    if (!countdown) return;
    const leftMs = countdown.leftMs();
    const seconds = Math.ceil(leftMs / 1000);
    const text = seconds < 60 ? `${seconds}` : minutes(seconds);
    if (digits.textContent !== text) digits.textContent = text;
    // A short pause is nothing to worry about, so only long clocks turn red.
    const urgent = seconds <= LAST_SECONDS && countdown.totalMs > 2000 * LAST_SECONDS;
    const left = Math.min(1, leftMs / (countdown.totalMs || 1));
    setAttributes(node, { class: { urgent }, style: { "--left": left.toFixed(3) } });
    const stepMs = Math.max(REDRAW_MS, countdown.totalMs / MOST_STEPS);
    const nextMs = Math.min(stepMs, (leftMs % 1000) + 1);
    if (countdown.ticking && leftMs > 0) timer = setTimeout(set, nextMs, countdown);
  }

  return { node, set };
}

/** @param {number} seconds */
function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
