// What has just happened: all of it spoken, the latest shown, and what befell me kept in sight.

import { announce, h, personName, t, tNodes } from "../../../web/kit.js";
import { narrate } from "./narration.js";

/** @import { Sentence } from "./narration.js" */
/** @import { Scene } from "./scene.d.ts" */

export function createNews() {
  const latest = h("p");
  const mine = h("p.drumbl-befell");
  const node = h("div.drumbl-news", null, mine, latest);
  let position = "";

  /** @param {Scene} scene */
  function update(scene) {
    const { view, events, seat, players } = scene;
    /** @type {<Name>(sentence: Sentence, write: (name: string) => Name) => Record<string, Name | string | number>} */
    const valuesOf = ({ values, seats = {} }, write) => {
      const names = Object.entries(seats).map(([key, at]) => [key, write(players[at]?.name ?? "")]);
      return { ...values, ...Object.fromEntries(names) };
    };
    /** @type {(line: HTMLElement, sentences: Sentence[]) => void} */
    const show = (line, sentences) =>
      line.replaceChildren(
        ...sentences.flatMap((one) => [...tNodes(one.key, valuesOf(one, personName)), " "]),
      );

    const wasAt = position;
    position = `${view.round} ${view.turn} ${view.counts}`;
    // After a reconnection or a jump in the history, old news would mislead.
    if (!events.length && position !== wasAt) for (const line of [mine, latest]) show(line, []);
    if (!wasAt && view.house.length) {
      const rules = view.house.map((rule) => t(`drumbl.option.${rule}`)).join(" · ");
      latest.textContent = t("drumbl.house", { rules });
    }

    const sentences = narrate(scene);
    if (!sentences.length) return;
    for (const sentence of sentences) announce(t(sentence.key, valuesOf(sentence, String)));

    const befell = sentences.find((sentence) => sentence.befell);
    const hasMovedOn = events.some(
      (event) =>
        event.type === "dealt" ||
        ("seat" in event && event.seat === seat && ["played", "drew", "kept"].includes(event.type)),
    );
    if (befell || hasMovedOn) show(mine, befell ? [befell] : []);
    const others = sentences.filter((sentence) => sentence !== befell && !sentence.unwritten);
    show(latest, others.slice(mine.firstChild ? -1 : -2));
  }

  return { node, update };
}
