// The finishing order of a table game: entering it, and correcting it later.

import { announce, h, icon, openDialog, ordinal, play, t } from "../../../web/kit.js";
import { teamLabel, teamName } from "./banners.js";
import { heading } from "./heading.js";
import { lineup } from "./lineup.js";
import { billing, titleOf } from "./offers.js";
import { redraw } from "./redraw.js";

/** @import { Contest, View } from "./droo-types.d.ts" */
/** @import { DrooScene, DrooStage, Panel } from "./panel.d.ts" */

const SCORING_PLACES = 5;

/** @typedef {{ team: number, tied: boolean }} Finisher `tied` is with the one before. */

/**
 * @param {DrooStage} stage
 * @param {DrooScene} first
 * @returns {Panel}
 */
export function reportingPanel(stage, first) {
  const { offer } = /** @type {Contest} */ (first.view.contest);
  const head = heading();
  const teams = lineup();
  const entry = h("div.droo-entry");
  const game = billing(offer, t("droo.reporting.now"));
  const dialog = new AbortController();
  let scene = first;

  function enter() {
    const contest = /** @type {Contest} */ (scene.view.contest);
    askOrder(scene.view, contest, [], dialog.signal, (order) =>
      stage.act({ type: "report", order }),
    );
  }

  return {
    node: h("section.droo-panel", null, head.node, game, entry, teams.node),
    update(next) {
      scene = next;
      const { can_report: mine, referee } = scene.view;
      const name = referee === null ? "" : scene.players[referee].name;
      head.say(
        t("droo.reporting.title"),
        mine ? t("droo.reporting.yours") : t("droo.reporting.theirs", { name }),
      );
      teams.update(scene);
      redraw(entry, mine, () => [
        mine &&
          h("button.button.primary", { onclick: enter }, icon("flag"), t("droo.reporting.enter")),
      ]);
    },
    destroy: () => dialog.abort(),
  };
}

/**
 * @param {DrooStage} stage
 * @param {View} view
 * @param {number} result
 */
export function correctResult(stage, view, result) {
  const { contest, places } = view.results[result];
  const placed = contest.teams
    .filter((team) => places[team] !== null)
    .sort((a, b) => Number(places[a]) - Number(places[b]));
  const finishers = placed.map((team, n) => ({
    team,
    tied: places[team] === places[placed[n - 1]],
  }));
  askOrder(view, contest, finishers, undefined, (order) =>
    stage.act({ type: "correct", result, order }),
  );
}

/**
 * Teams are tapped in the order they finished. Their rows stay put, so nothing moves under a finger.
 * @param {View} view
 * @param {Contest} contest
 * @param {Finisher[]} finishers
 * @param {AbortSignal | undefined} signal
 * @param {(order: number[][]) => Promise<boolean>} send
 */
function askOrder(view, contest, finishers, signal, send) {
  const needed = Math.min(contest.offer.places ?? SCORING_PLACES, contest.teams.length);
  const question = h("p.display");
  const hint = h("p.soft.droo-order-hint");
  const rows = contest.teams.map(row);
  const restart = () => change(() => finishers.splice(0));
  const clear = h("button.button", { onclick: restart }, icon("undo"), t("droo.order.clear"));
  const confirm = h("button.button.primary", { onclick: submit }, t("droo.order.confirm"));

  /** @param {number} team */
  function row(team) {
    const index = () => finishers.findIndex((finisher) => finisher.team === team);
    const toggle = () =>
      change(() => {
        const at = index();
        if (at < 0) finishers.push({ team, tied: false });
        // Whoever was level with the team that goes is level with the one before only if it was.
        else if (!finishers.splice(at, 1)[0].tied && finishers[at]) finishers[at].tied = false;
      });
    const flip = () =>
      change(() => {
        finishers[index()].tied = !finishers[index()].tied;
      });
    const place = h("span.droo-place");
    const label = t("droo.order.tie_label", { team: teamName(view.teams[team]) });
    const main = h("button.droo-choice", { onclick: toggle }, place, teamLabel(view.teams[team]));
    const tie = h("button.button", { onclick: flip, "aria-label": label }, t("droo.order.tie"));
    return { node: h("li", null, main, tie), index, place, main, tie };
  }

  /** @param {number} index */
  const placeAt = (index) => 1 + finishers.findLastIndex(({ tied }, n) => n <= index && !tied);

  function show() {
    for (const { index, place, main, tie } of rows) {
      const at = index();
      place.textContent = at < 0 ? "" : ordinal(placeAt(at));
      main.setAttribute("aria-pressed", String(at >= 0));
      tie.disabled = at < 1;
      tie.setAttribute("aria-pressed", String(at > 0 && finishers[at].tied));
    }
    const complete = finishers.length >= needed;
    const next = ordinal(finishers.length + 1);
    question.textContent = complete ? t("droo.order.check") : t("droo.order.next", { place: next });
    const enough = complete && finishers.length < rows.length;
    hint.textContent = t(enough ? "droo.order.enough" : "droo.order.hint");
    confirm.setAttribute("aria-disabled", String(!complete));
  }

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    play("tap");
    show();
    const said = finishers.map(
      ({ team }, n) => `${ordinal(placeAt(n))}: ${teamName(view.teams[team])}.`,
    );
    announce([...said, question.textContent].join(" "));
  }

  async function submit() {
    if (finishers.length < needed) return announce(String(question.textContent));
    /** @type {number[][]} */
    const order = [];
    for (const { team, tied } of finishers) {
      if (tied) order.at(-1)?.push(team);
      else order.push([team]);
    }
    confirm.disabled = true;
    if (await send(order)) dialog.close();
    confirm.disabled = false;
  }

  show();
  const list = h(
    "ul.droo-order",
    null,
    rows.map(({ node }) => node),
  );
  const dialog = openDialog({
    title: titleOf(contest.offer),
    signal,
    body: [
      h("div", null, question, hint),
      list,
      h("div.droo-buttons.droo-footer", null, clear, confirm),
    ],
  });
}
