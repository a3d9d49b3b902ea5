// The answers to vote on, and the comedian who keeps the stage while there are none to show.

import { h, icon, play, shake, t, toast } from "../../../../web/kit.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { Action, GameEvent, Line, View } from "../zinger-types.d.ts" */

const COLOURS = ["yellow", "teal", "pink", "blue", "orange", "green", "purple", "red"];

/** @param {"thinking" | "juggling" | "laughing"} act */
export function comedian(act) {
  const src = new URL(`${act}.svg`, import.meta.url);
  return h("div.zinger-comedian", { key: act }, h("img", { src, alt: "", draggable: "false" }));
}

/**
 * A number and a colour, by which someone who has only heard an answer can find it.
 * @param {number} at
 */
export function tag(at) {
  const style = { background: `var(--${COLOURS[at % COLOURS.length]})` };
  return h("span.zinger-tag", { style }, at + 1);
}

/**
 * @param {Scene<View, GameEvent>} scene
 * @param {{ pending: Action | null, run: (action: Action) => unknown }} voting
 */
export function ballot({ view, seat, canAct, viewer }, voting) {
  const chosen = voting.pending?.type === "vote" ? voting.pending.answer : view.voted;

  /** @type {(line: Line, at: number) => Node} */
  function card({ id, text, ours }, at) {
    const words = [tag(at), h("bdi", { lang: view.question.language }, text)];
    const style = { "--at": Math.min(at, COLOURS.length) };
    if (seat === null) return h("li", { key: id, style }, h("div.zinger-card", null, words));
    const onclick = (/** @type {any} */ { currentTarget }) => {
      if (ours) {
        shake(currentTarget);
        toast(t("zinger.ours"));
      } else if (canAct) {
        play("pop");
        voting.run({ type: "vote", answer: id });
      }
    };
    const state = { "aria-pressed": chosen === id, "aria-disabled": ours || !canAct };
    const mark = (chosen === id && icon("check")) || (ours && icon("person"));
    return h("li", { key: id, style }, h("button.zinger-card", { onclick, ...state }, words, mark));
  }

  const attributes = {
    key: `${view.phase} ${view.heat}`,
    tabindex: seat === null && !viewer.screen && 0,
    "aria-label": t("zinger.answers"),
    class: { "is-full": view.lines.length > 4 },
  };
  return h("ol.zinger-ballot.display", attributes, view.lines.map(card));
}
