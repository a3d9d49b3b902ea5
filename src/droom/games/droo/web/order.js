// The finishing order of a table game: entering it, and correcting it later.

import { announce, h, icon, ordinal, personName, play, t } from "../../../web/kit.js";
import { teamLabel, teamName } from "./banners.js";
import { heading } from "./heading.js";
import { lineup } from "./lineup.js";
import { billing, titleOf } from "./offers.js";
import { namedBy } from "./people.js";

/** @import { Contest } from "./droo-types.d.ts" */
/** @import { Ui } from "./panel.d.ts" */

/** @typedef {number[][]} Order Teams from first to last; those in one list finished level. */

/** @param {Ui} ui */
export function reportingPanel(ui) {
  const { view } = ui.scene;
  const { offer } = /** @type {Contest} */ (view.contest);
  const mine = view.results.length in view.to_place;
  const line = t(mine ? "droo.reporting.yours" : "droo.reporting.host");
  const onclick = () => askOrder(ui, view.results.length);
  const enter = h("button.button.primary", { onclick }, icon("flag"), t("droo.reporting.enter"));
  return h(
    "section.droo-panel",
    null,
    heading(t("droo.reporting.title"), line, null),
    billing(offer, t("droo.reporting.now"), view.notes),
    mine && h("div.droo-entry", null, enter),
    lineup(ui),
  );
}

/** @param {(number | null)[]} places */
function orderOf(places) {
  const teams = [...places.keys()];
  return teams.map((n) => teams.filter((team) => places[team] === n + 1));
}

/** @type {(order: Order, keeps: (team: number) => boolean) => Order} */
const only = (order, keeps) => order.map((level) => level.filter(keeps)).filter((l) => l.length);

/** @type {(order: Order, team: number) => number} */
function placeOf(order, team) {
  const level = order.findIndex((teams) => teams.includes(team));
  return level < 0 ? 0 : 1 + order.slice(0, level).flat().length;
}

/**
 * Make a team level with the one before it, or part the two again.
 * @type {(order: Order, team: number) => Order}
 */
function flipTie(order, team) {
  const level = order.findIndex((teams) => teams.includes(team));
  const teams = order[level];
  const at = teams.indexOf(team);
  const changed = [...order];
  if (at > 0) changed.splice(level, 1, teams.slice(0, at), teams.slice(at));
  else changed.splice(level - 1, 2, [...order[level - 1], ...teams]);
  return changed;
}

/**
 * Teams are tapped in the order they finished. Their rows stay put, so nothing moves under a finger.
 * @param {Ui} ui
 * @param {number} result A past result, or the next one for the game that is being played.
 */
export function askOrder(ui, result) {
  const past = ui.scene.view.results[result];
  const contest = () => /** @type {Contest} */ (past?.contest ?? ui.scene.view.contest);
  const named = contest().offer.places ?? Infinity;
  let order = orderOf(past?.places ?? []);

  function question() {
    const placed = order.flat().length;
    if (placed >= ui.scene.view.to_place[result]) return t("droo.order.check");
    return t("droo.order.next", { place: ordinal(placed + 1) });
  }

  /** @param {Order} next */
  function change(next) {
    // Whatever stands in the list counts, so it holds no place that the game does not name.
    order = only(next, (team) => placeOf(next, team) <= named);
    play("tap");
    ui.sheets.draw();
    const { teams } = ui.scene.view;
    const said = order.flat().map((n) => `${ordinal(placeOf(order, n))}: ${teamName(teams[n])}.`);
    announce([...said, question()].join(" "));
  }

  /** @param {number} number */
  function row(number) {
    const team = ui.scene.view.teams[number];
    const place = placeOf(order, number);
    const isFull = order.flat().length >= named;
    const added = [...(isFull ? order.slice(0, -1) : order), [number]];
    const toggle = () => change(place ? only(order, (n) => n !== number) : added);
    const tie = {
      onclick: () => change(flipTie(place ? order : [...order, [number]], number)),
      disabled: place ? order.flat().indexOf(number) < 1 : !isFull,
      "aria-label": t("droo.order.tie_label", { team: teamName(team) }),
      "aria-pressed": order.some((level) => level.indexOf(number) > 0),
    };
    const player = namedBy(ui.scene.players, contest(), number);
    const content = [
      h("span.droo-place", null, place > 0 && ordinal(place)),
      teamLabel(team, player && personName(player.name)),
    ];
    return h(
      "li",
      { key: number },
      h("button.droo-choice", { onclick: toggle, "aria-pressed": place > 0 }, content),
      h("button.button", tie, t("droo.order.tie")),
    );
  }

  async function submit() {
    const sent = await ui.move.run(
      past ? { type: "correct", result, order } : { type: "report", order },
    );
    if (sent) sheet.close();
  }

  const sheet = ui.sheets.open(titleOf(contest().offer), () => {
    const { to_place: toPlace, results } = ui.scene.view;
    if (!(result in toPlace) || (!past && result < results.length)) return false;
    const { teams } = contest();
    // A team may leave while its result is being entered.
    order = only(order, (team) => teams.includes(team));
    const placed = order.flat().length;
    const isComplete = placed >= toPlace[result];
    const enough = named === Infinity ? "droo.order.enough" : `droo.order.only.${named}`;
    const hint = t(isComplete && placed < teams.length ? enough : "droo.order.hint");
    const onclick = isComplete ? submit : () => announce(question());
    return [
      h("div", null, h("p.display", null, question()), h("p.soft.droo-order-hint", null, hint)),
      h("ul.droo-order", null, teams.map(row)),
      h(
        "div.droo-buttons.droo-footer",
        null,
        h("button.button", { onclick: () => change([]) }, icon("undo"), t("droo.order.clear")),
        h(
          "button.button.primary",
          { onclick, "aria-disabled": !isComplete },
          t("droo.order.confirm"),
        ),
      ),
    ];
  });
}
