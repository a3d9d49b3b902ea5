// Droll's screen: a heading, the table, a panel for the phase, and the scores.

import { h, keep, proclaim, recall, remember, render, t } from "../../../web/kit.js";
import { openCard } from "./card.js";
import { cry } from "./cry.js";
import { gallery, saveGallery } from "./gallery.js";
import { openGuesses } from "./guesses.js";
import { heading } from "./heading.js";
import { stayAboveKeyboard } from "./keyboard.js";
import { hailLeader, leaderboard } from "./leaders.js";
import { isBig } from "./marks.js";
import { mood, narrate } from "./narration.js";
import { openReveal } from "./reveal/reveal.js";
import { scoreStrip } from "./scores.js";
import { openStudio } from "./studio/studio.js";
import { createWindow, IN_THE_AIR_MS } from "./table/window.js";
import { openOnlooker, showsCrowd } from "./watching/onlooker.js";

export { howTo, lesson } from "./how-to.js";

/** @import { Screen } from "../../../web/screen.d.ts" */
/** @import { GameEvent, View } from "./droll-types.d.ts" */
/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/** Fewer than the deck has, so that some cards are always new. */
const CARDS_KEPT = 150;
const PANELS = {
  choosing: openCard,
  drawing: openStudio,
  guessing: openGuesses,
  scoring: openReveal,
  watching: openOnlooker,
  crowd: openOnlooker,
};

/**
 * @param {Stage} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const tableWindow = createWindow(stage, draw);
  const { table } = tableWindow;
  const root = h("div.droll.droll-screen", { onkeydown: () => leading?.leave() });
  const body = h("div.droll", { "data-mode": stage.mode });
  stage.root.append(root);
  const life = new AbortController();
  stayAboveKeyboard(root, life.signal);
  /** @type {Scene} */
  let scene;
  /** @type {Panel | null} */
  let panel = null;
  let [panelKey, panelLife] = ["", new AbortController()];
  /** @type {{ before: number[], leave(): void } | null} */
  let leading = null;
  /** @type {Node | null} */
  let cried = null;
  /** @type {number[]} */
  let scoresAtRoll = [];

  function draw() {
    if (!panel) return;
    const gains = panel.gains?.();
    const layout = h(
      "div.droll-layout",
      { "data-layout": layoutOf(scene), class: { big: isBig(scene) } },
      h("div.droll-top", null, heading(stage, scene, !!scene.view.showing && !gains, draw)),
      tableWindow.tree(panel.overlay?.()),
      h("div.droll-panel", { key: panelKey }, panel.tree()),
      h("div.droll-scores", null, scoreStrip(scene, gains ?? [])),
      cried && keep(cried),
    );
    render(root, keep(table.canvas), layout, leading && leaderboard(scene, leading));
  }

  function changePanel() {
    const [name, { phase }] = [layoutOf(scene), scene.view];
    panel = leading = cried = null;
    panelLife.abort();
    panelLife = new AbortController();
    if (root.contains(document.activeElement))
      root.querySelector("h2")?.focus({ preventScroll: true });
    tableWindow.lean(null);
    if (phase !== "scoring") table.settle();
    table.circle(name === "watching" && phase !== "finished");
    const { signal } = panelLife;
    panel = PANELS[name]({ stage, root, tableWindow, signal, redraw: draw, latest: () => scene });
  }

  async function throwDice() {
    const { scores, roll, interval_ms } = scene.view;
    const [before, { signal }] = [scoresAtRoll, panelLife];
    scoresAtRoll = scores;
    if (interval_ms) {
      hailLeader(scene);
      await new Promise((resolve) => {
        leading = { before, leave: () => resolve(null) };
        setTimeout(resolve, interval_ms);
        draw();
      });
    }
    if (signal.aborted) return;
    leading = null;
    proclaim(t("droll.say.rolled"));
    cried = cry("panel", t(`droll.cry.${roll > 1 ? "next" : "roll"}`, { roll }), IN_THE_AIR_MS);
    draw();
    tableWindow.roll(root.querySelectorAll(".droll-walk, .droll-panel"));
  }

  /** @param {GameEvent} event */
  function perform(event) {
    const { turn, turns, dice, phase } = scene.view;
    narrate(scene, event);
    if (event.type === "cards_dealt" && turn > 1 && phase === "choosing") {
      const words = t(turn === turns ? "droll.cry.last" : "droll.cry.turn", { turn });
      cried = cry(layoutOf(scene) === "crowd" ? "panel" : "window", words, 1400);
    } else if (event.type === "dice_rolled") throwDice();
    // Once rolled, nobody may touch a die.
    else if (event.type === "readied" && !dice.length && !isBig(scene)) table.hop(event.seat);
  }

  return {
    update(latest) {
      scene = latest;
      const { view } = scene;
      tableWindow.lay(scene);
      const key = [layoutOf(scene), view.turn, view.roll, view.phase, view.showing?.owner].join();
      const isNew = key !== panelKey;
      panelKey = key;
      if (isNew) changePanel();
      panel?.update?.();
      scene.events.forEach(perform);
      draw();
      if (scene.seat !== null) noteSeen(view.spent_cards);
    },

    mood,

    ending(scene) {
      render(body, gallery(stage, scene));
      const points = scene.view.scores.map((count) => t("droll.points", { count }));
      const save = () => saveGallery(stage, scene);
      return { scores: points, body, bodyLabel: t("droll.gallery.title"), save };
    },

    destroy() {
      panel = null;
      panelLife.abort();
      table.destroy();
      life.abort();
    },
  };
}

/** @type {(scene: Scene) => keyof typeof PANELS} */
function layoutOf(scene) {
  const { phase, can_act } = scene.view;
  if (phase === "scoring" || (can_act && phase !== "finished" && phase !== "reviewing"))
    return phase;
  return showsCrowd(scene) ? "crowd" : "watching";
}

/** For this device's next game alone, whose new room knows nothing of them. @param {number[]} cards */
function noteSeen(cards) {
  if (!cards.length) return;
  /** @type {number[]} */
  const earlier = recall("droll.alone")?.seen_cards ?? [];
  const seen = [...earlier.filter((card) => !cards.includes(card)), ...new Set(cards)];
  remember("droll.alone", { seen_cards: seen.slice(-CARDS_KEPT) });
}
