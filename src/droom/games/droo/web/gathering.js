// Before a round: who plays, and a moment to learn the game.

import { h, icon, keep, loadGame, play, render, showHowTo, t } from "../../../web/kit.js";
import { heading } from "./heading.js";
import { lineup } from "./lineup.js";
import { contestBilling, isTableGame, optionsOf } from "./offers.js";
import { waitingFor } from "./speech.js";

/** @import { HowToPage } from "../../../web/screen.d.ts" */
/** @import { Contest, Offer } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

const PAGE_MS = 7000;

/** @param {Ui} ui */
export function gatheringPanel(ui) {
  const { scene, move } = ui;
  const contest = /** @type {Contest} */ (scene.view.contest);
  const { game } = contest.offer;
  const hasRules = !isTableGame(contest.offer);
  const role = roleIn(scene, contest);
  const canSay = scene.view.can_ready && !move.pending;
  const sayReady = () => {
    if (!canSay) return;
    play("tap");
    move.run({ type: "ready" });
  };
  const ready = { onclick: sayReady, "aria-disabled": !canSay };
  const buttons = h(
    "div.droo-buttons.droo-start.not-shared",
    null,
    h("button.button", { onclick: () => showHowTo(game) }, icon("help"), t("droo.rules")),
    role === "playing" && h("button.button.primary", ready, icon("check"), t("droo.ready")),
  );
  const rules = hasRules && keep(game, () => slideShow(contest.offer, scene.viewer.screen));
  return h(
    "section.droo-panel",
    null,
    heading(t(`droo.gathering.${role}`), lineFor(scene, role), scene.countdown),
    h("div.droo-briefing", null, contestBilling(contest), rules),
    hasRules && buttons,
    lineup(ui),
  );
}

/**
 * A game's how-to-play, turning its own pages for a screen that nobody can touch.
 * @param {Offer} offer
 * @param {boolean} isShown
 */
function slideShow(offer, isShown) {
  const node = h("div.droo-slide.paper");

  /** @param {HowToPage[]} pages */
  function show([page, ...rest]) {
    if (!node.isConnected || !page) return;
    const key = page.title;
    const art = h("div.how-to-art", { key, "aria-hidden": true, inert: true }, keep(page.art));
    render(node, art, h("div", { key }, h("h3", null, page.title), h("p", null, page.text)));
    setTimeout(show, PAGE_MS, [...rest, page]);
  }

  // Fetched on every device, so that it is there when play begins. The table tries again if need be.
  loadGame(offer.game)
    .then((module) => module.howTo(optionsOf(offer)))
    .then(
      (lessons) => isShown && show(lessons),
      () => {},
    );
  return node;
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
