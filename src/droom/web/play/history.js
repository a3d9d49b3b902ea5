// Stepping through a finished game, with every card face up.

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { loadGame, loadStyleSheet } from "../kit/games.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { keep, render } from "../kit/render.js";
import { STILL, stillStage } from "../kit/still.js";
import { fetchHistory } from "../net/api.js";
import { sayWhyNot, waiting } from "../page.js";
import { chaptersOf, verdict, winnersOf } from "./outcome.js";

/** @import { Admission, Frame } from "../protocol.d.ts" */
/** @import { GameModule, Player } from "../screen.d.ts" */

/**
 * A finished game, or with `part` one that a tournament held.
 * @typedef {object} Played
 * @property {Admission} admission
 * @property {string} game
 * @property {number} match
 * @property {number | null} [part]
 * @property {Player[]} players
 * @property {number[] | null} [standings] With these, the last frame names the winner.
 * @property {(id: string) => readonly any[]} [sheet]
 * @property {AbortSignal} [signal] Closes it.
 */

const AUTOPLAY_MS = 1400;
const STYLES = new URL("../styles/history.css", import.meta.url).href;

/**
 * It fills the screen, stays when the room moves on, and resolves when it is closed.
 * @param {Played} played
 */
export async function showHistory(played) {
  const { body, close, closed } = openDialog({
    title: t("history.title"),
    body: waiting(t("history.loading")),
    className: "shell-history",
    fullScreen: true,
    signal: played.signal,
  });
  try {
    const [frames, game] = await Promise.all([
      fetchFrames(played),
      loadGame(played.game),
      loadStyleSheet(STYLES),
    ]);
    if (!frames.length) toast(t("history.empty"));
    else if (body.isConnected) await closed.then(replay(body, game, frames, played));
  } catch (error) {
    sayWhyNot(error);
  } finally {
    close();
  }
}

/** @param {Played} played */
async function fetchFrames({ admission, match, part }) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {number | null} */
  let after = null;
  do {
    const page = await fetchHistory(admission, { after, match, part });
    frames.push(...page.frames);
    after = page.next;
  } while (after !== null);
  return frames;
}

/**
 * @param {HTMLElement} parent
 * @param {GameModule} game
 * @param {Frame[]} frames
 * @param {Played} played
 * @returns {() => void} Ends it.
 */
function replay(parent, game, frames, { players, standings, sheet = () => [] }) {
  const root = h("div.shell-stage");
  render(parent, keep(root));
  const screen = game.mount(stillStage(root, "history", sheet));
  const last = frames.length - 1;
  const scenes = frames.map((frame, index) => ({
    ...STILL,
    players,
    ...frame,
    standings: (index === last && standings) || null,
  }));
  const captions = scenes.map((scene) => screen.describe?.(scene));
  const chapters = chaptersOf(captions.map((caption) => caption?.heading));
  const winner = standings && verdict(winnersOf({ players, standings }), null);
  let at = 0;
  let timer = 0;

  /**
   * @param {number} wanted
   * @param {boolean} [playOn]
   */
  function go(wanted, playOn = false) {
    const from = at;
    at = Math.max(0, Math.min(last, wanted));
    clearTimeout(timer);
    timer = playOn && at < last ? setTimeout(go, AUTOPLAY_MS, at + 1, true) : 0;
    render(parent, keep(root), h("div.shell-stepper", null, caption(), slider(), buttons()));
    // Only one step forward is animated.
    screen.update(at === from + 1 ? scenes[at] : { ...scenes[at], events: [] });
  }

  function caption() {
    const text = captions[at]?.text || (at === 0 && t("history.deal"));
    const crown = at === last && winner && h("strong.display", null, icon("crown"), winner);
    const attributes = { "aria-live": timer ? "off" : "polite", tabindex: 0 };
    return h("p.shell-caption", attributes, h("span", null, crown, " ", text));
  }

  function slider() {
    const range = h("input.shell-slider", {
      type: "range",
      max: last,
      value: at,
      "aria-label": t("history.move"),
      "aria-valuetext": at ? t("history.position", { at, last }) : t("history.deal"),
      style: { "--done": `${(100 * at) / (last || 1)}%` },
      oninput: (/** @type {any} */ event) => go(event.currentTarget.valueAsNumber),
    });
    const position = h("span.display.shell-position", { "aria-hidden": true }, `${at} / ${last}`);
    return h("div.shell-track", null, chapters.length > 1 && chapterList(), range, position);
  }

  function chapterList() {
    const open = chapters.findLast(({ start }) => start <= at);
    const onchange = (/** @type {any} */ event) =>
      go(chapters[event.currentTarget.selectedIndex].start);
    return h(
      "select.shell-select",
      { "aria-label": t("history.round"), onchange },
      chapters.map((chapter) => h("option", { selected: chapter === open }, chapter.heading)),
    );
  }

  function buttons() {
    const onclick = () => (timer ? go(at) : go(at === last ? 0 : at + 1, true));
    const label = timer ? t("history.pause") : t("history.play");
    return h(
      "div",
      null,
      iconButton("first", t("history.first"), () => go(0)),
      iconButton("back", t("history.back"), () => go(at - 1)),
      h(
        "button.button.primary.round",
        { onclick, "aria-label": label },
        icon(timer ? "pause" : "play"),
      ),
      iconButton("next", t("history.next"), () => go(at + 1)),
      iconButton("last", t("history.last"), () => go(last)),
    );
  }

  parent.closest("dialog")?.addEventListener("keydown", ({ key, target }) => {
    if (/** @type {Element} */ (target).matches("input, select")) return;
    if (key === "ArrowRight") go(at + 1);
    else if (key === "ArrowLeft") go(at - 1);
  });
  go(0);
  return () => {
    clearTimeout(timer);
    screen.destroy?.();
  };
}
