// The strip of players, for `render`. strip.css gives it a plain look that any rule of a game's beats.
//
//   ul.seat-strip (--count)
//     li.seat-tile[data-seat] with .mine .awaited .absent
//       .seat-face (.clock-ring, .avatar, .seat-sitter, .seat-mark)  .seat-name  .seat-score  .seat-detail  extras

import { avatar } from "./avatar.js";
import { clock } from "./clock.js";
import { h, personName } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { counter } from "./motion.js";
import { isAway, seatName } from "./players.js";

/** @import { Countdown, Player } from "../screen.d.ts" */
/** @import { Attributes, Child } from "./dom.js" */
/** @import { Table } from "./players.js" */

/**
 * What a game says about one seat.
 * @typedef {object} SeatLook
 * @property {boolean} [awaited]
 * @property {Countdown | null} [countdown] Runs as a ring round the face.
 * @property {Child} [face] In place of the avatar, which a bot or a pair still wears beside it.
 * @property {Child} [mark] On the face, in place of the sign of someone who is away or has left.
 * @property {number | null} [score] It counts to each new value.
 * @property {Child} [detail] Under the name.
 * @property {Child} [extras] Further children of the tile.
 * @property {Record<string, unknown>} [class]
 * @property {Attributes["style"]} [style]
 */

/**
 * @param {Table} scene
 * @param {(seat: number, index: number) => SeatLook} look
 * @param {object} [strip]
 * @param {readonly number[]} [strip.seats] Those to show, in order. All, unless given.
 * @param {Attributes["class"]} [strip.class]
 * @param {string} [strip.label]
 */
export function playerStrip(scene, look, strip = {}) {
  const { seats = [...scene.players.keys()], label = t("player.all") } = strip;
  return h(
    "ul.seat-strip",
    { class: strip.class, "aria-label": label, style: { "--count": seats.length } },
    seats.map((seat, index) => playerTile(scene, seat, look(seat, index), "li")),
  );
}

/**
 * One seat's tile, also for a place outside the strip.
 * @param {Table} scene
 * @param {number} seat
 * @param {SeatLook} look
 * @param {string} [tag]
 */
export function playerTile(scene, seat, look, tag = "div") {
  const player = scene.players[seat];
  const absent = player.gone || isAway(player);
  const { awaited, countdown, score, detail } = look;
  const { face, mark = absent && absenceMark(player) } = look;
  const needsAvatar = face && (player.bot || player.people.length > 1);
  const classes = { mine: seat === scene.seat, awaited, absent, ...look.class };
  return h(
    `${tag}.seat-tile`,
    { key: seat, "data-seat": seat, class: classes, style: look.style },
    h(
      "span.seat-face",
      null,
      countdown !== undefined && clock(countdown, { digits: false }),
      face ?? avatar(player),
      needsAvatar && h("span.seat-sitter", null, avatar(player)),
      mark && h("span.seat-mark", null, mark),
    ),
    h("span.seat-name", null, personName(seatName(scene, seat))),
    player.bot && !player.people.length && h("span.sr-only", null, t("player.bot")),
    score != null && h("span.seat-score", null, counter(score, withTrueMinus)),
    detail && h("span.seat-detail", null, detail),
    look.extras,
  );
}

/** @param {Player} player */
function absenceMark({ gone, removed }) {
  // A removed player's name says so already.
  const spoken = removed
    ? null
    : { role: "img", "aria-label": t(gone ? "player.gone" : "player.away") };
  return h("span.seat-absence", spoken, icon(gone ? "leave" : "away"));
}

/** @param {number} score */
function withTrueMinus(score) {
  return String(score).replace("-", "−");
}
