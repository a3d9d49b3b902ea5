// People and their points, as rows with a bar that shows how far each has come.

import { avatar } from "../kit/avatar.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { ordinal, t } from "../kit/messages.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Score } from "../protocol.d.ts" */

const MOST_CROWNS = 3;

/**
 * @param {readonly Score[]} scores The leader first.
 * @param {{ me?: number | null, gained?: Record<number, number> }} marks
 */
export function scoreRows(scores, { me, gained = {} }) {
  const most = Math.max(1, scores[0]?.points ?? 0);
  const rows = scores.map(({ member, name, points, wins, place }) => {
    const share = { "--share": points / most, "--before": (points - (gained[member] ?? 0)) / most };
    return h(
      "li.night-row",
      { key: member, class: { "night-me": member === me }, "data-place": place, style: share },
      placeMark(place),
      avatar({ member }),
      nameplate(name, member === me, crowns(wins)),
      gained[member] > 0 && h("span.night-gain", null, `+${gained[member]}`),
      h("b.night-points", spoken(t("night.points", { count: points })), points),
    );
  });
  return h("ol.night-rows", null, rows);
}

/** @param {number} place */
export function placeMark(place) {
  return h("span.night-place", spoken(ordinal(place)), place);
}

/** @type {(name: string, isMe: boolean, more?: Child) => HTMLElement} */
export function nameplate(name, isMe, more) {
  const you = isMe && h("span.sr-only", null, t("player.you"));
  return h("span.night-name", null, personName(name), you, more);
}

/** @param {number} wins */
function crowns(wins) {
  if (!wins) return null;
  const marks =
    wins > MOST_CROWNS ? [icon("crown"), wins] : Array.from({ length: wins }, () => icon("crown"));
  return h("span.night-crowns", spoken(t("night.wins", { count: wins })), marks);
}

/** @param {string} words What a screen reader says in place of a figure or a picture. */
function spoken(words) {
  return { role: "img", "aria-label": words, title: words };
}
