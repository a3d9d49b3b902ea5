// The player's cards and bars. A move is tried on the board first, and then confirmed.

import {
  announce,
  h,
  icon,
  oneAtATime,
  play,
  rovingFocus,
  shake,
  t,
  toast,
} from "../../../../web/kit.js";
import { cardArt, cardName, signed } from "../common/art.js";
import { STONES } from "../limits.js";
import { barIcon } from "./pieces.js";

/** @import { Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { Action, Choice, View } from "../clans-types.d.ts" */

/** How near, in stones, a touch on the ring must be to a held card's stone to pick that card. */
const REACH = 1.5;

/** @param {Choice | null} choice */
const gapOf = (choice) => (choice?.action.type === "place_bar" ? choice.action.before : 0);
/** @param {Choice | null} choice */
const cardOf = (choice) => (choice?.action.type === "play" ? choice.action.card : 0);

/** @type {(one: number, other: number) => number} */
function distanceRound(one, other) {
  return Math.min(Math.abs(one - other), STONES - Math.abs(one - other));
}

/**
 * @param {Stage<Action>} stage
 * @param {() => void} redraw
 */
export function createHand(stage, redraw) {
  const move = oneAtATime(stage.act, redraw);
  /** @type {Scene<View, unknown>} */
  let scene;
  /** @type {Choice | null} */
  let picked = null;

  const isOpen = () => scene.canAct && !move.pending;
  const barChoices = () => scene.view.choices.filter(gapOf);

  /** @param {Choice | null | undefined} choice */
  function tryOut(choice) {
    if (choice === undefined || choice === picked) return;
    picked = choice;
    play("tap");
    redraw();
    if (choice) announce(`${hint()} ${wouldScore(choice)}`);
  }

  /** @param {Choice} choice */
  function wouldScore({ scores }) {
    return t("clans.would_score", { score: scores[scene.view.turns[0]] });
  }

  function tip() {
    if (!picked) return undefined;
    return `${wouldScore(picked)} ${t(gapOf(picked) ? "clans.trying.bar.how" : "clans.trying.disk.how")}`;
  }

  /** @param {number} card */
  function pressCard(card) {
    if (!isOpen()) return toast(t("clans.not_now"));
    if (cardOf(picked) === card) return confirm();
    tryOut(scene.view.choices.find((choice) => cardOf(choice) === card));
  }

  /** @param {Event & { currentTarget: Element }} event */
  function takeBar(event) {
    if (isOpen() && barChoices().length) return tryOut(barChoices()[0]);
    shake(event.currentTarget);
    const { view, seat } = scene;
    if (!view.bars_left[seat ?? 0]) toast(t("refusal.no_bars_left"));
    else if (view.round > view.last_bar_round) toast(t("refusal.too_late_for_bars"));
    else toast(t(isOpen() ? "clans.no_gaps" : "clans.not_now"));
  }

  function putBarBack() {
    if (isOpen()) tryOut(null);
  }

  /** @param {number} step */
  function stepGap(step) {
    const choices = barChoices();
    const index = choices.findIndex((choice) => gapOf(choice) === gapOf(picked));
    if (isOpen()) tryOut(choices.at((index + step) % choices.length));
  }

  /** @param {number} step */
  function stepButton(step) {
    const label = t(step > 0 ? "clans.gap.next" : "clans.gap.previous");
    const picture = icon(step > 0 ? "next" : "back");
    const focus = { "data-focus": step > 0 && "bar" };
    return h(
      "button.button",
      { ...focus, "aria-label": label, onclick: () => stepGap(step) },
      picture,
    );
  }

  /** @param {KeyboardEvent} event */
  function steer({ key }) {
    if (key === "Escape") putBarBack();
    if (key === "ArrowLeft" || key === "ArrowRight") stepGap(key === "ArrowLeft" ? -1 : 1);
  }

  /** @type {(position: number, inside: boolean) => void} */
  function pointAt(position, inside) {
    if (!isOpen()) return;
    /** @param {Choice} choice */
    const distance = (choice) => {
      const card = cardOf(choice);
      if (!card) return distanceRound(position, gapOf(choice));
      return distanceRound(position, Math.abs(card) + 0.5) + (card < 0 === inside ? 0 : 0.1);
    };
    const near = gapOf(picked)
      ? barChoices()
      : scene.view.choices.filter((choice) => cardOf(choice) && distance(choice) < REACH);
    tryOut(near.sort((one, other) => distance(one) - distance(other))[0]);
  }

  function confirm() {
    if (!isOpen()) toast(t("clans.not_now"));
    else if (!picked) toast(t("clans.pick_first"));
    else move.run(picked.action);
  }

  function hint() {
    const gap = gapOf(picked);
    if (gap) return t("clans.trying.bar", { left: gap - 1, right: gap });
    if (picked) return t("clans.trying.disk", { card: cardName(cardOf(picked)) });
    if (!barChoices().length) return t("clans.choose.card");
    return t(
      scene.view.round === scene.view.last_bar_round ? "clans.choose.last_bar" : "clans.choose",
    );
  }

  /** @param {number} seat */
  function holding(seat) {
    const { view } = scene;
    const cards = view.hand.map((card) => {
      const after = view.choices.find((choice) => cardOf(choice) === card) ?? view;
      const gain = after.scores[seat] - view.scores[seat];
      const state = { "aria-disabled": !isOpen(), "aria-pressed": cardOf(picked) === card };
      return h(
        "button.stones-held-card",
        { key: card, "data-card": card, ...state, onclick: () => pressCard(card) },
        cardArt(card),
        h("span.sr-only", null, cardName(card)),
        h("span.stones-change", null, gain !== 0 && signed(gain)),
      );
    });
    const group = { role: "group", "aria-label": t("clans.your_cards"), onrender: rovingFocus };
    const bars = Array.from({ length: view.bars_left[seat] }, () => barIcon(seat));
    const state = { "aria-disabled": !isOpen() || !barChoices().length, "data-focus": "bar" };
    return h(
      "div.stones-holding",
      null,
      h("div.stones-hand", group, cards),
      h(
        "button.button.stones-bar-button",
        { ...state, onclick: takeBar },
        h("span", null, bars),
        t("clans.take_bar"),
      ),
    );
  }

  function aiming() {
    const group = { role: "group", "aria-label": t("clans.gap.choose"), onkeydown: steer };
    const cancel = h("button.button", { onclick: putBarBack }, t("clans.gap.cancel"));
    return h("div.stones-aiming", group, cancel, stepButton(-1), stepButton(1));
  }

  return {
    hint,
    tip,
    pointAt,
    picked: () => picked,
    gaps: () => (gapOf(picked) ? barChoices().map(gapOf) : []),

    /** @param {number} seat */
    tray(seat) {
      const meaning = `place ${isOpen() && scene.view.turns.length}`;
      const placing = {
        "aria-disabled": !isOpen() || !picked,
        "data-meaning": meaning,
        onclick: confirm,
      };
      return h(
        "div.stones-tray",
        null,
        gapOf(picked) ? aiming() : holding(seat),
        h("button.button.primary.stones-place-button", placing, icon("check"), t("clans.place")),
      );
    },

    /** @param {Scene<View, unknown>} next */
    update(next) {
      if (!next.canAct || next.view.turns.length !== scene?.view.turns.length) picked = null;
      scene = next;
    },
  };
}
