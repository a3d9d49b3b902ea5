// Finding the place on the screen where a notice hides least.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ box: Box, worth: number }} Obstacle `worth` is the harm of hiding all of it. */

const STEP_PX = 6;
const MARGIN_PX = 4;
const CONTROLS =
  "button, a[href], input, textarea, select, summary, [role=timer], [data-uncovered]";
const WORTH = { control: 30, heading: 30, text: 5, picture: 1 };

/**
 * Where a notice may be: above the phone's keyboard, and between any columns that have the
 * attribute `data-flank`.
 * @param {Element} root
 * @returns {Box}
 */
export function roomIn(root) {
  const { offsetTop: top = 0, height = innerHeight } = window.visualViewport ?? {};
  const room = { left: 0, top, right: innerWidth, bottom: top + height };
  for (const flank of root.querySelectorAll("[data-flank]")) {
    const box = flank.getBoundingClientRect();
    if (box.height <= box.width) continue;
    if (box.right < innerWidth / 2) room.left = box.right;
    else if (box.left > innerWidth / 2) room.right = box.left;
  }
  return room;
}

/**
 * What there is to hide in `root`: controls and headings above all, then other text, then pictures.
 * @param {Element} root
 * @returns {Obstacle[]}
 */
export function obstaclesIn(root) {
  /** @type {Obstacle[]} */
  const found = [];
  /** @type {(part: Element | Range, worth: number) => void} */
  const add = (part, worth) => {
    for (const box of part.getClientRects())
      if (box.width && box.height) found.push({ box, worth });
  };
  const range = new Range();
  /** @param {Element} parent */
  function search(parent) {
    for (const node of parent.childNodes) {
      if (node instanceof Text && node.data.trim()) {
        range.selectNode(node);
        add(range, parent.closest("h1, h2, h3") ? WORTH.heading : WORTH.text);
      } else if (!(node instanceof Element) || node.matches("[hidden], .sr-only, .toasts"))
        continue;
      else if (node.matches(CONTROLS)) add(node, WORTH.control);
      else if (node.matches("svg, img, canvas")) add(node, WORTH.picture);
      else search(node);
    }
  }
  search(root);
  return found;
}

/**
 * How much harm it does to cover `box`.
 * @param {Box} box
 * @param {Obstacle[]} obstacles
 */
export function harmOf(box, obstacles) {
  let harm = 0;
  for (const { box: other, worth } of obstacles) {
    const width = Math.min(box.right, other.right) - Math.max(box.left, other.left);
    const height = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
    if (width <= 0 || height <= 0) continue;
    harm += (worth * width * height) / ((other.right - other.left) * (other.bottom - other.top));
  }
  return harm;
}

/**
 * The least harmful place for a box of this size: the highest, and in the middle if it can be.
 * @param {{ width: number, height: number }} size
 * @param {Box} screen
 * @param {Obstacle[]} obstacles
 */
export function freeSpot({ width, height }, screen, obstacles) {
  const [first, last] = [screen.left + MARGIN_PX, screen.right - MARGIN_PX - width];
  let best = { left: first, top: screen.top, harm: Infinity };
  for (const left of [(first + last) / 2, last, first]) {
    for (let top = screen.top + MARGIN_PX; top + height < screen.bottom; top += STEP_PX) {
      const harm = harmOf({ left, top, right: left + width, bottom: top + height }, obstacles);
      if (harm < best.harm) best = { left, top, harm };
      if (harm === 0) return best;
    }
  }
  return best;
}
