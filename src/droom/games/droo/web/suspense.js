// A game's scores change as its reveal begins. The teams' standing must not give the end away.

/** @import { Standing } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const BEFORE_THE_END_MS = 2500;

/** @param {() => void} redraw */
export function suspense(redraw) {
  /** @type {Standing | null} */
  let shown = null;
  let timer = 0;
  return {
    /** The standing to show. @type {(scene: DrooScene, isRevealing: boolean) => Standing | null} */
    standing({ view, countdown }, isRevealing) {
      clearTimeout(timer);
      const waitMs = (countdown?.leftMs() ?? 0) - BEFORE_THE_END_MS;
      const isSecret = isRevealing && !view.table?.standings && waitMs > 0;
      if (!shown || !view.standing || !isSecret) shown = view.standing;
      else if (countdown?.ticking) timer = setTimeout(redraw, waitMs + 1);
      return shown;
    },
    stop: () => clearTimeout(timer),
  };
}
