// What the table shows of earlier moves, which a view does not hold.

import { t } from "../../../web/kit.js";

/** @import { Sentence } from "./narration.js" */
/** @import { Scene } from "./scene.d.ts" */

/**
 * @typedef {object} Recent
 * @property {Scene["view"]} view
 * @property {{ name: string, nth: number }[]} pile Its top few cards, the top one last.
 * @property {number} turns How far the turn has gone round, less how far it has come back.
 * @property {string} latest
 * @property {string} befell What happened to the viewer. It stays until they move, if they still can.
 */

const PILE_DEPTH = 5;
const NO_NEWS = { latest: "", befell: "" };

/**
 * @param {Recent | undefined} before
 * @param {Scene} scene
 * @param {Sentence[]} sentences
 * @returns {Recent}
 */
export function recall(before, scene, sentences) {
  const { view } = scene;
  return {
    view,
    pile: pileAfter(before?.view.round === view.round ? before.pile : [], scene),
    turns: (before?.turns ?? 0) + (view.turn === before?.view.turn ? 0 : view.direction),
    ...newsAfter(before, scene, sentences),
  };
}

/** @type {(pile: Recent["pile"], scene: Scene) => Recent["pile"]} */
function pileAfter(pile, { view, events }) {
  const laid = events.flatMap((one) => (one.type === "played" ? [...one.thrown, one.card] : []));
  if (!laid.length && pile.at(-1)?.name !== view.top) laid.push(view.top);
  const first = (pile.at(-1)?.nth ?? 0) + 1;
  return [...pile, ...laid.map((name, index) => ({ name, nth: first + index }))].slice(-PILE_DEPTH);
}

/** @type {(before: Recent | undefined, scene: Scene, sentences: Sentence[]) => Pick<Recent, "latest" | "befell">} */
function newsAfter(before, { view, events, seat }, sentences) {
  if (!sentences.length) {
    const rules = view.house.map((rule) => t(`drumbl.option.${rule}`)).join(" · ");
    if (!before) return { latest: rules && t("drumbl.house", { rules }), befell: "" };
    // After a reconnection or a jump in the history, old news would mislead.
    const [was, now] = [before.view, view].map((x) => `${x.round} ${x.turn} ${x.counts}`);
    return was === now ? { latest: before.latest, befell: before.befell } : NO_NEWS;
  }
  const isOut = seat !== null && !!view.out[seat];
  const hasMovedOn =
    isOut ||
    events.some(
      (event) =>
        event.type === "dealt" ||
        ("seat" in event && event.seat === seat && ["played", "drew", "kept"].includes(event.type)),
    );
  const mine = sentences.find((sentence) => sentence.befell);
  const befell = mine?.text ?? (hasMovedOn ? "" : (before?.befell ?? ""));
  const others = sentences.filter((sentence) => sentence !== mine && !sentence.unwritten);
  const latest = others.slice(befell ? -1 : -2).map(({ text }) => text);
  return { latest: latest.join(" "), befell };
}
