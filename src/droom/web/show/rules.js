// A game's illustrated rules, a page at a time.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { animate } from "../kit/motion.js";
import { keep, render } from "../kit/render.js";

const SWIPE_PX = 50;

/**
 * @param {string} id
 * @param {import("../screen.d.ts").HowToPage[]} pages
 * @param {AbortSignal} [signal]
 */
export function openRules(id, pages, signal) {
  let at = 0;
  let direction = 0;
  let swipeStartX = 0;

  /** @param {number} step */
  function turn(step) {
    if (!pages[at + step]) return;
    at += step;
    direction = step;
    render(dialog.body, sheet());
  }

  /** @param {TouchEvent} event */
  function swipe({ type, changedTouches: [{ clientX }] }) {
    if (type === "touchstart") swipeStartX = clientX;
    else if (Math.abs(swipeStartX - clientX) > SWIPE_PX) turn(Math.sign(swipeStartX - clientX));
  }

  function sheet() {
    const { title, text, art } = pages[at];
    const isLast = at === pages.length - 1;
    const slide = (/** @type {Element} */ node) =>
      animate(node, { translate: [`${direction * 2}rem`, "0rem"] });
    const page = h(
      "div.how-to-page",
      { "aria-live": "polite", onrender: slide },
      h("div.how-to-art", { "aria-hidden": true, inert: true }, keep(art)),
      h("h3", null, title),
      h("p", null, text),
    );
    const back = { onclick: () => turn(-1), "aria-disabled": at === 0 };
    const next = { autofocus: true, onclick: () => (isLast ? dialog.close() : turn(1)) };
    const steps = [
      h("button.button", back, icon("back"), t("how_to.back")),
      h("span.display.soft", null, `${at + 1} / ${pages.length}`),
      h(
        "button.button.primary",
        next,
        isLast ? t("how_to.done") : [t("how_to.next"), icon("next")],
      ),
    ];
    return [page, h("div.how-to-steps", null, steps)];
  }

  const title = t("how_to.title", { game: gameTitle(id) });
  const dialog = openDialog({ title, body: sheet(), signal });
  dialog.body.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });
  dialog.body.addEventListener("touchstart", swipe, { passive: true });
  dialog.body.addEventListener("touchend", swipe);
  return dialog;
}
