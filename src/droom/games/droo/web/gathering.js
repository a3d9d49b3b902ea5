// Before a round: who plays, and a moment to learn the game.

import { fill, h, icon, loadGame, play, showHowTo, t } from "../../../web/kit.js";
import { heading } from "./heading.js";
import { lineup } from "./lineup.js";
import { contestBilling, isTableGame } from "./offers.js";
import { redraw } from "./redraw.js";
import { waitingFor } from "./speech.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */
/** @import { Contest } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

const PAGE_MS = 7000;

/**
 * @param {DrooStage} stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function gatheringPanel(stage, first) {
  const contest = /** @type {Contest} */ (first.view.contest);
  const { offer } = contest;
  const head = heading();
  const teams = lineup();
  const buttons = h("div.droo-buttons.droo-start");
  const rules = slideShow();
  const hasRules = !isTableGame(offer);
  if (hasRules) {
    // Fetched now, so that it is there when play begins. The table tries again if this fails.
    loadGame(offer.game).then(
      (game) => stage.mode === "tv" && rules.show(game.howTo()),
      () => {},
    );
  }

  const learn = () => showHowTo(offer.game);
  const help = h("button.button", { onclick: learn }, icon("help"), t("droo.rules"));
  const ready = h("button.button.primary", { onclick: sayReady }, icon("check"), t("droo.ready"));
  let sending = false;

  async function sayReady() {
    if (ready.getAttribute("aria-disabled") === "true") return;
    play("tap");
    sending = true;
    ready.setAttribute("aria-disabled", "true");
    const taken = await stage.act({ type: "ready" });
    sending = false;
    ready.setAttribute("aria-disabled", String(taken));
  }

  // Nobody is awaited here, so the shell does not chime.
  play(first.view.can_ready ? "turn" : "whoosh");
  const briefing = h("div.droo-briefing", null, contestBilling(contest), rules.node);
  return {
    node: h("section.droo-panel", null, head.node, briefing, buttons, teams.node),
    update(scene) {
      const role = roleIn(scene, contest);
      head.say(t(`droo.gathering.${role}`), lineFor(scene, role));
      head.clock.set(scene.countdown);
      teams.update(scene);
      if (!hasRules || stage.mode !== "player") return;
      redraw(buttons, role, () => [help, role === "playing" && ready]);
      ready.setAttribute("aria-disabled", String(sending || !scene.view.can_ready));
    },
    destroy: rules.stop,
  };
}

/** A game's how-to-play, turning its own pages for a screen that nobody can touch. */
function slideShow() {
  const node = h("div.droo-slide.paper");
  let timer = 0;
  let stopped = false;

  /** @param {HowToPage[]} pages */
  function show([page, ...rest]) {
    if (stopped || !page) return;
    const art = h("div.how-to-art", { "aria-hidden": true, inert: true }, page.art);
    fill(node, art, h("div", null, h("h3", null, page.title), h("p", null, page.text)));
    timer = setTimeout(show, PAGE_MS, [...rest, page]);
  }

  function stop() {
    stopped = true;
    clearTimeout(timer);
  }

  return { node, show, stop };
}

/**
 * @param {DrooScene} scene
 * @param {Contest} contest
 */
function roleIn({ view, seat }, contest) {
  if (seat !== null && view.team === null) return "late";
  if (view.team === null || !contest.teams.includes(view.team)) return "watching";
  const named = contest.players[view.team];
  return named === null || named === seat ? "playing" : "bench";
}

/**
 * @param {DrooScene} scene
 * @param {string} role
 */
function lineFor({ view, players }, role) {
  const readers = view.unready.map((seat) => players[seat].name);
  const waits = readers.length > 0 && !view.can_ready && role !== "late";
  return waits ? waitingFor(readers, "droo.waiting_players") : t(`droo.gathering.${role}.hint`);
}
