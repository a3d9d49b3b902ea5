// The frame of every stone game: the ring, the players, the clock, and what is said about them.

import { animate, announce, clockRing, h, t, toast } from "../../../../web/kit.js";
import { signed } from "./art.js";
import { createRing } from "./ring.js";
import { createSeats } from "./seats.js";
import { nameOf, namesOf, points } from "./wording.js";

/** @import { Scene, Stage } from "../../../../web/screen.d.ts" */
/** @import { Outlook } from "./ring.js" */
/** @import { Quit, TimedOut } from "../vigil-types.d.ts" */

const STAMP_MS = 1400;

/**
 * @param {Stage<any>} stage
 * @param {"offerings" | "clans" | "vigil"} game
 * @param {Outlook} outlook
 */
export function createTable(stage, game, outlook) {
  const ring = createRing(outlook);
  const seats = createSeats();
  const clock = clockRing();
  const progress = h("h2.stones-progress");
  const news = h("p.stones-news");
  const tip = h("p.stones-news");
  const status = h("p.stones-status");
  const above = h("div.stones-above");
  const board = h("div.stones-board", null, ring.node, progress, clock.node);
  const below = h("div.stones-below");
  const controls = h("div.stones-controls");
  const talk = h("div.stones-talk", null, status, news, tip);
  const node = h(
    `div.stones.stones-table.stones-${game}.is-${stage.mode}`,
    null,
    h("div.stones-scene", null, above, board, below),
    h("div.stones-side", null, seats.node),
    talk,
    controls,
  );
  stage.root.append(node);
  /** @type {number[]} */
  let timers = [];

  function cancelLater() {
    timers.forEach(clearTimeout);
    timers = [];
  }

  return {
    node,
    ring,
    seats,
    above,
    board,
    below,
    controls,

    /**
     * @param {Scene<unknown, unknown>} scene
     * @param {{ progress: string, status: string, deciding: boolean, tip?: string }} now
     *   A tip stands in for the news.
     */
    show(scene, now) {
      progress.textContent = now.progress;
      status.textContent = scene.standings ? t("stones.over") : now.status;
      tip.textContent = now.tip ?? "";
      news.hidden = Boolean(now.tip);
      talk.classList.toggle("is-mine", scene.awaited);
      controls.hidden = stage.mode !== "player" || scene.seat === null;
      node.classList.toggle("is-watching", controls.hidden);
      clock.set(now.deciding ? scene.countdown : null);
    },

    /**
     * Show what just happened, and say it aloud unless it is only being recalled.
     * @param {string} sentence
     */
    report(sentence, { aloud = true } = {}) {
      news.textContent = sentence;
      if (!aloud) return;
      announce(sentence);
      animate(news, { translate: ["0 0.5em", "0 0"] });
    },

    /**
     * @param {Scene<unknown, unknown>} scene
     * @param {Quit | TimedOut} event
     */
    mention(scene, event) {
      if (event.type === "quit") announce(t("stones.quit", { name: nameOf(scene, event.seat) }));
      else if (event.seats.some((seat) => seat === scene.seat)) toast(t(`${game}.timed_out`));
      else announce(t("stones.timed_out", { names: namesOf(scene, event.seats) }));
    },

    /**
     * Stamp a gain or a loss over the ring for a moment.
     * @param {number} change
     */
    async stamp(change) {
      if (!change) return;
      const look = { class: { "is-loss": change < 0 }, "aria-hidden": true };
      const mark = h("span.stones-stamp", look, signed(change));
      ring.node.append(mark);
      const frames = { scale: [2.4, 1, 1, 1, 1, 1, 1, 0.7], opacity: [0, 1, 1, 1, 1, 1, 1, 0] };
      await animate(mark, frames, { duration: STAMP_MS, easing: "linear" });
      mark.remove();
    },

    /**
     * The next beat of a show that a newer move may cut short with `cancelLater`.
     * @param {number} delayMs
     * @param {() => void} beat
     */
    later(delayMs, beat) {
      timers.push(setTimeout(beat, delayMs));
    },
    cancelLater,

    destroy() {
      cancelLater();
      clock.set(null);
    },
  };
}

/** @typedef {ReturnType<typeof createTable>} Table */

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
    scores: scores.map((score, seat) => (gone.includes(seat) ? t("stones.gone") : points(score))),
    body: wasBroken && tieBreak ? h("p.soft", null, tieBreak) : undefined,
  };
}
