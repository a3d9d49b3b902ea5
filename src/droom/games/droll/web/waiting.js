// Saying that I am ready, and who is not.

import { formatList, h, icon, oneAtATime, play, t } from "../../../web/kit.js";

/** @import { Scene, Stage } from "./types.d.ts" */

const MOST_NAMED = 5;

/** @param {Scene} scene */
const isReady = ({ view, seat }) => seat !== null && view.ready.includes(seat);

/**
 * @param {Stage} stage
 * @param {() => void} redraw
 * @param {() => void} [before] Sends whatever must reach the server first.
 */
export function readiness(stage, redraw, before) {
  const sending = oneAtATime(
    (/** @type {boolean} */ ready) => stage.act({ type: "ready", ready }),
    redraw,
  );
  /** @param {Scene} scene */
  const isOn = (scene) => sending.pending ?? isReady(scene);
  return {
    isOn,
    /**
     * A button that says "ready", and then takes it back.
     * @type {(scene: Scene, readyKey: string, resumeKey: string) => HTMLElement}
     */
    button(scene, readyKey, resumeKey) {
      const on = isOn(scene);
      const onclick = () => {
        before?.();
        play("pop");
        sending.run(!on);
      };
      const label = [icon(on ? "undo" : "check"), t(on ? resumeKey : readyKey)];
      return h("button.button.droll-ready", { class: { primary: !on }, onclick }, label);
    },
  };
}

/**
 * A line of advice that, once there is nothing left to do, names who is awaited.
 * @param {Scene} scene
 * @param {string} [advice]
 */
export function waitingLine(scene, advice = "") {
  const { awaited, can_act } = scene.view;
  const names = formatList(awaited.map((seat) => scene.players[seat].name));
  const count = awaited.length;
  const words = t(`droll.waiting${count > MOST_NAMED ? ".many" : ""}`, { names, count });
  // While a crowd is awaited, the view names nobody else.
  const line = isReady(scene) && !count ? t("droll.waiting.others") : advice;
  return h("p.droll-waiting", null, count && (isReady(scene) || !can_act) ? words : line);
}
