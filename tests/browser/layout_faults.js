// What a screenshot would show to be wrong: sideways scroll, small targets, clipped text, broken
// words, and names cut to the same letters.
(() => {
  const SMALLEST_TARGET = 44;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const faults = [];
  const name = (node) =>
    `${node.localName}.${node.getAttribute("class")} "${node.textContent.trim().slice(0, 24)}"`;
  const shown = (node) =>
    node.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !node.closest("[inert]") &&
    node.getBoundingClientRect().width > 1;
  const inScroller = (node) =>
    node !== null &&
    node !== document.body &&
    (/auto|scroll/.test(getComputedStyle(node).overflowX) || inScroller(node.parentElement));

  // A longer word may have to break in a sentence, but never as a name of its own.
  const brokenWords = (node, longest = node.matches(".person-name") ? 99 : 16) =>
    [...node.childNodes].flatMap((child) =>
      [...(child.nodeType === 3 ? child.data.matchAll(/\p{Script=Latin}+/gu) : [])]
        .filter(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(child, index);
          range.setEnd(child, index + word.length);
          return word.length <= longest && range.getClientRects().length > 1;
        })
        .map(([word]) => word),
    );

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  for (const control of scope.querySelectorAll("button, a[href], input, select, textarea")) {
    const target = control.closest("label") ?? control;
    if (!shown(target) || control.closest("p")) continue;
    const box = target.getBoundingClientRect();
    const width = Math.max(box.width, target.offsetWidth ?? 0);
    const height = Math.max(box.height, target.offsetHeight ?? 0);
    if (Math.min(width, height) < SMALLEST_TARGET - 0.5) {
      faults.push(`${name(target)} is only ${Math.round(width)}x${Math.round(height)}`);
    }
    if ((box.left < -1 || box.right > innerWidth + 1) && !inScroller(target.parentElement)) {
      faults.push(`${name(target)} is off the side of the screen`);
    }
  }

  for (const node of scope.querySelectorAll("*")) {
    const hasText = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    if (!hasText || !(node instanceof HTMLElement) || !shown(node)) continue;
    const style = getComputedStyle(node);
    const size = Number.parseFloat(style.fontSize);
    if (node.closest(".shell-sofa") && !node.closest(".sr-only") && size < innerHeight / 40 - 0.5) {
      faults.push(`${name(node)} is only ${Math.round(size)}px on the shared screen`);
    }
    const mayOverflow = style.textOverflow === "ellipsis" || /auto|scroll/.test(style.overflowX);
    if (!mayOverflow && node.clientWidth > 1 && node.scrollWidth > node.clientWidth + 2) {
      faults.push(`the text of ${name(node)} does not fit`);
    }
    if (style.overflowWrap !== "normal" || style.wordBreak !== "normal") {
      faults.push(...brokenWords(node).map((word) => `"${word}" is broken in ${name(node)}`));
    }
  }

  const standsFor = new Map();
  for (const { dataset, textContent } of scope.querySelectorAll("[data-fitted]")) {
    const other = standsFor.get(dataset.fitted) ?? textContent;
    if (other !== textContent) faults.push(`${other} and ${textContent} are cut alike`);
    standsFor.set(dataset.fitted, textContent);
  }
  return faults;
})();
