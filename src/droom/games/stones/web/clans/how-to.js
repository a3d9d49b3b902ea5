import { h, icon } from "../../../../web/kit.js";
import { cardArt } from "../shared/art.js";
import { howToPages, row } from "../shared/how-to.js";
import { createRing, FROM_ABOVE } from "../shared/ring.js";
import { createBoard } from "./board.js";
import { barIcon } from "./pieces.js";

/** @import { Disk } from "../clans-types.d.ts" */

const NEUTRAL_BARS = [1, 11, 21].map((before) => ({ before, seat: null }));
const DISKS = [
  [3, 0],
  [-5, 0],
  [9, 1],
  [14, 1],
  [-18, 2],
].map(([card, seat]) => ({ card, seat }));

/**
 * @param {Disk[]} disks
 * @param {[first: number, size: number, pays: number, ...leaders: number[]][]} regions
 * @param {number} [bar]
 */
function picture(disks, regions, bar) {
  const ring = createRing(FROM_ABOVE);
  const view = {
    disks,
    bars: [...NEUTRAL_BARS, ...(bar ? [{ before: bar, seat: 1 }] : [])],
    regions: regions.map(([first, size, pays, ...leaders]) => ({
      first,
      size,
      pays,
      leaders,
      disks: [],
    })),
  };
  createBoard(ring).draw(view, { seat: 0 });
  return h("div.stones-board", null, ring.node);
}

// biome-ignore format: one picture a line
export function howTo() {
  return howToPages("clans", {
    regions: [picture([], [[1, 10, 0], [11, 10, 0], [21, 10, 0]])],
    disks: [row(cardArt(3), icon("next"), picture(DISKS.slice(0, 1), [[1, 10, 10, 0], [11, 10, 0], [21, 10, 0]]))],
    pay: [picture(DISKS, [[1, 10, 10, 0], [11, 10, 5, 1, 2], [21, 10, 0]])],
    bars: [row(barIcon(1), icon("next"), picture(DISKS, [[1, 5, 5, 0], [6, 5, 5, 1], [11, 10, 5, 1, 2], [21, 10, 0]], 6))],
  });
}
