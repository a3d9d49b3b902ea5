// Standing animals in a box.

/** @typedef {{ x: number, y: number, size: number, nameWidth: number }} Spot In pixels. */

/** These are in ems. */
const [SMALLEST, LARGEST] = [1.5, 7];
const [NAME_HEIGHT, NARROWEST_NAME] = [1.3, 3.4];
/** Each row stands in front of the one before. */
const ROW_STEP = 0.8;

/**
 * Where their feet go in a pen: in the rows that let them be largest, with names if there is room.
 * @param {HTMLElement} box
 * @param {number} count
 * @param {number} em
 * @param {boolean} named
 * @returns {Spot[]}
 */
export function spotsIn(box, count, em, named) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const [label, step] = named ? [NAME_HEIGHT * em, 1] : [0, ROW_STEP];
  let [rows, fit] = [1, 0];
  for (let tried = 1; tried <= count; tried++) {
    const wide = width / Math.ceil(count / tried);
    const size = Math.min(wide, (height - tried * label) / (1 + (tried - 1) * step), LARGEST * em);
    if (size > fit && (!named || wide >= NARROWEST_NAME * em)) [rows, fit] = [tried, size];
  }
  if (named && fit < SMALLEST * em) return spotsIn(box, count, em, false);
  // A crowd huddles, rather than shrink to dots.
  const size = Math.max(fit, Math.min(SMALLEST * em, height));
  const columns = Math.ceil(count / rows);
  const pitch = named ? Math.max(size * 1.15, 6 * em) : size * 1.05;
  const dx = Math.min(pitch, named ? width / columns : (width - size) / (columns - 1 || 1));
  const dy = Math.min(size * step + label, (height - size - label) / (rows - 1 || 1));
  const [left, top] = offsetOf(box);
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    const stray = named ? 0 : scatter(at) * dx * 0.3;
    const x = left + width / 2 + ((at % columns) - (inRow - 1) / 2) * dx + stray;
    const y = top + (height + size - label) / 2 + (row - (rows - 1) / 2) * dy;
    return { x: Math.round(x), y: Math.round(y), size, nameWidth: named ? dx : 0 };
  });
}

/**
 * From the screen's corner, whatever animation is running on the way.
 * @param {HTMLElement} box
 * @returns {[number, number]}
 */
function offsetOf(box) {
  const parent = /** @type {HTMLElement | null} */ (box.offsetParent);
  const [x, y] = parent && !parent.matches(".hall") ? offsetOf(parent) : [0, 0];
  return [
    x + box.offsetLeft + (parent?.clientLeft ?? 0),
    y + box.offsetTop + (parent?.clientTop ?? 0),
  ];
}

/** From -0.5 to 0.5, and always the same for a number. @param {number} number */
export const scatter = (number) => ((number * 0.618) % 1) - 0.5;
