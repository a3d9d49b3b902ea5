// Saying that I am ready, and who is not.

import { formatList, h, icon, play, setAttributes, t } from "../../../web/kit.js";

/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/** @param {Scene} scene */
export const isReady = ({ view, seat }) => seat !== null && view.ready.includes(seat);

/**
 * A button that says "ready", and then takes it back.
 * @param {Stage} stage
 * @param {string} readyKey
 * @param {string} resumeKey
 * @returns {Panel}
 */
export function readyButton(stage, readyKey, resumeKey) {
  /** @type {boolean | undefined} */
  let ready;
  let unconfirmed = 0;
  const node = h("button.button.droll-ready", { onclick: toggle });

  /** @param {boolean} now */
  function show(now) {
    if (now === ready) return;
    ready = now;
    node.replaceChildren(icon(now ? "undo" : "check"), t(now ? resumeKey : readyKey));
    setAttributes(node, { class: { primary: !now } });
  }

  async function toggle() {
    show(!ready);
    play("pop");
    unconfirmed += 1;
    const accepted = await stage.act({ type: "ready", ready });
    unconfirmed -= 1;
    if (!accepted) show(!ready);
  }

  return { node, update: (scene) => unconfirmed || show(isReady(scene)) };
}

/**
 * A line of advice that, once there is nothing left to do, names who is awaited.
 * @param {string} [advice]
 * @returns {Panel}
 */
export function waitingLine(advice = "") {
  const node = h("p.droll-waiting");
  return {
    node,
    update(scene) {
      const names = formatList(scene.view.awaited.map((seat) => scene.players[seat].name));
      const idle = isReady(scene) || !scene.view.can_act;
      node.textContent = idle && names ? t("droll.waiting", { names }) : advice;
    },
  };
}

/**
 * What a spectator or the shared screen has beside the table.
 * @param {string} adviceKey
 * @returns {Panel}
 */
export function openOnlooker(adviceKey) {
  const waiting = waitingLine();
  const advice = h("p.droll-advice.display", null, t(adviceKey));
  return { node: h("div.droll-onlooker", null, advice, waiting.node), update: waiting.update };
}
