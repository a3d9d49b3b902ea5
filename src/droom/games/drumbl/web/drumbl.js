// Drumbl's table: its parts, and the taps that become moves.

import { announce, h, keepFocus, play, setAttributes, shake, t, toast } from "../../../web/kit.js";
import { animateEvents } from "./flights.js";
import { createHand } from "./hand.js";
import { createMiddle, pileSentence } from "./middle.js";
import { cardEffect, cardName } from "./names.js";
import { createNews } from "./news.js";
import { completePlay } from "./pickers.js";
import { createRoundScores, endingOf } from "./scores.js";
import { createSeats } from "./seats.js";
import { createStatus, spokenPrompt } from "./status.js";

/** @import { Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, View } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

export { howTo } from "./how-to.js";

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  /** @type {Scene | undefined} */
  let scene;
  let picking = new AbortController();
  // A second tap before the server has answered the first is a slip, not a move.
  let isSending = false;

  const seats = createSeats(stage.mode);
  const news = createNews();
  const middle = createMiddle(tapDeck);
  const status = createStatus();
  const hand = createHand(stage.root, tapCard);
  const scores = createRoundScores();
  const felt = h("div.drumbl-felt");
  const table = h(
    "div.drumbl-table",
    null,
    felt,
    seats.node,
    news.node,
    middle.node,
    status.node,
    hand.node,
  );
  const node = h("div.drumbl.drumbl-stage", { "data-mode": stage.mode }, table, scores.node);
  stage.root.append(node);

  /** @type {(action: Action, tapped: Element) => Promise<void>} */
  async function send(action, tapped) {
    isSending = true;
    tapped.classList.add("sent");
    play("tap");
    await stage.act(action);
    tapped.classList.remove("sent");
    isSending = false;
  }

  /** @type {(bar: string | null, tapped: Element) => void} */
  function sayWhyNot(bar, tapped) {
    shake(tapped);
    toast(t(`refusal.${bar ?? "not_your_turn"}`));
  }

  /** @type {(name: string, card: HTMLElement) => Promise<void>} */
  async function tapCard(name, card) {
    if (!scene || isSending) return;
    const effect = cardEffect(name);
    // Waiting for one's turn is the time to learn the cards.
    if (effect && !scene.canAct) return toast(t("drumbl.effect", { card: cardName(name), effect }));
    if (!scene.view.playable.includes(name)) return sayWhyNot(scene.view.card_bar, card);
    picking = new AbortController();
    const move = await completePlay(name, scene, picking.signal);
    if (move) await send(move, card);
  }

  /** @param {HTMLElement} deck */
  function tapDeck(deck) {
    if (!scene || isSending) return;
    const { can_draw, can_keep, draw_bar } = scene.view;
    if (can_draw || can_keep) send({ type: can_keep ? "keep" : "draw" }, deck);
    else sayWhyNot(draw_bar, deck);
  }

  /** @param {Scene} next */
  function update(next) {
    const before = scene;
    scene = next;
    const { view, events } = next;
    const hasMoved = events.length > 0 || before?.view.top !== view.top;
    if (hasMoved || !next.canAct) picking.abort();

    const wasFocused = node.contains(document.activeElement);
    const leaving = hand.takePlayed(next);
    const showsScores = !!view.result && !next.standings && stage.mode !== "history";
    keepFocus(node, () => {
      setAttributes(node, {
        class: { seated: next.seat !== null && !view.out[next.seat], acting: next.canAct },
      });
      felt.dataset.suit = view.colour;
      seats.update(next);
      news.update(next);
      middle.update(next);
      status.update(next);
      hand.update(next);
      table.inert = showsScores;
      scores.update(showsScores ? next : null);
      if (wasFocused && showsScores) scores.focus();
      else if (wasFocused && before?.view.result) hand.focus();
    });
    animateEvents(next, { seats, middle, hand }, leaving);
    if (next.canAct && (hasMoved || !before?.canAct)) announce(spokenPrompt(next));
    else if (!before && view.turn !== null) announce(pileSentence(view));
  }

  function destroy() {
    picking.abort();
    hand.destroy();
  }

  return { update, ending: endingOf, destroy };
}
