// What both games' screens have: the question, the clock, the leaders, and a reveal that runs in beats.

import {
  announce,
  avatar,
  clock,
  counter,
  formatList,
  h,
  icon,
  keep,
  language,
  ordinal,
  personName,
  readAloud,
  render,
  say,
  seatName,
  t,
} from "../../../../web/kit.js";
import { createHerd } from "./herd.js";

/** @import { Child } from "../../../../web/kit.js" */
/** @import { Ending, Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { View as FlockView } from "../flock-types.d.ts" */
/** @import { GameEvent, Question, View as ZingerView } from "../zinger-types.d.ts" */

/** @typedef {Scene<FlockView | ZingerView, GameEvent>} HallScene */
/** @typedef {ReturnType<typeof createFrame>} Frame */

/**
 * @typedef {object} Parts
 * @property {string} progress
 * @property {Child} [controls]
 * @property {Child} arena
 * @property {Child} status
 * @property {Child} [foot] In place of the leaders.
 * @property {boolean} [isUntold] The round's gains are not to be shown yet.
 * @property {string} [aloud] What the button reads after the question.
 */

const MOST_AWAITED_NAMED = 3;
const LONG_QUESTION = 52;
/** A reveal stays for this long after its last beat, as the server reckons. */
const LINGER_MS = 6000;

/**
 * @param {Stage<any>} stage
 * @param {"flock" | "zinger"} game
 * @param {import("./herd.js").Costume} costume
 * @param {() => void} redraw
 */
export function createFrame({ root }, game, costume, redraw) {
  const herd = createHerd(costume);
  /** In rems. */
  const size = { width: 0, height: 0 };
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    Object.assign(size, { width: contentRect.width / rem, height: contentRect.height / rem });
    if (root.hasChildNodes()) redraw();
  });
  resizes.observe(root);
  /** @type {Set<string>} */
  const told = new Set();
  let timer = 0;

  return {
    herd,
    size,
    /**
     * @param {HallScene} scene
     * @param {Parts} parts
     */
    show(scene, { progress, controls, arena, status, foot, isUntold = false, aloud = "" }) {
      const { view, countdown } = scene;
      const scores = view.scores.map((score, seat) => score - (isUntold ? view.gains[seat] : 0));
      const text = questionText(scene, view.question);
      const isTimed = view.awaited?.length !== 0;
      const question = { key: view.round, class: { "is-long": text.length > LONG_QUESTION } };
      herd.clear();
      render(
        root,
        h(
          `div.hall.${game}`,
          { "data-phase": view.phase, class: { "is-acting": scene.canAct } },
          h(
            "div.hall-top",
            null,
            h("span.chip", null, progress),
            scene.seat !== null && myScore(game, scores, scene.seat),
            speaks(scene) && !scene.viewer.screen && readAloud(`${text}. ${aloud}`),
            clock(countdown, { digits: isTimed, unhurried: !isTimed }),
          ),
          h("h2.hall-question", { ...question, lang: view.question.language, dir: "auto" }, text),
          h("div.hall-controls", null, controls),
          h("div.hall-arena", null, arena),
          h("div.hall-status.display", null, status),
          h("div.hall-foot", null, foot || leaders(scene, game, scores, !isUntold)),
          keep(herd.node),
        ),
      );
    },
    /** @param {HallScene} scene */
    settle: (scene) => herd.settle(scene, (seat) => hasMoved(scene, seat)),
    /**
     * How many of a reveal's beats have come, and then one more, for the points. It goes by the
     * clock, so all screens keep in step.
     * @param {HallScene} scene
     * @param {number} beats
     * @param {number} usualMs
     */
    beat({ countdown }, beats, usualMs) {
      clearTimeout(timer);
      if (!countdown?.totalMs) return beats + 1;
      const beatMs = usualMs * Math.min(1.5, countdown.totalMs / (beats * usualMs + LINGER_MS));
      const come = (countdown.totalMs - countdown.leftMs()) / beatMs + 0.4;
      if (come < beats + 1 && countdown.ticking)
        timer = setTimeout(redraw, (1 - (come % 1)) * beatMs + 5);
      return Math.min(beats + 1, Math.floor(come));
    },
    /**
     * Whether this is the first time that the screen has been at this moment of the game.
     * @param {...unknown} moment
     */
    isNew(...moment) {
      return told.size < told.add(moment.join()).size;
    },
    destroy() {
      clearTimeout(timer);
      resizes.disconnect();
      herd.clear();
    },
  };
}

/** A voice for one language makes nonsense of another. @param {HallScene} scene */
const speaks = ({ view }) => view.question.language === language();

/**
 * Have the shared screen's voice read a question or an answer, and a screen reader all of `sentence`.
 * @param {HallScene} scene
 * @param {string} text
 */
export function tell(scene, text, sentence = text) {
  announce(sentence);
  if (speaks(scene)) say(text);
}

/**
 * @param {HallScene} scene
 * @param {Question} question
 */
export function questionText({ players }, { text, about }) {
  if (!about) return text;
  const { people, name, removed } = players[about[0]];
  return text.replaceAll("{name}", () => (!removed && people[about[1]]?.name) || name);
}

/** An answer's words: the first that this viewer may read. @param {{ texts: string[] }} answer */
export const wordsOf = ({ texts }) => texts.find(Boolean) ?? "";

/** @param {HallScene} scene */
export function present({ view, players }) {
  return [...view.scores.keys()].filter((seat) => players[seat] && !players[seat].gone);
}

/**
 * A phone in a crowd knows only of its own move.
 * @param {HallScene} scene
 * @param {number} seat
 */
export function hasMoved({ view: { awaited }, seat: mine, canAct }, seat) {
  return awaited ? awaited.length > 0 && !awaited.includes(seat) : seat === mine && !canAct;
}

/**
 * @param {HallScene} scene
 * @param {string} game
 */
export function waitingLine(scene, game) {
  const { awaited } = scene.view;
  if (!awaited?.length) return t(`${game}.waiting.others`);
  if (awaited.length > MOST_AWAITED_NAMED)
    return t(`${game}.waiting.count`, { count: awaited.length });
  return t(`${game}.waiting.names`, { names: namesOf(scene, awaited) });
}

/**
 * @param {HallScene} scene
 * @param {number[]} seats
 */
export const namesOf = ({ players }, seats) => formatList(seats.map((seat) => players[seat].name));

/**
 * @param {HallScene} scene
 * @param {string} game
 * @param {Node[]} highlights
 * @returns {Ending}
 */
export function ending({ view }, game, highlights) {
  const scores = view.scores.map((count) => t(`${game}.points`, { count }));
  if (!highlights.length) return { scores };
  const bodyLabel = t(`${game}.highlights`);
  const list = h("ol", null, highlights);
  const body = h(`section.hall-highlights.${game}`, null, h("h3", null, bodyLabel), list);
  return { scores, body, bodyLabel };
}

/** @type {(scores: number[], seat: number) => number} */
const placeOf = (scores, seat) => 1 + scores.filter((score) => score > scores[seat]).length;

/** @type {(game: string, scores: number[], seat: number) => Child} */
function myScore(game, scores, seat) {
  const points = t(`${game}.points`, { count: scores[seat] });
  const words = scores[seat] ? `${ordinal(placeOf(scores, seat))} · ${points}` : points;
  return h("span.chip.hall-my-score", null, icon("star"), words);
}

/** @type {(scene: HallScene, game: string, scores: number[], withGains: boolean) => Child} */
function leaders(scene, game, scores, withGains) {
  const { gains } = scene.view;
  const best = present(scene)
    .filter((seat) => scores[seat])
    .sort((a, b) => scores[b] - scores[a]);
  const rows = best.slice(0, scene.viewer.screen ? 5 : 3).map((seat) => {
    const player = scene.players[seat];
    const gain = withGains ? gains[seat] : 0;
    return h(
      "li",
      { key: seat, class: { "is-first": placeOf(scores, seat) === 1 } },
      keep(`${player.name} ${player.bot}`, () => avatar(player)),
      personName(seatName(scene, seat)),
      h("b", null, counter(scores[seat], String, scores[seat] - gain, 300)),
      gain > 0 && h("span.hall-gain", null, `+${gain}`),
    );
  });
  return h("ol.hall-leaders.display", { "aria-label": t(`${game}.leaders`) }, rows);
}
