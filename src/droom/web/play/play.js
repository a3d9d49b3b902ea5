// The frame round a game: its stage, and what covers the stage in a pause and at the end.

import { fill, h } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { loadGame } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { onDemand, reloadButton, waiting } from "../page.js";
import { endPanel } from "./end.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { View } from "../room/views.js" */
/** @import { Scene, Screen } from "../screen.d.ts" */

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @returns {View}
 */
export function playView(session, mode) {
  const root = h("div.shell-stage", null, waiting(t("room.dealing")));
  const pause = h("div.shell-cover", { hidden: true });
  const end = endPanel(session, mode, root);
  const node = h("div.shell-play", null, root, pause, end.node);
  /** @type {Screen<unknown, unknown> | undefined} */
  let screen;
  let destroyed = false;
  let pauseShown = "";

  /**
   * @param {Snapshot} now
   * @param {unknown[]} events
   */
  function show(now, events) {
    if (!screen) return;
    const scene = sceneOf(now, events);
    keepFocus(node, () => {
      showPause(now);
      screen?.update(scene);
      end.update(now, now.standings ? (screen?.ending?.(scene) ?? {}) : null);
    });
  }

  /** @param {Snapshot} now */
  function showPause({ room, isHost, host, phase }) {
    const paused = room.paused && phase === "playing";
    const wanted = paused ? `${room.faulted} ${host?.id}` : "";
    if (wanted === pauseShown) return;
    pauseShown = wanted;
    pause.hidden = !paused;
    root.inert = paused;
    fill(pause, paused && pauseNote(session, room.faulted, isHost, host?.name));
  }

  loadGame(session.now.room.game).then(
    (game) => {
      if (destroyed) return;
      fill(root);
      screen = game.mount({
        root,
        mode,
        act: (action) => session.act(action),
        hostAct: (action) => session.send({ type: "host_act", action }),
        unsent: () => session.unsent(),
        sheet: (id) => session.sheet(id),
      });
      show(session.now, []);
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

  return {
    node,
    update: (now) => show(now, now.events),
    destroy() {
      destroyed = true;
      screen?.destroy?.();
      end.destroy();
    },
  };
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
 * @param {boolean} faulted
 * @param {boolean} isHost
 * @param {string | undefined} hostName
 */
function pauseNote(session, faulted, isHost, hostName) {
  const resume = () => session.send({ type: "pause", paused: false });
  const end = () => onDemand(import("../room/menu.js"), (menu) => menu.endGame(session));
  return h(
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
      : hostName && h("p.soft", null, t("pause.waiting", { name: hostName })),
  );
}
