// Showing a game that is over: nobody has a seat, and nothing can be done.

/** @import { Stage } from "../screen.d.ts" */

/** A scene, but for its view, players and standings. */
export const STILL = {
  events: [],
  seat: null,
  canAct: false,
  awaited: false,
  countdown: null,
  viewer: { host: false, screen: false },
  familySafe: false,
};

/** @type {(root: HTMLElement, mode: "player" | "history", sheet: Stage<never>["sheet"]) => Stage<never>} */
export function stillStage(root, mode, sheet) {
  const refuse = async () => false;
  root.dataset.mode = mode;
  return { root, mode, act: refuse, hostAct: refuse, unsent: () => [], sheet };
}
