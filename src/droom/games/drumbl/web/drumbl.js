// Drumbl's table: its parts, and the taps that become moves.

import {
  announce,
  h,
  loadStyleSheet,
  oneAtATime,
  play,
  reducedMotion,
  render,
  say,
  shake,
  t,
  toast,
} from "../../../web/kit.js";
import { animateArrivals, animateEvents, cardsInHand } from "./flights.js";
import { hand, layOutHand, scrollToPlayable } from "./hand.js";
import { laidCards, middle, pileSentence } from "./middle.js";
import { cardEffect, cardName } from "./names.js";
import { describe, meanwhile, narrate, placedBy } from "./narration.js";
import { completePlay } from "./pickers.js";
import { recall } from "./recent.js";
import { seats } from "./seats.js";
import { news, spokenPrompt, status } from "./status.js";

/** @import { Child } from "../../../web/kit.js" */
/** @import { Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, View } from "./drumbl-types.d.ts" */
/** @import { Recent } from "./recent.js" */
/** @import { Scene } from "./scene.d.ts" */

const nextFrame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

const loadRules = () => Promise.all([import("./how-to.js"), loadStyles("how-to.css")]);

/** @param {Record<string, any>} [options] */
export const howTo = (options) => loadRules().then(([rules]) => rules.howTo(options));

/** @param {Record<string, any>} [options] */
export const lesson = (options) => loadRules().then(([rules]) => rules.lesson(options));

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount({ root, mode, act }) {
  /** @type {Scene} */
  let scene;
  /** @type {Recent} */
  let recent;
  let picking = new AbortController();
  let picked = "";
  // Drawing for a demand is a run of quick taps, which a slow network must not swallow.
  let drawsAhead = 0;
  let isGone = false;
  /** @type {typeof import("./scores.js") | undefined} */
  let scores;
  const endBody = h("div");
  const sizes = new ResizeObserver(() => layOutHand(root, { isResized: true }));
  sizes.observe(root);

  if (mode === "history") loadStyles("history.css");
  // The first hand does not wait for the scores, and without them the game still goes on.
  else
    Promise.all([import("./scores.js"), loadStyles("scores.css")]).then(([loaded]) => {
      scores = loaded;
      if (scene?.view.result) draw();
    }, console.warn);

  const move = oneAtATime(async (/** @type {[Action, Element]} */ [action, tapped]) => {
    tapped.classList.add("sent");
    play("tap");
    await act(action);
    for (; drawsAhead > 0 && isSearching(scene.view); drawsAhead--) await act(action);
    drawsAhead = 0;
    tapped.classList.remove("sent");
  });

  /** @type {(bar: string | null, tapped: Element) => void} */
  function sayWhyNot(bar, tapped) {
    shake(tapped);
    toast(t(`refusal.${bar ?? "not_your_turn"}`));
  }

  /** @type {(name: string, card: Element) => Promise<void>} */
  async function tapCard(name, card) {
    if (move.pending) return;
    const effect = cardEffect(name, scene.view);
    // Waiting for one's turn is the time to learn the cards.
    if (effect && !scene.canAct) return toast(t("drumbl.effect", { card: cardName(name), effect }));
    if (!scene.view.playable.includes(name)) return sayWhyNot(scene.view.card_bar, card);
    [picking, picked] = [new AbortController(), name];
    const action = await completePlay(name, scene, picking.signal);
    if (action) move.run([action, card]);
  }

  /** @param {Element} deck */
  function tapDeck(deck) {
    const { can_draw, can_keep, draw_bar } = scene.view;
    if (move.pending?.[0].type === "draw" && isSearching(scene.view)) drawsAhead++;
    else if (can_draw || can_keep) move.run([{ type: can_keep ? "keep" : "draw" }, deck]);
    else sayWhyNot(draw_bar, deck);
  }

  function draw() {
    const { view, seat } = scene;
    const seated = seat !== null && !view.out[seat];
    const { result } = view;
    const panel = result && !scene.standings && scores?.roundScores(scene, result);
    const table = h(
      "div.drumbl-table",
      { inert: !!panel },
      h("div.drumbl-felt", { "data-suit": view.colour, class: { lit: scene.canAct } }),
      seats(scene, mode === "history"),
      mode !== "history" && news(scene, recent),
      middle(scene, recent, tapDeck),
      status(scene),
      seated && h("div.drumbl-hand", null, hand(scene, tapCard)),
    );
    const look = { class: { seated, acting: scene.canAct } };
    render(root, h("div.drumbl.drumbl-stage", look, table, panel));
    render(endBody, result && scene.standings && scores?.lastRound(scene, result));
    layOutHand(root);
  }

  /** @type {(selector: string, children: Child) => void} */
  function drawPart(selector, children) {
    const part = root.querySelector(selector);
    if (part) render(part, children);
  }

  /**
   * Draw the scene, and show how it came about. A move is too much for one frame of a slow phone,
   * so `inSteps` gives one each to the pile, the hand, the seats with the news, and the rest.
   * @param {{ inSteps: boolean, scrolls: boolean }} how
   */
  async function show({ inSteps, scrolls }) {
    const shown = scene;
    const { staying, playedFrom } = cardsInHand(root, shown);
    if (inSteps) {
      await nextTask();
      if (isGone) return;
      drawPart(".drumbl-pile-cards", laidCards(recent.pile));
    } else {
      draw();
      // Flights measure the table, so they wait for the frame that lays it out.
      await nextFrame();
    }
    const source = !isGone && scene === shown && animateEvents(root, shown, playedFrom);
    if (inSteps) {
      await nextFrame();
      await nextTask();
      if (isGone) return;
      drawPart(".drumbl-hand", hand(scene, tapCard));
      layOutHand(root);
      await nextFrame();
    }
    if (isGone) return;
    if (scrolls) scrollToPlayable(root);
    if (source) animateArrivals(root, staying, source);
    if (!inSteps) return;
    await nextTask();
    if (isGone) return;
    drawPart(".drumbl-seats", [...seats(scene, mode === "history").childNodes]);
    drawPart(".drumbl-news", [...news(scene, recent).childNodes]);
    await nextFrame();
    await nextTask();
    if (!isGone) draw();
  }

  /** @param {Scene} next */
  function update(next) {
    const before = /** @type {Scene | undefined} */ (scene);
    const { view, events, canAct } = next;
    const hasMoved = events.length > 0 || before?.view.top !== view.top;
    // Someone who leaves changes nothing about a choice, unless they were one of its targets.
    const [was, is] = [before?.view, view].map((x) => JSON.stringify([x?.top, x?.choices[picked]]));
    if (!canAct || was !== is || events.some(({ type }) => type !== "forfeited")) picking.abort();

    const sentences = narrate(next);
    scene = next;
    recent = recall(recent, next, sentences);
    const isMidRound = !!before && !before.view.result && !view.result && !isOut(next);
    const inSteps = isMidRound && events.length > 0 && !reducedMotion() && !document.hidden;
    show({ inSteps, scrolls: canAct && hasMoved });
    const missed = events.length ? "" : meanwhile(next);
    if (missed && (!before || missed !== meanwhile(before))) announce(missed);
    if (mode !== "history") for (const { text } of sentences) announce(text);
    for (const { text, headline } of sentences) if (headline && !next.standings) say(text);
    if (canAct && (hasMoved || !before?.canAct)) announce(spokenPrompt(next));
    else if (!before && view.turn !== null) announce(pileSentence(view));
  }

  function destroy() {
    picking.abort();
    isGone = true;
    sizes.disconnect();
  }

  /** @param {Scene} last */
  function ending({ view }) {
    const body = view.result ? endBody : undefined;
    return { scores: view.out.map((_, seat) => placedBy(view, seat)), body };
  }

  return { update, ending, describe, mood, isOut, destroy };
}

/** @param {string} name */
function loadStyles(name) {
  return loadStyleSheet(new URL(name, import.meta.url).href);
}

/** @param {Scene} scene */
function mood({ view }) {
  if (view.result) return "reveal";
  return view.counts.includes(1) ? "tense" : "play";
}

/** Whether the viewer has no more cards to play in this match. @param {Scene} scene */
function isOut({ view, seat }) {
  return seat !== null && (view.out[seat] === "forfeited" || view.out[seat] === "went_out");
}

/** Whether a demand leaves nothing to do but draw. @param {View} view */
function isSearching({ demand, can_draw, playable }) {
  return !!demand && can_draw && !playable.length;
}
