import { h } from "../../../../web/kit.js";
import { cardArt } from "../common/art.js";
import { howToPages } from "../common/how-to.js";
import { board } from "./board.js";

/** @typedef {[first: number, size: number, pays: number, ...leaders: number[]]} Payment */

/**
 * @param {number[][]} played The cards of each clan.
 * @param {Payment[]} payments
 */
function picture(played, payments) {
  const regions = payments.map(([first, size, pays, ...leaders]) => ({
    first,
    size,
    pays,
    leaders,
    disks: [],
  }));
  const disks = played.flatMap((cards, seat) => cards.map((card) => ({ card, seat })));
  const bars = regions.map(({ first }) => ({ before: first, seat: first % 10 === 1 ? null : 1 }));
  const ring = board({ regions, disks, bars }, { seat: 0 });
  return h("div.stones-board", { class: { "is-close-up": disks.length } }, ring);
}

const PLAYED = [[-5, 7], [28, 2], [-25]];

// biome-ignore format: one picture a line
const PICTURES = {
  regions: () => [picture([], [[1, 10, 0], [11, 10, 0], [21, 10, 0]])],
  disks: () => [picture([[3]], [[1, 10, 10, 0], [11, 10, 0], [21, 10, 0]]), cardArt(3)],
  pay: () => [picture(PLAYED, [[1, 10, 10, 0], [11, 10, 0], [21, 10, 5, 2, 1]])],
  bars: () => [picture(PLAYED, [[1, 4, 4, 1], [5, 6, 6, 0], [11, 10, 0], [21, 10, 5, 2, 1]])],
};

export function howTo() {
  const { regions, disks, pay, bars } = PICTURES;
  return howToPages("clans", { regions: regions(), disks: disks(), pay: pay(), bars: bars() });
}

export function lesson() {
  const { regions, disks, bars } = PICTURES;
  return howToPages("clans", { aim: regions(), move: disks(), score: bars() }, "lesson");
}
