// A few big words that mark a moment and leave again.

import { animate, h } from "../../../web/kit.js";

/**
 * @param {"window" | "panel"} area The part of the layout to lie over.
 * @param {string} text
 * @param {number} lengthMs
 */
export function cry(area, text, lengthMs) {
  const node = h(
    "p.droll-cry.display",
    { "aria-hidden": true, style: { "grid-area": area } },
    text,
  );
  const beats = [
    { opacity: 0, scale: 2.6, easing: "cubic-bezier(0.3, 1.5, 0.5, 1)" },
    { opacity: 1, scale: 1, offset: 0.25 },
    { opacity: 1, scale: 1.06, offset: 0.88 },
    { opacity: 0, scale: 0.6 },
  ];
  animate(node, beats, { duration: lengthMs, easing: "linear" }).then(() =>
    node.toggleAttribute("hidden"),
  );
  return node;
}
