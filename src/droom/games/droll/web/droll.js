// Droll's screen: a heading, the table, a panel for the phase, and the scores.

import { h, render, t } from "../../../web/kit.js";
import { openCard } from "./card.js";
import { cry } from "./cry.js";
import { gallery, saveGallery } from "./gallery.js";
import { openGuesses } from "./guesses.js";
import { heading } from "./heading.js";
import { isReviewing, openReview } from "./host/review.js";
import { openTools } from "./host/tools.js";
import { stayAboveKeyboard } from "./keyboard.js";
import { showLeaders } from "./leaders.js";
import { isBig } from "./marks.js";
import { narrate } from "./narration.js";
import { openOnlooker, showsCrowd } from "./onlooker.js";
import { noteSeen } from "./proposal.js";
import { openReveal } from "./reveal/reveal.js";
import { scoreStrip, sendPoint } from "./scores.js";
import { openStudio } from "./studio/studio.js";
import { createWindow, IN_THE_AIR_MS } from "./table/window.js";

export { howTo } from "./how-to.js";
export { propose } from "./proposal.js";

/** @import { Screen } from "../../../web/screen.d.ts" */
/** @import { GameEvent, View } from "./droll-types.d.ts" */
/** @import { Tally } from "./reveal/reveal.js" */
/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const tableWindow = createWindow(stage);
  const { table } = tableWindow;
  const [top, slot, scores] = [h("div.droll-top"), h("div.droll-panel"), h("div.droll-scores")];
  const layout = h("div.droll-layout", null, top, tableWindow.node, slot, scores);
  const root = h("div.droll.droll-screen", { "data-mode": stage.mode }, table.canvas, layout);
  const body = h("div.droll", { "data-mode": stage.mode });
  stage.root.append(root);
  const life = new AbortController();
  stayAboveKeyboard(root, life.signal);
  /** @type {Scene} */
  let scene;
  /** @type {Panel | undefined} */
  let panel;
  let panelKey = "";
  /** Whether the points of the die on show have been told. */
  let counted = false;
  /** @type {number[]} */
  let scoresAtRoll = [];

  /** @type {Tally} */
  const tally = {
    send: (from, seat) => sendPoint(from, scores, seat),
    count() {
      counted = true;
      drawFrame();
    },
  };

  /** @type {Record<ReturnType<typeof layoutOf>, () => Panel>} */
  const panels = {
    choosing: () => openCard(stage, scene),
    drawing: () => openStudio(stage, scene),
    guessing: () => openGuesses(stage, scene, tableWindow),
    scoring: () => openReveal(stage, scene, tableWindow, tally),
    reviewing: () => openReview(stage, scene),
    watching: () => openOnlooker(stage),
    crowd: () => openOnlooker(stage),
  };

  function drawFrame() {
    const { showing } = scene.view;
    const isBuildingUp = !!showing && !counted;
    render(top, heading(stage, scene, { isBuildingUp, openTools: () => openTools(stage, scene) }));
    render(scores, scoreStrip(scene, showing && counted ? showing.points : []));
  }

  /** @param {keyof typeof panels} name */
  function changePanel(name) {
    const { phase } = scene.view;
    panel?.destroy?.();
    if (root.contains(document.activeElement))
      top.querySelector("h2")?.focus({ preventScroll: true });
    counted = false;
    tableWindow.lean(null);
    if (phase !== "scoring") table.settle();
    table.circle(name === "watching" && phase !== "finished");
    layout.dataset.layout = name;
    panel = panels[name]();
    slot.replaceChildren(panel.node);
  }

  async function throwDice() {
    const { scores, roll, interval_ms } = scene.view;
    const [before, key] = [scoresAtRoll, panelKey];
    scoresAtRoll = scores;
    if (layout.dataset.layout === "reviewing") return;
    if (interval_ms) await showLeaders(root, scene, before, interval_ms);
    if (key !== panelKey || life.signal.aborted) return;
    tableWindow.roll(slot);
    cry(
      layout,
      "panel",
      roll > 1 ? t("droll.cry.next", { roll }) : t("droll.cry.roll"),
      IN_THE_AIR_MS,
    );
  }

  /** @param {GameEvent} event */
  function perform(event) {
    const { turn, turns, dice } = scene.view;
    if (event.type === "cards_dealt" && turn > 1) {
      const words = t(turn === turns ? "droll.cry.last" : "droll.cry.turn", { turn });
      cry(layout, layout.dataset.layout === "crowd" ? "panel" : "window", words, 1400);
    } else if (event.type === "dice_rolled") throwDice();
    // Once rolled, nobody may touch a die.
    else if (event.type === "readied" && !dice.length && !isBig(scene)) table.hop(event.seat);
  }

  return {
    update(latest) {
      scene = latest;
      const { view, events } = scene;
      const name = layoutOf(stage, scene);
      tableWindow.lay(scene);
      layout.classList.toggle("big", isBig(scene));
      // The host's grid lasts from the drawing into the first roll.
      const moment = name === "reviewing" ? [] : [view.roll, view.phase, view.showing?.owner];
      const key = [name, view.turn, ...moment].join();
      if (key !== panelKey) changePanel(name);
      panelKey = key;
      panel?.update(scene);
      drawFrame();
      if (stage.mode === "player") noteSeen(view.spent_cards);
      for (const event of events) {
        narrate(scene, event);
        perform(event);
      }
    },

    ending(scene) {
      render(body, gallery(stage, scene));
      const points = scene.view.scores.map((count) => t("droll.points", { count }));
      const save = () => saveGallery(stage, scene);
      return { scores: points, body, bodyLabel: t("droll.gallery.title"), save };
    },

    destroy() {
      panel?.destroy?.();
      table.destroy();
      life.abort();
    },
  };
}

/** @param {Stage} stage @param {Scene} scene */
function layoutOf(stage, scene) {
  const { phase, can_act } = scene.view;
  if (phase === "scoring") return phase;
  if (stage.mode === "player" && isReviewing(scene)) return "reviewing";
  if (stage.mode === "player" && can_act && phase !== "finished") return phase;
  return showsCrowd(scene) ? "crowd" : "watching";
}
