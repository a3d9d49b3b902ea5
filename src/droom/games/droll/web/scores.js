// Everyone's points, and who is ready.

import {
  countUp,
  fly,
  h,
  icon,
  isAway,
  personName,
  pop,
  setAttributes,
  t,
} from "../../../web/kit.js";
import { badge, dieColour } from "./marks.js";

/** @import { Scene } from "./types.d.ts" */

const COIN_PX = 40;

export function createScores() {
  const node = h("ul.droll-scores", { "aria-label": t("droll.scores") });
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];

  /** @param {number} seat @param {number} score */
  function row(seat, score) {
    const name = personName("");
    const total = h("span.droll-total.display", null, score);
    const gain = h("span.droll-gain.display", { "aria-hidden": true });
    const status = h("span.droll-status");
    const parts = [badge(seat), name, icon("crown"), total, gain, status];
    const item = h("li", { style: dieColour(seat) }, parts);
    node.append(item);
    return { item, name, total, gain, status, score };
  }

  return {
    node,

    /**
     * Fly a point to a seat's score.
     * @param {Element} from
     * @param {number} seat
     */
    send(from, seat) {
      const { x, y, width, height } = from.getBoundingClientRect();
      const start = new DOMRect(
        x + width / 2 - COIN_PX / 2,
        y + height / 2 - COIN_PX / 2,
        COIN_PX,
        COIN_PX,
      );
      const coin = h("span.droll-point", null, "+1");
      return fly(coin, start, rows[seat].total, {
        duration: 520,
        easing: "cubic-bezier(0.6, -0.3, 0.7, 1)",
      });
    },

    /**
     * @param {Scene} scene
     * @param {number[]} gains What the die on show adds, once that may be told.
     */
    update({ view, players, seat: mine }, gains) {
      if (!rows.length) rows = view.scores.map((score, seat) => row(seat, score));
      const totals = view.scores.map((score, seat) => score + (gains[seat] ?? 0));
      const [least, most] = [Math.min(...totals), Math.max(...totals)];
      for (const [seat, shown] of rows.entries()) {
        const { name, gone } = players[seat];
        const score = totals[seat];
        if (score !== shown.score) {
          countUp(shown.total, shown.score, score);
          pop(shown.total);
          shown.score = score;
        }
        shown.name.textContent = seat === mine ? t("droll.you") : name;
        shown.gain.textContent = gains[seat] ? `+${gains[seat]}` : "";
        setAttributes(shown.item, {
          class: { mine: seat === mine, leading: score === most && most > least },
        });
        const absence = gone ? "gone" : isAway(players[seat]) ? "away" : "";
        showStatus(shown.status, view.ready.includes(seat) && !gone ? "ready" : absence);
      }
    },
  };
}

const STATUS_ICONS = /** @type {const} */ ({ ready: "check", away: "away", gone: "leave" });

/** @type {(node: HTMLElement, status: keyof typeof STATUS_ICONS | "") => void} */
function showStatus(node, status) {
  if (node.dataset.status === status) return;
  node.dataset.status = status;
  if (!status) return node.replaceChildren();
  const spoken = h("span.sr-only", null, t(`droll.status.${status}`));
  node.replaceChildren(icon(STATUS_ICONS[status]), spoken);
}
