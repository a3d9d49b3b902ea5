// The other players, round the far side of the table.

import {
  avatar,
  clockRing,
  countUp,
  h,
  icon,
  isAway,
  ordinal,
  personName,
  setAttributes,
  syncList,
  t,
} from "../../../web/kit.js";
import { cardPicture } from "./art/card.js";
import { cardName } from "./names.js";

/** @import { Player, Stage } from "../../../web/screen.d.ts" */
/** @import { View } from "./drumbl-types.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

/** @typedef {ReturnType<typeof createSeats>} Seats */

const MOST_BACKS = 7;
const NEAR_KNOCKOUT = 4;
/** How far round the table the outermost seats sit, by how many are shown. */
const REACH_DEGREES = [0, 0, 58, 80, 92, 100];

/** @param {Stage<unknown>["mode"]} mode */
export function createSeats(mode) {
  const node = h("ul.drumbl-seats", { "aria-label": t("drumbl.players") });
  /** @type {Map<number, ReturnType<typeof createSeat>>} */
  const seats = new Map();

  /** @param {Scene} scene */
  function update(scene) {
    const count = scene.view.counts.length;
    const first = scene.seat === null ? 0 : scene.seat + 1;
    const shown = scene.seat === null ? count : count - 1;
    const order = Array.from({ length: shown }, (_, index) => (first + index) % count);
    node.dataset.count = String(shown);
    syncList(node, order, {
      key: (seat) => seat,
      create(seat) {
        const created = createSeat(seat, mode === "history");
        seats.set(seat, created);
        return created.node;
      },
      update(row, seat, index) {
        const side = shown > 1 ? (2 * index) / (shown - 1) - 1 : 0;
        const angle = (side * REACH_DEGREES[shown] * Math.PI) / 180;
        setAttributes(row, { style: { "--across": Math.sin(angle), "--up": Math.cos(angle) } });
        seats.get(seat)?.update(scene);
      },
    });
  }

  return { node, update, at: (/** @type {number} */ seat) => seats.get(seat) };
}

/**
 * @param {number} seat
 * @param {boolean} faceUp
 */
function createSeat(seat, faceUp) {
  const portrait = createPortrait(seat);
  const cards = h("span.drumbl-seat-cards", faceUp ? { role: "img" } : null);
  const count = h("span.drumbl-count.display", { "aria-hidden": true });
  const spoken = h("span.sr-only");
  const name = h("span.drumbl-seat-name");
  const plate = h("span.drumbl-plate.display", null, name, portrait.score);
  const node = h(
    "li.drumbl-seat",
    { "data-seat": seat },
    portrait.node,
    plate,
    cards,
    count,
    spoken,
  );

  /** @param {Scene} scene */
  function update(scene) {
    const { view } = scene;
    const held = view.counts[seat];
    portrait.update(scene);
    name.replaceChildren(personName(scene.players[seat].name));
    count.textContent = String(held);
    count.hidden = held === 0;
    spoken.textContent = t("drumbl.cards", { count: held });
    const looks = {
      active: view.turn === seat,
      out: view.out[seat] && view.out[seat] !== "went_out",
    };
    setAttributes(node, { class: looks, "aria-current": view.turn === seat });

    const shown = faceUp
      ? (view.hands?.[seat] ?? [])
      : Array(Math.min(held, MOST_BACKS)).fill("back");
    if (faceUp) {
      setAttributes(cards, { "aria-label": shown.map(cardName).join(", ") || spoken.textContent });
    }
    syncList(cards, shown, {
      key: (card, index) => `${card} ${faceUp ? index - shown.indexOf(card) : index}`,
      create: (card) => cardPicture(card),
      update: (card, _, index) =>
        setAttributes(card, { style: { "--offset": index - (shown.length - 1) / 2 } }),
    });
  }

  return { node, update, portrait: portrait.node, cards };
}

/**
 * A seat's face in its clock ring, with the flags it has earned, and its score.
 * @param {number} seat
 */
export function createPortrait(seat) {
  const clock = clockRing({ digits: false });
  const picture = h("span.drumbl-picture");
  const flags = h("span.drumbl-flags");
  const node = h("span.drumbl-portrait", null, clock.node, picture, flags);
  const points = h("span");
  const limit = h("span.drumbl-limit");
  const banked = h("span", null, icon("star"), points, h("span.sr-only", null, t("drumbl.score")));
  const score = h("span.drumbl-score", null, banked, limit);
  let pictured = "";
  let flagged = "";
  /** @type {number | undefined} */
  let counted;

  /** @param {Scene} scene */
  function update({ view, players, countdown }) {
    const player = players[seat];
    clock.set(view.turn === seat ? countdown : null);
    if (pictured !== `${player.member} ${player.bot}`) picture.replaceChildren(avatar(player));
    pictured = `${player.member} ${player.bot}`;

    const flag = flagFor(view, seat, player);
    if (flagged !== flag?.text) {
      flags.replaceChildren(
        flag ? h("span.drumbl-flag.display", { class: flag.look }, flag.text) : "",
      );
    }
    flagged = flag?.text ?? "";

    score.hidden = view.target === null;
    const room = (view.knockout_at ?? 0) - view.counts[seat];
    limit.textContent = `${view.counts[seat]}/${view.knockout_at}`;
    setAttributes(limit, {
      hidden: !view.knockout_at || !!view.out[seat],
      class: { near: room <= NEAR_KNOCKOUT },
    });
    if (counted !== view.scores[seat])
      countUp(points, counted ?? view.scores[seat], view.scores[seat]);
    counted = view.scores[seat];
  }

  return { node, score, update };
}

/**
 * The one thing most worth knowing about a seat.
 * @type {(view: View, seat: number, player: Player) => { look: string, text: string } | null}
 */
function flagFor(view, seat, player) {
  const out = view.out[seat];
  if (out === "went_out") return { look: "place", text: ordinal(view.finishers.indexOf(seat) + 1) };
  if (out) return { look: "quiet", text: t(`drumbl.flag.${out}`) };
  if (view.counts[seat] === 1) return { look: "last-card", text: t("drumbl.flag.last_card") };
  if (view.hands) return null;
  if (isAway(player)) return { look: "quiet", text: t("drumbl.flag.away") };
  const count = view.misses[seat];
  return count ? { look: "quiet", text: t("drumbl.flag.missed", { count }) } : null;
}
