import { svg } from "../kit/dom.js";

/** @import { Reacted } from "../protocol.d.ts" */
/** @typedef {Reacted["reaction"]} Reaction */

const FACE = "M5 24a19 19 0 1 0 38 0a19 19 0 1 0-38 0z";

/** Paths on a 48 by 48 grid, each with its fill. @type {Record<Reaction, [string, string?][]>} */
// biome-ignore format: one picture a line
const PICTURES = {
  cheer: [["M24 3l6.5 12.5L44.5 18l-10 10 2.3 14.5L24 36l-12.8 6.5L13.5 28l-10-10 14-2.5z", "yellow"], ["M17.5 22q2-3 4 0M26.5 22q2-3 4 0"], ["M19.5 26h9q-.5 5-4.5 5t-4.5-5z", "ink"]],
  laugh: [[FACE, "accent"], ["M13 16l6 3.5-6 2.5M35 16l-6 3.5 6 2.5"], ["M13.5 27h21q-1 11-10.5 11t-10.5-11z", "ink"], ["M18 35q6-6 12 0q-6 6-12 0z", "red"], ["M8 22q-8 5-5 9q6 3 5-9zM40 22q8 5 5 9q-6 3-5-9z", "blue"]],
  wow: [[FACE, "teal"], ["M11 20a5.5 6 0 1 0 11 0a5.5 6 0 1 0-11 0zM26 20a5.5 6 0 1 0 11 0a5.5 6 0 1 0-11 0z", "paper"], ["M17 20v1M31 20v1"], ["M20.5 34a3.5 4.5 0 1 0 7 0a3.5 4.5 0 1 0-7 0z", "ink"]],
  ouch: [[FACE, "purple"], ["M13 20l6 6M19 20l-6 6M28 21l6 6M34 21l-6 6M15 35l4.5-3 4.5 3 4.5-3 4.5 3"], ["M24 8l3-6 18 9-3.5 6.5z", "paper"], ["M33 6l-2.5 5M39 9l-2.5 5"]],
  love: [["M24 43Q3 29 3.5 17Q5 6 15 6q6 0 9 6q3-6 9-6q10 0 11.5 11Q45 29 24 43z", "red"], ["M14 20q2.5-3.5 5 0M29 20q2.5-3.5 5 0M19.5 26q4.5 5 9 0"]],
  hurry: [["M5 15Q3 4 16 5zM43 15Q45 4 32 5zM14 39l-4 6h5l3-4zM34 39l4 6h-5l-3-4z", "accent"], ["M7 26a17 17 0 1 0 34 0a17 17 0 1 0-34 0z", "green"], ["M12 26a12 12 0 1 0 24 0a12 12 0 1 0-24 0z", "paper"], ["M24 18v8l5.5 3.5"]],
};

export const REACTIONS = /** @type {Reaction[]} */ (Object.keys(PICTURES));

/** @param {Reaction} reaction */
export function reactionArt(reaction) {
  const paths = PICTURES[reaction].map(([d, colour]) =>
    svg("path", { d, style: { fill: colour ? `var(--${colour})` : "none" } }),
  );
  return svg("svg.shell-reaction-art", { viewBox: "0 0 48 48", "aria-hidden": true }, paths);
}
