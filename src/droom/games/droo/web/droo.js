// Droo's screen: one panel for each phase, with the scores always beside it.

import { announce, h, pointHowTo } from "../../../web/kit.js";
import { ballotPanel } from "./ballot.js";
import { camps, sidebar } from "./camps.js";
import { gatheringPanel } from "./gathering.js";
import { lotPanel, resultPanel } from "./interludes.js";
import { isTableGame } from "./offers.js";
import { reportingPanel } from "./order.js";
import { ending, podiumPanel } from "./podium.js";
import { rail } from "./rail.js";
import { scoreboard } from "./scoreboard.js";
import { tellEvents } from "./speech.js";
import { tablePanel } from "./table.js";

/** @import { Screen } from "../../../web/screen.d.ts" */
/** @import { GameEvent, View } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

export { howTo } from "./how-to.js";
export { lobbyPanel } from "./lobby.js";

/** @type {Record<View["phase"], (stage: DrooStage, first: DrooScene) => Panel>} */
const PANELS = {
  voting: ballotPanel,
  drawing: lotPanel,
  picking: ballotPanel,
  naming: ballotPanel,
  gathering: gatheringPanel,
  playing: tablePanel,
  reporting: reportingPanel,
  scoring: resultPanel,
  over: podiumPanel,
};

/**
 * @param {DrooStage} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const mounted = new AbortController();
  const board = scoreboard(stage, mounted.signal);
  const edge = stage.mode === "tv" ? sidebar() : rail(stage, board.open);
  const stones = camps();
  const middle = h("div.droo-middle");
  const frame = h("div.droo-frame", { "data-mode": stage.mode }, edge.node, middle, stones.node);
  stage.root.append(frame);
  /** @type {Panel | undefined} */
  let panel;
  let shown = "";

  /** @param {DrooScene} scene */
  function changePanel(scene) {
    const { phase, table, contest } = scene.view;
    const focused = document.activeElement;
    const hadFocus = focused === document.body || middle.contains(focused);
    panel?.destroy?.();
    panel = PANELS[phase](stage, scene);
    frame.dataset.phase = phase;
    // A long list with no buttons in it must scroll by keyboard too.
    if (!table && stage.mode === "player") panel.node.tabIndex = 0;
    middle.replaceChildren(panel.node);
    panel.update(scene);
    pointHowTo(contest && !isTableGame(contest.offer) ? contest.offer.game : null);
    const start = /** @type {HTMLElement | null} */ (panel.node.querySelector("[tabindex]"));
    if (hadFocus && stage.mode === "player") start?.focus({ preventScroll: true });
    // The shell announces the winners itself.
    if (!table && phase !== "over") announce(start?.textContent ?? "");
  }

  return {
    update(scene) {
      const { serial, table } = scene.view;
      const key = `${serial} ${table?.number}`;
      tellEvents(scene);
      if (key === shown) panel?.update(scene);
      else changePanel(scene);
      shown = key;
      edge.update(scene);
      board.update(scene);
      if (!table) stones.update(scene);
    },
    ending: ending(stage, board.open),
    destroy() {
      mounted.abort();
      panel?.destroy?.();
      pointHowTo(null);
    },
  };
}
