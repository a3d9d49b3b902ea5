// Nobody scrolls a television, so a list that does not fit turns its pages by itself.

import { t } from "../kit/messages.js";

const LISTS = ".shell-places, .night-rows, .shell-seating > .shell-crowd";
const BOXES = ".shell-results, .shell-door, .shell-seating";
const PAGE_MS = 7000;

/** @type {WeakMap<Element, { from: number, to: number, shownMs: number }>} */
const pages = new WeakMap();

/** @param {HTMLElement} root */
export function turnPages(root) {
  let frame = 0;
  function layOutSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      for (const list of root.querySelectorAll(LISTS)) layOut(/** @type {HTMLElement} */ (list));
    });
  }
  new MutationObserver(layOutSoon).observe(root, { subtree: true, childList: true });
  new ResizeObserver(layOutSoon).observe(root);
  setInterval(layOutSoon, PAGE_MS / 4);
}

/** @param {HTMLElement} list */
function layOut(list) {
  if (!list.offsetParent || !list.closest(BOXES)) return void pages.delete(list);
  const box = /** @type {HTMLElement} */ (list.closest(BOXES));
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  const total = rows.length;
  const now = performance.now();
  let { from, to, shownMs } = pages.get(list) ?? { from: 0, to: total, shownMs: now };
  if (now - shownMs >= PAGE_MS) [from, shownMs] = [to, now];
  if (from >= total) from = 0;

  /**
   * Show these rows, and say how far down the box's content then goes.
   * @type {(from: number, to: number) => number}
   */
  function show(from, to) {
    rows.forEach((row, at) => {
      row.hidden = at < from || at >= to;
    });
    if (to - from === total) delete list.dataset.range;
    else list.dataset.range = t("show.range", { from: from + 1, to, total });
    // Unlike the height to scroll, this leaves out rows that are still flying in.
    const parts = /** @type {HTMLElement[]} */ ([...box.children]);
    return Math.max(...parts.map((part) => part.offsetTop + part.offsetHeight));
  }

  const room = box.clientHeight - Number.parseFloat(getComputedStyle(box).paddingBottom);
  if (total < 2 || show(0, total) <= room + 1) return void pages.delete(list);
  // Something beside the list may be too tall, whatever the list does.
  const bottom = Math.max(room + 1, show(from, from + 1));
  to = from + mostThatFit(total - from, (count) => show(from, from + count) <= bottom);
  pages.set(list, { from, to, shownMs });
  // The last page is filled up from the one before, so that the panel keeps its size.
  if (to === total) from = to - mostThatFit(total, (count) => show(to - count, to) <= bottom);
  show(from, to);
}

/** @type {(most: number, fits: (count: number) => boolean) => number} */
function mostThatFit(most, fits) {
  let least = 1;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (fits(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}
