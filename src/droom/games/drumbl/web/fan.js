// Where the cards of a hand go, so that each leaves a finger's width to tap.

const TARGET = 44;
const TALLNESS = 1.4;
const WIDEST_STEP = 0.92;
const NARROWEST_STEP = 0.46;
/** Of a card's height: its corner, and the lift of a playable card in the row below. */
const ROW_STEP = 0.48;
const WORTH_A_ROW = 0.8;

/** @typedef {{ x: number, y: number, tilt: number }} Spot */
/** @typedef {{ cardWidth: number, rows: number, height: number, spots: Spot[] }} Fan */

/**
 * The largest cards that fit the box, unless slightly smaller ones would save a row. If even the
 * smallest do not fit, the fan is taller than the box.
 * @param {number} count
 * @param {{ width: number, height: number, widestCard: number }} box In pixels.
 * @returns {Fan}
 */
export function fanOut(count, { width, height, widestCard }) {
  const widest = Math.max(TARGET, Math.floor(widestCard));
  const fans = Array.from({ length: widest - TARGET + 1 }, (_, less) =>
    fanOf(count, width, widest - less),
  );
  const largest = fans.find((fan) => fan.height <= height) ?? fans[fans.length - 1];
  const flatter = fans.find((fan) => fan.rows < largest.rows && fan.height <= height);
  return flatter && flatter.cardWidth >= largest.cardWidth * WORTH_A_ROW ? flatter : largest;
}

/** @type {(count: number, width: number, cardWidth: number) => Fan} */
function fanOf(count, width, cardWidth) {
  const cardHeight = cardWidth * TALLNESS;
  // Large cards are tilted, and their corners need room.
  const reach = width - cardWidth - Math.min(0.22 * cardWidth, cardWidth - TARGET);
  const leastStep = Math.max(TARGET, cardWidth * NARROWEST_STEP);
  const rows = Math.ceil(count / Math.max(1, Math.floor(reach / leastStep) + 1)) || 1;
  const perRow = Math.ceil(count / rows);
  const step = Math.max(
    leastStep,
    Math.min(cardWidth * WIDEST_STEP, reach / Math.max(1, perRow - 1)),
  );
  const rowStep = Math.max(TARGET, cardHeight * ROW_STEP);
  // Only cards that overlap generously are tilted; small ones lie in a tidy grid.
  const bend = rows > 2 || cardWidth < 1.25 * TARGET ? 0 : Math.min(1, perRow / 7) / rows;
  const sag = cardHeight * 0.1 * bend;

  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const offset = (index % perRow) - (inRow - 1) / 2;
    const side = perRow > 1 ? offset / ((perRow - 1) / 2) : 0;
    return { x: offset * step, y: row * rowStep + sag * side * side, tilt: 8 * bend * side };
  });
  return { cardWidth, rows, height: cardHeight + (rows - 1) * rowStep + 1.4 * sag, spots };
}
