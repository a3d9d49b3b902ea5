// Stepping through a finished game, with every card face up.

import { fill, h, setAttributes } from "../kit/dom.js";
import { loadGame, loadStyleSheet } from "../kit/games.js";
import { icon, iconButton } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { toast } from "../kit/notices.js";
import { fetchHistory } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { waiting } from "../page.js";

/** @import { Session } from "../net/session.js" */
/** @import { Admission, Frame } from "../protocol.d.ts" */

const AUTOPLAY_MS = 1100;
const STYLES = new URL("../styles/history.css", import.meta.url).href;

/**
 * Resolves when the player closes it, or when `signal` says that the game has gone.
 * @param {Session} session
 * @param {HTMLElement} parent
 * @param {AbortSignal} signal
 */
export async function showHistory(session, parent, signal) {
  const root = h("div.shell-stage", null, waiting(t("history.loading")));
  const node = h("section.shell-history", { "aria-label": t("history.title"), tabindex: -1 }, root);
  parent.append(node);
  node.focus();
  try {
    const { room, players } = session.now;
    const [frames, game] = await Promise.all([
      fetchFrames(session.admission),
      loadGame(room.game),
      loadStyleSheet(STYLES),
    ]);
    if (signal.aborted || frames.length === 0) return;
    fill(root);
    const sheet = (/** @type {string} */ id) => session.sheet(id);
    const screen = game.mount({ root, mode: "history", act: async () => false, sheet });
    const still = {
      seat: null,
      players,
      canAct: false,
      awaited: false,
      countdown: null,
      standings: null,
    };
    await stepThrough(node, frames.length, signal, (at, moved) =>
      screen.update({ ...still, view: frames[at].view, events: moved ? frames[at].events : [] }),
    );
    screen.destroy?.();
  } catch (error) {
    toast(asRefusal(error).message);
  } finally {
    node.remove();
  }
}

/** @param {Admission} admission */
async function fetchFrames(admission) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {number | null} */
  let after = null;
  do {
    const page = await fetchHistory(admission, { after });
    frames.push(...page.frames);
    after = page.next;
  } while (after !== null);
  return frames;
}

/**
 * @param {HTMLElement} parent
 * @param {number} count
 * @param {AbortSignal} signal
 * @param {(at: number, moved: boolean) => void} draw `moved` is for one step forward, which animates.
 * @returns {Promise<void>}
 */
function stepThrough(parent, count, signal, draw) {
  const last = count - 1;
  const oninput = () => jump(slider.valueAsNumber);
  const slider = h("input.shell-slider", {
    type: "range",
    max: last,
    "aria-label": t("history.move"),
    oninput,
  });
  const position = h("span.display.shell-position", { "aria-hidden": true });
  const runner = h("button.button.primary.round", { onclick: () => setRunning(!timer) });
  let at = 0;
  let timer = 0;

  /** @param {number} wanted */
  function go(wanted) {
    const from = at;
    at = Math.max(0, Math.min(last, wanted));
    slider.value = String(at);
    const spoken = at ? t("history.position", { at, last }) : t("history.deal");
    setAttributes(slider, {
      "aria-valuetext": spoken,
      style: { "--done": `${(100 * at) / (last || 1)}%` },
    });
    fill(position, `${at} / ${last}`);
    draw(at, at === from + 1);
    if (at === last) setRunning(false);
  }

  /** @param {number} wanted */
  function jump(wanted) {
    setRunning(false);
    go(wanted);
  }

  /** @param {boolean} running */
  function setRunning(running) {
    clearInterval(timer);
    timer = running ? setInterval(() => go(at + 1), AUTOPLAY_MS) : 0;
    fill(runner, icon(running ? "pause" : "play"));
    runner.setAttribute("aria-label", running ? t("history.pause") : t("history.play"));
    if (running) go(at === last ? 0 : at + 1);
  }

  return new Promise((resolve) => {
    const close = () => {
      setRunning(false);
      resolve();
    };
    const forward = iconButton("next", t("history.next"), () => jump(at + 1));
    const buttons = h(
      "div",
      null,
      iconButton("first", t("history.first"), () => jump(0)),
      iconButton("back", t("history.back"), () => jump(at - 1)),
      runner,
      forward,
      iconButton("last", t("history.last"), () => jump(last)),
      iconButton("close", t("history.close"), close),
    );
    const controls = h("div.shell-stepper", null, h("div", null, slider, position), buttons);
    controls.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape") close();
      else if (key === "ArrowRight" && target !== slider) jump(at + 1);
      else if (key === "ArrowLeft" && target !== slider) jump(at - 1);
    });
    signal.addEventListener("abort", close);
    parent.append(controls);
    jump(0);
    forward.focus();
  });
}
