// The list of players: who they are, their scores, and who is awaited.

import {
  avatar,
  countUp,
  h,
  icon,
  isAway,
  personName,
  pop,
  setAttributes,
  syncList,
  t,
} from "../../../../web/kit.js";
import { total } from "./wording.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */

/**
 * What a game says about one seat.
 * @typedef {object} SeatLook
 * @property {number} score
 * @property {boolean} awaited
 * @property {Node[]} detail Shown under the name.
 * @property {Node} [token] Shown beside the score.
 * @property {Node} [badge] Shown in place of the avatar.
 * @property {Record<string, boolean>} [classes]
 */

const MOST_IN_A_COLUMN = 5;

export function createSeats() {
  const node = h("ul.stones-seats", { "aria-label": t("stones.players") });
  /** @type {Map<number, ReturnType<typeof createTile>>} */
  const tiles = new Map();

  /** @param {number} seat */
  function tileOf(seat) {
    const tile = tiles.get(seat) ?? createTile();
    tiles.set(seat, tile);
    return tile;
  }

  return {
    node,
    /** @param {number} seat */
    picture: (seat) => tileOf(seat).picture,
    /** @param {number} seat */
    token: (seat) => tileOf(seat).token,
    /**
     * @param {Scene<unknown, unknown>} scene
     * @param {(seat: number) => SeatLook} look
     * @param {number[]} [shown] The seats to list, in order.
     */
    update(scene, look, shown = [...scene.players.keys()]) {
      const crowded = { "is-crowded": shown.length > MOST_IN_A_COLUMN };
      setAttributes(node, { class: crowded, style: { "--count": shown.length } });
      syncList(node, shown, {
        key: (seat) => seat,
        create: (seat) => tileOf(seat).node,
        update: (_, seat) => tileOf(seat).update(scene, seat, look(seat)),
      });
    },
  };
}

function createTile() {
  const picture = h("span.stones-seat-picture");
  const name = h("span.stones-seat-name");
  const score = h("span.stones-seat-score");
  const detail = h("span.stones-seat-detail");
  const token = h("span.stones-seat-token");
  const node = h("li.stones-seat", null, picture, name, score, detail, token);
  /** @type {number | null} */
  let scoreShown = null;

  /** @type {(scene: Scene<unknown, unknown>, seat: number, look: SeatLook) => void} */
  function update(scene, seat, look) {
    const player = scene.players[seat];
    const absent = player.gone || isAway(player);
    const mine = seat === scene.seat;
    setAttributes(node, {
      class: { "is-mine": mine, "is-awaited": look.awaited, "is-absent": absent, ...look.classes },
    });
    picture.replaceChildren(look.badge ?? avatar(player));
    name.replaceChildren(mine ? t("stones.you") : personName(player.name));
    if (absent) {
      const reason = t(player.gone ? "stones.gone" : "stones.away");
      picture.append(
        h("span.stones-seat-absent", { role: "img", "aria-label": reason }, icon("away")),
      );
    }
    detail.replaceChildren(...look.detail);
    token.replaceChildren(look.token ?? "");
    if (scoreShown === null) score.textContent = total(look.score);
    else if (scoreShown !== look.score) {
      countUp(score, scoreShown, look.score, total);
      pop(score);
    }
    scoreShown = look.score;
  }

  return { node, picture, token, update };
}

/**
 * Something to look at, and the words that a screen reader says in its place.
 * @param {string} words
 * @param {HTMLElement} node
 */
export function spokenAs(words, node) {
  setAttributes(node, { role: "img", "aria-label": words });
  return node;
}

/** Three dots that ripple: this player is thinking. */
export function thinking() {
  return spokenAs(t("stones.thinking"), h("span.stones-thinking", null, h("i"), h("i"), h("i")));
}
