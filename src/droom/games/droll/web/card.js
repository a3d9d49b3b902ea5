// The card of two themes.

import { h, icon, oneAtATime, play, t } from "../../../web/kit.js";
import { ownColour, token } from "./marks.js";
import { themeAloud, themePicture } from "./pictures.js";
import { waitingLine } from "./waiting.js";

/** @import { Panel, Setting } from "./types.d.ts" */

/**
 * @param {Setting} setting
 * @returns {Panel}
 */
export function openCard({ stage, latest, redraw }) {
  const choosing = oneAtATime(
    (/** @type {number} */ theme) => stage.act({ type: "choose", theme }),
    redraw,
  );

  /** @param {number} theme */
  function side(theme) {
    const { card, choice, language } = latest().view;
    const onclick = () => {
      play("pop");
      choosing.run(theme);
    };
    const letters = Math.max(...card[theme].split(" ").map((word) => word.length));
    const lettering = {
      lang: language,
      class: { long: card[theme].length > 18 },
      style: { "--letters": letters },
    };
    const button = h(
      "button.droll-theme.display",
      { onclick, "aria-pressed": theme === (choosing.pending ?? choice) },
      themePicture(latest(), theme, redraw),
      h("span", null, h("bdi", lettering, card[theme])),
      icon("check"),
    );
    return h("div.droll-card-side", null, button, themeAloud(latest(), theme));
  }

  function tree() {
    const scene = latest();
    const seat = scene.view.seat ?? 0;
    const or = h("span.droll-or.display", null, token(scene, seat), t("droll.choose.or"));
    const card = h("div.droll-card.paper", { style: ownColour(scene) }, side(0), or, side(1));
    return h("div.droll-choice", null, card, waitingLine(scene, t("droll.choose.advice")));
  }

  return { tree };
}
