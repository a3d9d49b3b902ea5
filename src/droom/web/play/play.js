// The frame round a game: its stage, and what covers the stage in a pause and at the end.

import { fill, h } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { loadGame } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { onDemand, reloadButton, waiting } from "../page.js";
import { endPanel } from "./end.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Ending, Scene, Screen } from "../screen.d.ts" */

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @param {AbortSignal} signal
 */
export function playView(session, mode, signal) {
  const root = h("div.shell-stage", null, waiting(t("room.dealing")));
  const node = h("div.shell-play");
  const end = endPanel(session, mode, draw, signal);
  /** @type {Screen<unknown, unknown> | undefined} */
  let screen;
  /** @type {Ending | null} */
  let ending = null;

  function draw() {
    const { now } = session;
    const isPaused = now.room.paused && now.phase === "playing";
    root.inert = isPaused || end.isOpen();
    root.classList.toggle("shell-covered", end.isOpen());
    render(node, keep(root), isPaused && pauseCover(session, now), ending && end.draw(now, ending));
  }

  /** @param {unknown[]} events */
  function show(events) {
    const scene = sceneOf(session.now, events);
    keepFocus(node, () => {
      screen?.update(scene);
      ending = scene.standings && (screen?.ending?.(scene) ?? {});
      end.follow(!!ending);
      draw();
    });
  }

  loadGame(session.now.room.game).then(
    (game) => {
      if (signal.aborted) return;
      fill(root);
      screen = game.mount({
        root,
        mode,
        act: (action) => session.act(action),
        hostAct: (action) => session.send({ type: "host_act", action }),
        unsent: () => session.unsent(),
        sheet: (id) => session.sheet(id),
      });
      signal.addEventListener("abort", () => screen?.destroy?.());
      session.on("update", ({ events }) => show(events), signal);
      show([]);
    },
    (error) => {
      // A browser does not fetch a failed module again, so only a reload helps.
      const reload = reloadButton(t("ended.retry"));
      fill(
        root,
        h("div.shell-waiting", null, h("p", { role: "alert" }, t("play.not_loaded")), reload),
      );
      throw error;
    },
  );

  draw();
  return node;
}

/**
 * @param {Snapshot} now
 * @param {unknown[]} events
 * @returns {Scene<unknown, unknown>}
 */
function sceneOf(now, events) {
  const { view, seat, players, awaited, countdown, standings, isHost } = now;
  const allowed = { canAct: now.prompt !== null, isHost, familySafe: now.room.family_safe };
  return { view, events, seat, players, awaited, countdown, standings, ...allowed };
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function pauseCover(session, { room: { faulted }, isHost, host }) {
  const resume = () => session.send({ type: "pause", paused: false });
  const end = () => onDemand(import("../room/menu.js"), (menu) => menu.endGame(session));
  const note = h(
    "section.paper.shell-note.shell-pause",
    null,
    icon(faulted ? "warning" : "pause"),
    h("h2", null, t("pause.title")),
    h("p", null, faulted ? t("pause.faulted") : t("pause.text")),
    isHost
      ? [
          h("button.button.primary.large", { onclick: resume }, icon("play"), t("host.resume")),
          h("button.button", { onclick: end }, t("host.end")),
        ]
      : host && h("p.soft", null, t("pause.waiting", { name: host.name })),
  );
  return h("div.shell-cover", null, note);
}
