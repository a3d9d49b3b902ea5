// What the shared screen shows, and the phone of someone who has nothing to do just now.

import { h, playerStrip, render, t } from "../../../web/kit.js";
import { moveOnButton } from "./host/tools.js";
import { isBig, token } from "./marks.js";
import { readyMark } from "./scores.js";
import { waitingLine } from "./waiting.js";

/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/** Until a big table's dice are rolled, its people are more to look at. @param {Scene} scene */
export const showsCrowd = (scene) =>
  isBig(scene) && ["choosing", "drawing"].includes(scene.view.phase);

/**
 * @param {Stage} stage
 * @returns {Panel}
 */
export function openOnlooker(stage) {
  const node = h("div.droll-onlooker");
  return {
    node,
    update: (scene) =>
      render(
        node,
        h("p.droll-advice.display", null, t(adviceKey(scene))),
        showsCrowd(scene) && crowd(scene),
        waitingLine(scene),
        moveOnButton(stage, scene),
      ),
  };
}

/** @param {Scene} scene */
function adviceKey({ view: { phase, reviewing, card, dice }, seat, players }) {
  if (reviewing) return "droll.watch.reviewing";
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
    class: { busy: view.awaited.includes(seat) },
  });
  const region = { role: "region", "aria-label": t("player.all"), tabindex: 0 };
  return h("div.droll-crowd", region, playerStrip(scene, look, { seats }));
}
