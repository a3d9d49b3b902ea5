// The card of two themes.

import { h, icon, play, setAttributes, t } from "../../../web/kit.js";
import { badge, dieColour } from "./marks.js";
import { waitingLine } from "./waiting.js";

/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @param {Scene} first
 * @returns {Panel}
 */
export function openCard(stage, { view }) {
  const seat = view.seat ?? 0;
  const sides = view.card.map((text, theme) => {
    const onclick = () => {
      mark(theme);
      play("pop");
      stage.act({ type: "choose", theme });
    };
    const words = h("bdi", { lang: view.language, class: { long: text.length > 18 } }, text);
    return h("button.droll-theme.display", { onclick }, words, icon("check"));
  });
  /** @param {number | null} choice */
  function mark(choice) {
    for (const [theme, side] of sides.entries()) {
      setAttributes(side, { "aria-pressed": theme === choice });
    }
  }
  mark(null);
  const or = h("span.droll-or.display", null, badge(seat), t("droll.choose.or"));
  const card = h("div.droll-card.paper", { style: dieColour(seat) }, sides[0], or, sides[1]);
  const waiting = waitingLine(t("droll.choose.advice"));
  return {
    node: h("div.droll-choice", null, card, waiting.node),
    update(scene) {
      // Someone else's move may arrive between my tap and its answer.
      if (scene.view.choice !== null) mark(scene.view.choice);
      waiting.update(scene);
    },
  };
}
