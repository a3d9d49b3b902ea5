// Droo's screen: one panel for each phase, with the scores always beside it.

import {
  announce,
  closeDialogs,
  h,
  keep,
  oneAtATime,
  pointHowTo,
  render,
  t,
} from "../../../web/kit.js";
import { ballotPanel } from "./ballot.js";
import { inTeams } from "./banners.js";
import { camps } from "./camps.js";
import { gatheringPanel } from "./gathering.js";
import { lotPanel, resultPanel } from "./interludes.js";
import { isTableGame, optionsOf } from "./offers.js";
import { reportingPanel } from "./order.js";
import { ending, podiumPanel } from "./podium.js";
import { rail } from "./rail.js";
import { liveSheets } from "./sheets.js";
import { greetPhase, narrate, tellEvents } from "./speech.js";
import { sidebar } from "./standing.js";
import { suspense } from "./suspense.js";
import { heldGame } from "./table.js";
import { teamBand } from "./welcome.js";

/** @import { Mood, Screen } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, HostAction, View } from "./droo-types.d.ts" */
/** @import { DrooStage, Ui } from "./panel.d.ts" */

export { teamMark } from "./banners.js";
export { howTo, lesson } from "./how-to.js";
export { lobbyPanel, soleGame } from "./lobby.js";

/** @type {Partial<Record<View["phase"], (ui: Ui) => Node>>} */
const PANELS = {
  voting: ballotPanel,
  drawing: lotPanel,
  picking: ballotPanel,
  naming: ballotPanel,
  gathering: gatheringPanel,
  reporting: reportingPanel,
  scoring: resultPanel,
  over: podiumPanel,
};

/** In the other phases, teams think. @type {Partial<Record<View["phase"], Mood>>} */
const MOODS = {
  drawing: "reveal",
  gathering: "calm",
  playing: "play",
  reporting: "calm",
  scoring: "reveal",
};

const HOST_ACTIONS = ["decide", "report", "correct", "finish_round"];

/** Tells one panel from the next. @param {View} view */
const panelKey = ({ serial, table }) => `${serial} ${table?.number}`;

/**
 * @param {DrooStage} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const { root } = stage;
  const ui = /** @type {Ui} */ ({ move: oneAtATime(send, draw), sheets: liveSheets() });
  /** @type {ReturnType<typeof heldGame> | null} */
  let held = null;
  const surprise = suspense(draw);

  /** @param {Action | HostAction} action */
  async function send(action) {
    const isHosts = ui.scene.seat === null || HOST_ACTIONS.includes(action.type);
    return isHosts ? stage.hostAct(action) : stage.act(/** @type {Action} */ (action));
  }

  function draw() {
    const { view, viewer } = ui.scene;
    const panel = held ? keep(held.node) : PANELS[view.phase]?.(ui);
    // A long list with no buttons in it must scroll by keyboard too.
    if (panel instanceof HTMLElement && !viewer.screen) panel.tabIndex = 0;
    const standing = surprise.standing(ui.scene, held?.mood(ui.scene) === "reveal");
    render(
      root,
      h(
        "div.droo-frame",
        { "data-phase": view.phase },
        viewer.screen ? sidebar(ui.scene, standing) : [teamBand(ui.scene), rail(ui, standing)],
        h("div.droo-middle", { key: panelKey(view) }, panel),
        !held && camps(ui.scene),
      ),
    );
    ui.sheets.draw();
  }

  function changePanel() {
    const { phase, table, contest } = ui.scene.view;
    const focused = document.activeElement;
    const hadFocus = focused === document.body || focused?.closest(".droo-middle");
    held?.destroy();
    held = table && heldGame(stage, table);
    draw();
    greetPhase(ui.scene);
    if (contest && !isTableGame(contest.offer)) {
      pointHowTo(contest.offer.game, optionsOf(contest.offer));
    } else pointHowTo(null);
    // Whoever is still reading when their game begins would miss its first turns.
    if (table && table.seat !== null) closeDialogs();
    /** @type {HTMLElement | null} */
    const start = root.querySelector('.droo-middle [tabindex="-1"]');
    if (hadFocus && !ui.scene.viewer.screen) start?.focus({ preventScroll: true });
    // The shell announces the winners itself.
    if (!table && phase !== "over") announce(start?.textContent ?? "");
  }

  return {
    update(given) {
      const scene = { ...given, players: inTeams(given.players, given.view.teams) };
      const isSamePanel = ui.scene && panelKey(ui.scene.view) === panelKey(scene.view);
      ui.scene = scene;
      tellEvents(scene);
      if (isSamePanel) draw();
      else changePanel();
      held?.update(scene);
      narrate(scene);
    },
    mood: (scene) => held?.mood(scene) ?? MOODS[scene.view.phase] ?? "think",
    ending: ending(ui),
    finishPart({ view: { serial, table_winners: winners } }) {
      const whole = t("droo.finish.tournament");
      if (!winners.includes(null)) return { whole };
      const part = t(winners.length > 1 ? "droo.finish.tables" : "droo.finish.round");
      const finish = () => send({ type: "finish_round", serial });
      return { part, whole, finish };
    },
    destroy() {
      ui.sheets.close();
      surprise.stop();
      held?.destroy();
      pointHowTo(null);
    },
  };
}
