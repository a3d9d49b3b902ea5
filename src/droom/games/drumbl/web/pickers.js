// Asking for what must be chosen along with a card.

import {
  avatar,
  h,
  icon,
  openDialog,
  personName,
  pick,
  render,
  rovingFocus,
  t,
} from "../../../web/kit.js";
import { cardPicture, emblem, keptCard, swatch } from "./art/card.js";
import { COLOURS, cardEffect, cardName, colourName, lentPower, parseCard } from "./names.js";

/** @import { Play } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

const className = "drumbl";

/**
 * The whole move for a card, or null if the player thinks better of it.
 * @param {string} card
 * @param {Scene} scene
 * @param {AbortSignal} signal
 * @returns {Promise<Play | null>}
 */
export async function completePlay(card, scene, signal) {
  const choices = scene.view.choices[card] ?? {};
  /** @type {Play} */
  const move = { type: "play", card };
  if (choices.targets) move.target = await pickTarget(card, choices.targets, scene, signal);
  if (choices.colour && move.target !== null) move.colour = await pickColour(card, scene, signal);
  if (choices.number) move.number = await pickNumber(card, scene, signal);
  if (choices.throw) move.throw = await pickThrow(choices.throw, signal);
  // A number card looks harmless, so it does not give a hand away on one tap.
  const isUnasked = (choices.targets?.length ?? 0) < 2 && scene.view.hand.length > 1;
  if (lentPower(card, scene.view) && isUnasked && !(await isMeant(card, scene, signal)))
    return null;
  return Object.values(move).some((choice) => choice === null) ? null : move;
}

/**
 * The card about to be played and what it will do, while there is time to back out.
 * @type {(card: string, view: Scene["view"]) => Element}
 */
function reminder(card, view) {
  return h("p.drumbl-reminder", null, cardPicture(card), cardEffect(card, view));
}

/** @type {(card: string, scene: Scene, signal: AbortSignal) => Promise<boolean | null>} */
function isMeant(card, { view }, signal) {
  const choices = [{ value: true, label: t("drumbl.pick.anyway"), className: "primary" }];
  const title = t("drumbl.pick.hand_moves");
  return pick({ title, body: reminder(card, view), choices, className, signal });
}

/** @type {(card: string, scene: Scene, signal: AbortSignal) => Promise<string | null>} */
function pickColour(card, { view }, signal) {
  const rest = view.hand.filter((_, at) => at !== view.hand.indexOf(card));
  const keepsHand = card !== "swap" && card !== "scramble";
  const choices = COLOURS.map((colour) => {
    const count = rest.filter((name) => parseCard(name).colour === colour).length;
    const words = h(
      "span",
      null,
      colourName(colour),
      keepsHand && h("small", null, t("drumbl.pick.held", { count })),
    );
    return { value: colour, label: [swatch(colour), words], className: "drumbl-colour-choice" };
  });
  const title = t(parseCard(card).colour ? "drumbl.pick.fetch" : "drumbl.pick.colour");
  return pick({ title, body: reminder(card, view), choices, columns: 2, className, signal });
}

/** @type {(card: string, scene: Scene, signal: AbortSignal) => Promise<number | null>} */
function pickNumber(card, { view }, signal) {
  const suit = { "data-suit": parseCard(card).colour };
  const choices = Array.from({ length: 10 }, (_, number) => ({
    value: number,
    label: [h("span", suit, emblem(String(number))), number],
    className: "drumbl-number-choice",
  }));
  const title = t("drumbl.pick.number");
  return pick({ title, body: reminder(card, view), choices, columns: 5, className, signal });
}

/** @type {(card: string, seats: number[], scene: Scene, signal: AbortSignal) => Promise<number | null>} */
async function pickTarget(card, seats, { view, players }, signal) {
  if (seats.length === 1) return seats[0];
  // A big table's list may scroll, so the hands most worth having come first.
  const shortestFirst = [...seats].sort((a, b) => view.counts[a] - view.counts[b]);
  const choices = shortestFirst.map((seat) => ({
    value: seat,
    label: [
      avatar(players[seat]),
      personName(players[seat].name),
      h(
        "span.drumbl-target-count",
        null,
        cardPicture("back"),
        t("drumbl.cards", { count: view.counts[seat] }),
      ),
    ],
    className: "drumbl-target-choice",
  }));
  return pick({
    title: t("drumbl.pick.target"),
    body: reminder(card, view),
    choices,
    className,
    signal,
  });
}

/** @type {(names: string[], signal: AbortSignal) => Promise<string[] | null>} */
async function pickThrow(names, signal) {
  /** @type {string[] | null} */
  let thrown = null;
  const spared = new Set();
  const chosen = () => names.filter((_, index) => !spared.has(index));

  /** @type {(name: string, index: number) => Node} */
  function card(name, index) {
    const onclick = () => {
      if (!spared.delete(index)) spared.add(index);
      render(dialog.body, body());
    };
    const face = [keptCard(name), icon("check"), h("span.sr-only", null, cardName(name))];
    return h("button.drumbl-dump-choice", { "aria-pressed": !spared.has(index), onclick }, face);
  }

  function body() {
    const count = chosen().length;
    const label = count ? t("drumbl.pick.dump.some", { count }) : t("drumbl.pick.dump.none");
    const onclick = () => {
      thrown = chosen();
      dialog.close();
    };
    return [
      h("p.soft", null, t("drumbl.pick.dump.hint")),
      h("div.drumbl-dump-choices", { onrender: rovingFocus }, names.map(card)),
      h("button.button.primary", { autofocus: true, onclick }, label),
    ];
  }

  const dialog = openDialog({ title: t("drumbl.pick.dump"), body: body(), className, signal });
  await dialog.closed;
  return thrown;
}
