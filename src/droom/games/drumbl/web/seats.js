// The other players, round the far side of the table.

import { h, isAway, keep, ordinal, playerStrip, t, teamColour } from "../../../web/kit.js";
import { keptCard, plainCard } from "./art/card.js";
import { cardName } from "./names.js";

/** @import { View } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

const MOST_BACKS = 7;
/** A larger hand is shown as its corners, in rows. */
const MOST_WHOLE_FACES = 10;
const NEAR_KNOCKOUT = 4;
/** How far round the table the outermost seats sit, by how many are shown. */
const REACH_DEGREES = [0, 0, 58, 80, 92, 100, 108, 112, 118];
/** With more seats shown, a phone has room only for small tiles. */
const ROOMY_SEATS = 4;

/** @type {(scene: Scene, faceUp: boolean) => Element} */
export function seats(scene, faceUp) {
  const { view } = scene;
  const first = scene.seat === null ? 0 : scene.seat + 1;
  const order = view.counts
    .map((_, index) => (first + index) % view.counts.length)
    .filter((seat) => seat !== scene.seat);

  /** @type {(seat: number, index: number) => object} */
  function look(seat, index) {
    const side = order.length > 1 ? (2 * index) / (order.length - 1) - 1 : 0;
    const angle = (side * REACH_DEGREES[order.length] * Math.PI) / 180;
    const count = view.counts[seat];
    return {
      ...standing(scene, seat),
      awaited: view.turn === seat,
      countdown: view.turn === seat ? scene.countdown : null,
      class: { "drumbl-seat": true, out: view.out[seat] && view.out[seat] !== "went_out" },
      style: {
        "--across": Math.sin(angle),
        "--up": Math.cos(angle),
        "--team-colour": teamColour(scene.players[seat]),
      },
      extras: [
        faceUp ? faces(view.hands?.[seat] ?? []) : backs(count),
        count > 0 &&
          h(
            "span.drumbl-count.display",
            { "aria-hidden": true, class: { near: isNearLimit(view, seat) } },
            count,
          ),
        h("span.sr-only", null, t("drumbl.cards", { count })),
        h("span.drumbl-stamps"),
      ],
    };
  }

  const crowded = !faceUp && order.length > ROOMY_SEATS;
  const classes = { "drumbl-seats": true, [`of-${order.length}`]: true, crowded };
  const strip = playerStrip(scene, look, { seats: order, class: classes });
  // Large hands make it scroll.
  if (faceUp) strip.tabIndex = 0;
  return strip;
}

/** @param {number} count */
function backs(count) {
  const shown = Math.min(count, MOST_BACKS);
  const cards = Array.from({ length: shown }, (_, index) =>
    h("span", { style: { "--offset": index - (shown - 1) / 2 } }, keep(plainCard, plainCard)),
  );
  return h("span.drumbl-seat-cards", null, cards);
}

/** @param {string[]} names */
function faces(names) {
  const spoken = names.length ? { role: "img", "aria-label": names.map(cardName).join(", ") } : {};
  const look = { class: { "drumbl-spread": names.length > MOST_WHOLE_FACES } };
  return h("span.drumbl-seat-cards", { ...spoken, ...look }, names.map(keptCard));
}

/**
 * A seat's flag, score and distance from a knockout, for its tile.
 * @param {Scene} scene
 * @param {number} seat
 */
export function standing({ view, players }, seat) {
  const [look, text] = flagFor(view, seat, isAway(players[seat])) ?? [];
  const [count, limit] = [view.counts[seat], view.out[seat] ? null : view.knockout_at];
  const near = { class: { near: isNearLimit(view, seat) } };
  return {
    mark: !!text && h("span.drumbl-flag.display", { key: text, class: look }, text),
    score: view.target === null ? null : view.scores[seat],
    detail: limit && h("span.drumbl-limit", near, `${count}/${limit}`),
  };
}

/** @type {(view: View, seat: number) => boolean} */
function isNearLimit({ counts, knockout_at }, seat) {
  return knockout_at !== null && counts[seat] >= knockout_at - NEAR_KNOCKOUT;
}

/**
 * The one thing most worth knowing about a seat.
 * @type {(view: View, seat: number, away: boolean) => [look: string, text: string] | undefined}
 */
function flagFor(view, seat, away) {
  const out = view.out[seat];
  if (out === "went_out") return ["place", ordinal(view.finishers.indexOf(seat) + 1)];
  if (out) return ["quiet", t(`drumbl.flag.${out}`)];
  if (view.counts[seat] === 1) return ["last-card", t("drumbl.flag.last_card")];
  if (view.hands) return undefined;
  if (away) return ["quiet", t("player.away")];
  const count = view.misses[seat];
  return count ? ["quiet", t("drumbl.flag.missed", { count })] : undefined;
}
