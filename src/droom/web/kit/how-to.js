// A game's illustrated rules, a page at a time.

import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { gameTitle, loadGame } from "./games.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { animate } from "./motion.js";
import { toast } from "./notices.js";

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
  pointedGame = id;
  pointedOptions = options;
}

/** @type {((closed: Promise<void>) => unknown) | undefined} */
let listener;

/** Hear of each how-to that opens. @param {NonNullable<typeof listener>} hear */
export function onHowTo(hear) {
  listener = hear;
}

/**
 * Open a game's how-to-play. Its art lies outside the stage, so it must carry the game's class.
 * @param {string} id
 * @param {object} [options] Those in force.
 */
export async function showHowTo(id, options = id === pointedGame ? pointedOptions : undefined) {
  const game = await loadGame(id).catch(() => null);
  if (!game) return toast(t("refusal.offline"));
  const pages = game.howTo(options);
  const sheet = h("div.how-to-page", { "aria-live": "polite" });
  const progress = h("span.display.soft");
  const back = h("button.button", { onclick: () => turn(-1) }, icon("back"), t("how_to.back"));
  const onward = () => (at === pages.length - 1 ? dialog.close() : turn(1));
  const next = h("button.button.primary", { autofocus: true, onclick: onward });
  let at = 0;

  /** @param {number} step */
  function turn(step) {
    if (!pages[at + step]) return;
    at += step;
    const { title, text, art } = pages[at];
    const picture = h("div.how-to-art", { "aria-hidden": true, inert: true }, art);
    fill(sheet, picture, h("h3", null, title), h("p", null, text));
    fill(progress, `${at + 1} / ${pages.length}`);
    fill(next, at === pages.length - 1 ? t("how_to.done") : [t("how_to.next"), icon("next")]);
    back.setAttribute("aria-disabled", String(at === 0));
    animate(sheet, { translate: [`${step * 2}rem`, "0rem"] });
  }

  turn(0);
  const dialog = openDialog({
    title: t("how_to.title", { game: gameTitle(id) }),
    body: [sheet, h("div.how-to-steps", null, back, progress, next)],
  });
  listener?.(dialog.closed);
  dialog.body.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });
  let startX = 0;
  sheet.addEventListener("touchstart", ({ touches }) => (startX = touches[0].clientX), {
    passive: true,
  });
  sheet.addEventListener("touchend", ({ changedTouches }) => {
    const movedPx = startX - changedTouches[0].clientX;
    if (Math.abs(movedPx) > SWIPE_PX) turn(Math.sign(movedPx));
  });
}
