// The frame of every stone game: the ring, the players, the clock, and what is said about them.

import {
  animate,
  announce,
  clock,
  h,
  render,
  stamp,
  t,
  tAbout,
  toast,
} from "../../../../web/kit.js";
import { signed } from "./art.js";
import { namesOf, points } from "./wording.js";

/** @import { Child } from "../../../../web/kit.js" */
/** @import { Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { Quit, TimedOut } from "../vigil-types.d.ts" */

/**
 * What a game puts in the frame.
 * @typedef {object} Parts
 * @property {string} progress
 * @property {string} status
 * @property {string} [tip] Stands in for the news.
 * @property {boolean} deciding
 * @property {Child} board
 * @property {Child} seats
 * @property {Child} [above]
 * @property {Child} [below]
 * @property {(seat: number) => Child} controls
 * @property {Record<string, boolean>} [class]
 */

const MOST_IN_A_COLUMN = 5;

/**
 * @param {Stage<any>} stage
 * @param {"offerings" | "clans" | "vigil"} game
 * @param {() => void} redraw
 */
export function createTable({ root, mode }, game, redraw) {
  /** Worded anew each time, since a name in it may change. @type {(() => string) | undefined} */
  let news;
  /** @type {number[]} */
  let timers = [];

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector) ?? root);

  return {
    find,
    /** @param {number} seat */
    faceOf: (seat) => find(`.seat-tile[data-seat="${seat}"] .seat-face`),

    /** @type {(scene: Scene<unknown, unknown>, parts: Parts) => void} */
    show({ seat, players, awaited, countdown, standings }, parts) {
      const controls = mode === "player" && seat !== null && parts.controls(seat);
      const progress = h("h2.stones-progress", null, parts.progress);
      const scenery = [
        h("div.stones-above", null, parts.above),
        h(
          "div.stones-board",
          null,
          parts.board,
          progress,
          clock(parts.deciding ? countdown : null),
        ),
        h("div.stones-below", null, parts.below),
      ];
      const talk = [
        h("p.stones-status", null, standings ? t("stones.over") : parts.status),
        mode !== "history" && h("p.stones-news", null, parts.tip ?? news?.()),
      ];
      const isCrowded = players.length > MOST_IN_A_COLUMN;
      const frame = h(
        `div.stones.stones-table.stones-${game}`,
        { class: { "is-watching": !controls, "is-crowded": isCrowded, ...parts.class } },
        h("div.stones-scene", null, scenery),
        h("div.stones-side", null, parts.seats),
        h("div.stones-talk", { class: { "is-mine": awaited }, "data-uncovered": true }, talk),
        controls && h("div.stones-controls", null, controls),
      );
      render(root, frame);
    },

    /** What to show until something happens. @param {() => string} sentence */
    recall(sentence) {
      news ??= sentence;
    },

    /** Show what just happened, and say it aloud. @param {() => string} sentence */
    report(sentence) {
      if (mode === "history") return;
      news = sentence;
      redraw();
      announce(sentence());
      animate(find(".stones-news"), { translate: ["0 0.5em", "0 0"] });
    },

    /** @type {(scene: Scene<unknown, unknown>, event: Quit | TimedOut) => void} */
    mention(scene, event) {
      const wasLate = event.type === "timed_out" && event.seats.some((seat) => seat === scene.seat);
      if (wasLate) toast(t(`${game}.timed_out`));
      else announce(describeAbsence(scene, event));
    },

    /** Stamp a gain or a loss over the ring for a moment. @param {number} change */
    stamp(change) {
      if (change)
        stamp(find(".stones-stamps"), signed(change), { className: change < 0 ? "is-loss" : "" });
    },

    /**
     * The next beat of a show that a newer move may cut short with `cancelLater`.
     * @type {(delayMs: number, beat: () => void) => void}
     */
    later(delayMs, beat) {
      timers.push(setTimeout(beat, delayMs));
    },

    cancelLater() {
      timers.forEach(clearTimeout);
      timers = [];
    },
  };
}

/** @type {(scene: Scene<unknown, unknown>, event: Quit | TimedOut) => string} */
export function describeAbsence(scene, event) {
  if (event.type === "quit") return tAbout(scene, event.seat, "stones.quit");
  return t("stones.timed_out", { names: namesOf(scene, event.seats) });
}

/**
 * The scores for the end panel, and the reason if level scores took different places.
 * @param {Scene<{ scores: number[], gone: number[] }, unknown>} scene
 * @param {string} [tieBreak]
 */
export function ending({ view: { scores, gone }, standings }, tieBreak) {
  const stayed = [...scores.keys()].filter((seat) => !gone.includes(seat));
  const distinct = (/** @type {number[]} */ values) =>
    new Set(stayed.map((seat) => values[seat])).size;
  const wasBroken = standings && distinct(standings) > distinct(scores);
  return {
    scores: scores.map((score, seat) => (gone.includes(seat) ? t("player.gone") : points(score))),
    body: wasBroken && tieBreak ? h("p.soft", null, tieBreak) : undefined,
  };
}
