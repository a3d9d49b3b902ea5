// What a screenshot would show to be wrong: sideways scroll, small targets, and clipped text.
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
    const mayOverflow = style.textOverflow === "ellipsis" || /auto|scroll/.test(style.overflowX);
    if (!mayOverflow && node.clientWidth > 1 && node.scrollWidth > node.clientWidth + 2) {
      faults.push(`the text of ${name(node)} does not fit`);
    }
  }
  return faults;
})();
