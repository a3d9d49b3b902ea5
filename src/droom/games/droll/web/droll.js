// Droll's screen: a heading, the table, a panel for the phase, and the scores.

import { h, t } from "../../../web/kit.js";
import { openCard } from "./card.js";
import { cry } from "./cry.js";
import { gallery } from "./gallery.js";
import { openGuesses } from "./guesses.js";
import { createHeading } from "./heading.js";
import { stayAboveKeyboard } from "./keyboard.js";
import { narrate } from "./narration.js";
import { openReveal } from "./reveal.js";
import { createScores } from "./scores.js";
import { openStudio } from "./studio/studio.js";
import { createWindow, IN_THE_AIR_MS } from "./table/window.js";
import { openOnlooker } from "./waiting.js";

export { howTo } from "./how-to.js";

/** @import { Screen } from "../../../web/screen.d.ts" */
/** @import { GameEvent, View } from "./droll-types.d.ts" */
/** @import { Tally } from "./reveal.js" */
/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const heading = createHeading();
  const tableWindow = createWindow(stage);
  const { table } = tableWindow;
  const scores = createScores();
  const slot = h("div.droll-panel");
  const layout = h("div.droll-layout", null, heading.node, tableWindow.node, slot, scores.node);
  const root = h("div.droll.droll-screen", { "data-mode": stage.mode }, table.canvas, layout);
  stage.root.append(root);
  const life = new AbortController();
  stayAboveKeyboard(root, life.signal);
  /** @type {HTMLElement | undefined} */
  let body;
  /** @type {Panel | undefined} */
  let panel;
  let panelKey = "";
  /** @type {number[]} */
  let gains = [];
  /** @type {Scene} */
  let latest;

  /** @type {Tally} */
  const tally = {
    send: scores.send,
    show(points) {
      gains = points;
      scores.update(latest, gains);
    },
  };

  /**
   * The layout's name and the panel, for this viewer in this phase.
   * @param {Scene} scene
   * @returns {[string, Panel]}
   */
  function openPanel(scene) {
    const { phase } = scene.view;
    if (phase === "scoring") return [phase, openReveal(stage, scene, tableWindow, tally)];
    if (phase === "finished" || !isPlaying(scene)) {
      return ["watching", openOnlooker(`droll.watch.${phase}`)];
    }
    if (phase === "choosing") return [phase, openCard(stage, scene)];
    if (phase === "drawing") return [phase, openStudio(stage, scene)];
    return [phase, openGuesses(stage, scene, tableWindow)];
  }

  /** @param {Scene} scene */
  function isPlaying({ view }) {
    return stage.mode === "player" && view.card.length > 0;
  }

  /** @param {Scene} scene */
  function changePanel(scene) {
    const hadFocus = root.contains(document.activeElement);
    panel?.destroy?.();
    gains = [];
    tableWindow.lean(null);
    if (scene.view.phase !== "scoring") table.settle();
    [layout.dataset.layout, panel] = openPanel(scene);
    table.circle(layout.dataset.layout === "watching");
    if (hadFocus) heading.title.focus({ preventScroll: true });
    slot.replaceChildren(panel.node);
  }

  /** @type {(view: View, event: GameEvent) => void} */
  function perform({ turn, turns, dice }, event) {
    if (event.type === "cards_dealt" && turn > 1) {
      cry(
        layout,
        "window",
        t(turn === turns ? "droll.cry.last" : "droll.cry.turn", { turn }),
        1400,
      );
    } else if (event.type === "dice_rolled") {
      tableWindow.roll(slot);
      cry(layout, "panel", t("droll.cry.roll"), IN_THE_AIR_MS);
    } else if (event.type === "readied" && !dice.length) {
      // Once rolled, nobody may touch a die.
      table.hop(event.seat);
    }
  }

  return {
    update(scene) {
      latest = scene;
      const { view, events } = scene;
      heading.update(scene);
      tableWindow.lay(scene);
      const key = [view.turn, view.phase, view.showing?.owner, isPlaying(scene)].join();
      if (key !== panelKey) changePanel(scene);
      panelKey = key;
      panel?.update(scene);
      scores.update(scene, gains);
      for (const event of events) {
        narrate(scene, event);
        perform(view, event);
      }
    },

    ending(scene) {
      body ??= gallery(stage, scene);
      const points = scene.view.scores.map((count) => t("droll.points", { count }));
      return { scores: points, body, bodyLabel: t("droll.gallery.title") };
    },

    destroy() {
      panel?.destroy?.();
      table.destroy();
      life.abort();
    },
  };
}
