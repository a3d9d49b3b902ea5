// The people in the circle, standing either side of the altar. Leavers walk out of the ring.

import { avatar, h, teamColour } from "../../../../web/kit.js";

/** @import { Scene } from "../../../../web/screen.d.ts" */
/** @import { View } from "../vigil-types.d.ts" */

const ROBES = ["teal", "purple", "red", "blue", "green", "pink", "orange"];
const MOST_WITH_FACES = 16;

/**
 * Where a seat's feet are, in the ring's own units: rows that curve with the ring, left and right.
 * @param {number} seat
 * @param {number} seats
 */
function standingPlace(seat, seats) {
  const aSide = Math.ceil(seats / 2);
  const rows = Math.max(1, Math.round(Math.sqrt(aSide / 1.6)));
  const index = Math.floor(seat / 2);
  const row = index % rows;
  const inRow = Math.ceil((aSide - row) / rows);
  const y = 12 + (56 * (row + 0.5)) / rows;
  const [near, far] = [y > 40 ? 58 : 48, 164 * Math.sqrt(1 - (y / 88) ** 2)];
  const along = (Math.floor(index / rows) + 0.4 + 0.2 * (row % 2)) / inRow;
  return { x: (near + (far - near) * along) * (seat % 2 ? 1 : -1), y };
}

/** @param {Scene<View, unknown>} scene */
export function crowd({ players, seat: mine, view }) {
  const figures = players.map((player, seat) => {
    const { x, y } = standingPlace(seat, players.length);
    const robe =
      teamColour(player) ?? `var(--${seat === mine ? "accent" : ROBES[seat % ROBES.length]})`;
    const style = { "--x": x, "--y": y, "--robe": robe, "z-index": Math.round(y) };
    const marks = { "is-mine": seat === mine, "is-out": !view.circle.includes(seat) };
    const head = players.length <= MOST_WITH_FACES ? avatar(player) : h("i");
    return h("span.stones-figure", { style, class: marks }, head);
  });
  const size = Math.min(40, 34 * (players.length / 4) ** -0.3);
  return h("div.stones-crowd", { "aria-hidden": true, style: { "--size": size } }, figures);
}
