// What the shared screen shows, and the phone of someone who has nothing to do just now.

import { h, keep, t } from "../../../../web/kit.js";
import { moveOnButton } from "../host.js";
import { isBig } from "../marks.js";
import { waitingLine } from "../waiting.js";
import { crowd } from "./crowd.js";
import { startDoodling } from "./doodler.js";
import { startTour } from "./tour.js";

/** @import { Panel, Scene, Setting } from "../types.d.ts" */

/** Until a big table's dice are rolled, its people are more to look at. @param {Scene} scene */
export const showsCrowd = (scene) => isBig(scene) && isBeforeRoll(scene);

/** @param {Scene} scene */
const isBeforeRoll = ({ view }) => ["choosing", "drawing", "reviewing"].includes(view.phase);

/**
 * @param {Setting} setting
 * @returns {Panel}
 */
export function openOnlooker(setting) {
  const { stage, latest, signal } = setting;
  const isShared = stage.mode === "tv";
  const doodle = isShared && isBeforeRoll(latest()) && startDoodling(signal);
  const overlay = isShared && latest().view.phase === "guessing" ? startTour(setting) : undefined;
  return {
    overlay,
    tree: (scene = latest()) =>
      h(
        "div.droll-onlooker",
        { class: { doodling: doodle } },
        h("p.droll-advice.display", null, t(adviceKey(scene))),
        doodle && keep(doodle),
        showsCrowd(scene) && crowd(scene),
        waitingLine(scene),
        scene.seat === null && moveOnButton(stage, scene),
      ),
  };
}

/** @param {Scene} scene */
function adviceKey({ view: { phase, card, dice, crews }, seat, players, viewer }) {
  if (phase === "reviewing") return `droll.watch.reviewing${viewer.host ? ".you" : ""}`;
  if (seat === null && crews.length) return "droll.watch.crews";
  if (seat === null || players[seat].gone || phase === "finished") return `droll.watch.${phase}`;
  if (!card.length) return "droll.watch.late";
  return dice.length ? "droll.watch.own" : `droll.watch.${phase}`;
}
