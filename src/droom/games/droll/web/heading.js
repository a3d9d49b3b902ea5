// The top of the screen: where we are in the game, what to do, and the clock.

import { clockRing, h, setAttributes, t } from "../../../web/kit.js";
import { badge } from "./marks.js";
import { about } from "./narration.js";

/** @import { Scene } from "./types.d.ts" */

export function createHeading() {
  const emblem = h("span.droll-emblem");
  const step = h("p.droll-step");
  const title = h("h2", { tabindex: -1, dir: "auto" });
  const clock = clockRing();
  const node = h("div.droll-heading", null, emblem, h("div", null, step, title), clock.node);
  /** @type {number | null | undefined} */
  let marked;

  return {
    node,
    title,
    /** @param {Scene} scene */
    update(scene) {
      const { view } = scene;
      const turn = t("droll.turn", { turn: view.turn, turns: view.turns });
      const [doing, text] = wording(scene);
      step.textContent = view.phase === "finished" ? doing : `${turn} · ${doing}`;
      title.textContent = text;
      setAttributes(title, { class: { long: text.length > 20 } });
      setAttributes(node, { class: { hurried: view.countdown_by !== null } });
      const seat = view.showing?.owner ?? view.countdown_by ?? view.seat;
      if (seat !== marked) emblem.replaceChildren(seat === null ? "" : badge(seat));
      marked = seat;
      // Nothing is lost when a die's time on show runs out.
      setAttributes(clock.node, { "data-unhurried": view.showing?.vote === null });
      clock.set(scene.countdown);
    },
  };
}

/**
 * @param {Scene} scene
 * @returns {[step: string, title: string]}
 */
function wording(scene) {
  const { phase, showing, dice, card, choice, countdown_by } = scene.view;
  if (showing) {
    const n = dice.findIndex((die) => die.owner === showing.owner) + 1;
    const step = t("droll.score.step", { n, count: dice.length });
    return [step, about(scene, "droll.score.title", showing.owner)];
  }
  if (phase === "choosing") {
    return [t("droll.choose.step"), t(card.length ? "droll.choose.title" : "droll.choose.watch")];
  }
  if (phase === "drawing") {
    if (choice === null) return [t("droll.draw.step"), t("droll.draw.watch")];
    return [t("droll.draw.clues"), card[choice]];
  }
  if (phase === "finished") return [t("droll.gallery.step"), t("droll.gallery.title")];
  const hurry = countdown_by !== null && about(scene, "droll.guess.countdown", countdown_by);
  return [t("droll.guess.step"), hurry || t("droll.guess.title")];
}
