// What the shared screen shows, and the phone of someone who has nothing to do just now.

import { h, playerStrip, t } from "../../../web/kit.js";
import { moveOnButton } from "./host.js";
import { isBig, token } from "./marks.js";
import { readyMark } from "./scores.js";
import { waitingLine } from "./waiting.js";

/** @import { Panel, Scene, Setting } from "./types.d.ts" */

/** Until a big table's dice are rolled, its people are more to look at. @param {Scene} scene */
export const showsCrowd = (scene) =>
  isBig(scene) && ["choosing", "drawing", "reviewing"].includes(scene.view.phase);

/**
 * @param {Setting} setting
 * @returns {Panel}
 */
export function openOnlooker({ stage, latest }) {
  return {
    tree: (scene = latest()) =>
      h(
        "div.droll-onlooker",
        null,
        h("p.droll-advice.display", null, t(adviceKey(scene))),
        showsCrowd(scene) && crowd(scene),
        waitingLine(scene),
        scene.seat === null && moveOnButton(stage, scene),
      ),
  };
}

/** @param {Scene} scene */
function adviceKey({ view: { phase, card, dice }, seat, players, viewer }) {
  if (phase === "reviewing") return `droll.watch.reviewing${viewer.host ? ".you" : ""}`;
  if (seat === null || players[seat].gone || phase === "finished") return `droll.watch.${phase}`;
  if (dice.some((die) => die.owner === seat)) return "droll.watch.own";
  return card.length ? `droll.watch.${phase}` : "droll.watch.late";
}

/** @param {Scene} scene */
function crowd(scene) {
  const { view, players } = scene;
  const seats = [...view.scores.keys()].filter((seat) => !players[seat].gone);
  /** @param {number} seat */
  const look = (seat) => ({
    face: token(scene, seat),
    mark: readyMark(scene, seat),
    class: { busy: view.phase !== "reviewing" && !view.ready.includes(seat) },
  });
  const region = { role: "region", "aria-label": t("player.all"), tabindex: 0 };
  return h("div.droll-crowd", region, playerStrip(scene, look, { seats }));
}
