// Before a round: who plays, and a moment to learn the game.

import { h, icon, keep, lessonCards, play, showHowTo, t } from "../../../web/kit.js";
import { heading } from "./heading.js";
import { lineup } from "./lineup.js";
import { contestBilling, isTableGame, optionsOf, prefetch, titleOf } from "./offers.js";
import { waitingFor } from "./speech.js";

/** @import { Contest } from "./droo-types.d.ts" */
/** @import { DrooScene, Ui } from "./panel.d.ts" */

/** @param {Ui} ui */
export function gatheringPanel(ui) {
  const { scene, move } = ui;
  const { view, countdown } = scene;
  const contest = /** @type {Contest} */ (view.contest);
  const { offer } = contest;
  const hasRules = !isTableGame(offer);
  const role = roleIn(scene, contest);
  const canSay = view.can_ready && !move.pending;
  const sayReady = () => {
    if (!canSay) return;
    play("tap");
    move.run({ type: "ready" });
  };
  const ready = { onclick: sayReady, "aria-disabled": !canSay };
  const rules = { onclick: () => showHowTo(offer.game) };
  const buttons = h(
    "div.droo-buttons.droo-start.not-shared",
    null,
    h("button.button", rules, icon("help"), t("droo.rules")),
    ["playing", "along"].includes(role) &&
      h("button.button.primary", ready, icon("check"), t("droo.ready")),
  );
  prefetch(offer);
  if (view.lesson) {
    const title = t("droo.lesson.title", { game: titleOf(offer) });
    const line =
      view.can_ready && role === "playing" ? t("droo.lesson.hint") : lineFor(scene, role);
    return h(
      "section.droo-panel.droo-lesson",
      null,
      heading(title, line, countdown),
      keep(offer.game, () => lessonCards(offer.game, optionsOf(offer))),
      buttons,
    );
  }
  return h(
    "section.droo-panel",
    null,
    heading(t(`droo.gathering.${role}`), lineFor(scene, role), countdown),
    contestBilling(contest, view.notes),
    hasRules && buttons,
    lineup(ui),
  );
}

/**
 * @param {DrooScene} scene
 * @param {Contest} contest
 */
function roleIn({ view, seat }, contest) {
  if (seat !== null && view.team === null) return "late";
  if (view.team !== null && contest.unranked.includes(view.team)) return "along";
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
  const waits = readers.length > 0 && !view.can_ready && role !== "late" && role !== "bench";
  return waits ? waitingFor(readers, "droo.waiting_players") : t(`droo.gathering.${role}.hint`);
}
