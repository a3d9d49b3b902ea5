// The points: everyone's at a small table, and the leaders' at a big one.

import { fly, h, icon, ordinal, playerStrip, t } from "../../../web/kit.js";
import { dieColour, isBig, ownDye, token } from "./marks.js";

/** @import { Scene } from "./types.d.ts" */

const LEADERS = 5;
const COIN_PX = 40;

/**
 * The first few who have points, and then this player if they are not among them.
 * @param {Scene} scene
 * @param {number[]} totals
 * @param {number} [most]
 */
export function leaders({ players, seat: mine }, totals, most = LEADERS) {
  const scorers = [...totals.keys()].filter((seat) => totals[seat] && !players[seat].removed);
  const first = scorers.sort((a, b) => totals[b] - totals[a]).slice(0, most);
  return mine === null || first.includes(mine) ? first : [...first, mine];
}

/** @type {(totals: number[], seat: number) => string} */
export const placeOf = (totals, seat) =>
  ordinal(1 + totals.filter((total) => total > totals[seat]).length);

/** A tick for a seat that is ready. @type {(scene: Scene, seat: number) => HTMLElement | undefined} */
export function readyMark({ view, players }, seat) {
  if (!view.ready.includes(seat) || players[seat].gone) return;
  const spoken = { role: "img", "aria-label": t("droll.status.ready") };
  return h("span.droll-status", spoken, icon("check"));
}

/**
 * @param {Scene} scene
 * @param {number[]} gains What the die on show adds, once that may be told.
 */
export function scoreStrip(scene, gains) {
  const totals = scene.view.scores.map((score, seat) => score + (gains[seat] ?? 0));
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const everyone = [...totals.keys()].filter((seat) => !scene.players[seat].removed);
  /** @param {number} seat */
  const look = (seat) => ({
    face: token(scene, seat),
    mark: readyMark(scene, seat),
    score: totals[seat],
    class: { leading: totals[seat] === most && most > least },
    style: isBig(scene) ? {} : dieColour(ownDye(scene, seat)),
    extras: [
      icon("crown"),
      gains[seat] > 0 && h("span.droll-gain", { "aria-hidden": true }, `+${gains[seat]}`),
    ],
  });
  const seats = isBig(scene) ? leaders(scene, totals) : everyone;
  return playerStrip(scene, look, { seats, label: t("droll.scores") });
}

/**
 * Fly points to a seat's score, if that is in `strip`.
 * @type {(from: Element, strip: Element, seat: number, points: number) => void}
 */
export function sendPoints(from, strip, seat, points) {
  const score = strip.querySelector(`[data-seat="${seat}"] .seat-score`);
  if (!score) return;
  const { x, y, width, height } = from.getBoundingClientRect();
  const start = new DOMRect(
    x + (width - COIN_PX) / 2,
    y + (height - COIN_PX) / 2,
    COIN_PX,
    COIN_PX,
  );
  const timing = { duration: 520, easing: "cubic-bezier(0.6, -0.3, 0.7, 1)" };
  fly(h("span.droll-point", null, `+${points}`), start, score, timing);
}
