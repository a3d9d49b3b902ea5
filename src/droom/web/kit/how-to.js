// A game's illustrated rules, a page at a time.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { gameTitle, loadGame } from "./games.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { animate } from "./motion.js";
import { toast } from "./notices.js";
import { keep, render } from "./render.js";

const SWIPE_PX = 50;

/** The game that the top bar explains in place of the room's own. @type {string | null} */
export let pointedGame = null;

/** The options of the game that is pointed at. @type {object | undefined} */
let pointedOptions;

/**
 * For a game that holds others: have the top bar's how-to explain game `id`, or with null itself.
 * @param {string | null} id
 * @param {object} [options] Those that it is played with.
 */
export function pointHowTo(id, options) {
  const isNew = id !== pointedGame;
  [pointedGame, pointedOptions] = [id, options];
  if (isNew) queueMicrotask(() => dispatchEvent(new Event("gamepointed")));
}

/** @type {((closed: Promise<void>) => unknown) | undefined} */
let listener;

/** Hear of each how-to that opens. @param {NonNullable<typeof listener>} hear */
export function onHowTo(hear) {
  listener = hear;
}

/**
 * A game's lesson: three cards that fill the width, side by side where there is room, and that the
 * shared screen reads out. Make it once: `keep(id, () => lessonCards(id, options))`.
 * @param {string} id
 * @param {object} [options] Those that it will be played with.
 */
export function lessonCards(id, options) {
  const node = h("div.lesson");
  import("../show/lesson-cards.js")
    .then(({ teach }) => teach(node, id, options))
    .catch(() => toast(t("refusal.offline")));
  return node;
}

/**
 * Open a game's how-to-play. Its art lies outside the stage, so it must carry the game's class.
 * @param {string} id
 * @param {object} [options] Those in force.
 * @param {AbortSignal} [signal] Closes it, as when the game begins.
 */
export async function showHowTo(id, options, signal) {
  const pages = await loadGame(id)
    .then((game) => game.howTo(options ?? (id === pointedGame ? pointedOptions : undefined)))
    .catch((error) => {
      console.warn(error);
      return [];
    });
  if (!pages.length) return toast(t("refusal.offline"));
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
  listener?.(dialog.closed);
  dialog.body.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });
  dialog.body.addEventListener("touchstart", swipe, { passive: true });
  dialog.body.addEventListener("touchend", swipe);
}
