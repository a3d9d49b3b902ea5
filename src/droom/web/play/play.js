// The frame round a game: its stage, and what covers the stage in a pause and at the end.

import { h } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { loadGame } from "../kit/games.js";
import { oneAtATime } from "../kit/in-flight.js";
import { t } from "../kit/messages.js";
import { keep, render } from "../kit/render.js";
import { onDemand, reloadButton, waiting } from "../page.js";
import { isAlone } from "../room/line-up.js";
import { redraw } from "../room/live.js";
import { pauseCover } from "./pause.js";
import { onShow } from "./stopping.js";

/** @import { Session } from "../net/session.js" */
/** @import { Ending, Scene, Screen } from "../screen.d.ts" */

/** @type {import("../room/views.js").Builder} */
export function playView(session, signal) {
  const root = h("div.shell-stage", { "data-mode": session.mode }, waiting(t("room.dealing")));
  const node = h("div.shell-play");
  const pause = pauseCover(session, draw);
  const finishing = oneAtATime(() => session.send({ type: "finish" }));
  const wasOver = session.now.phase === "finished";
  /** @type {ReturnType<typeof import("./end.js").endPanel> | undefined} */
  let end;
  /** @type {Screen<unknown, unknown> | undefined} */
  let screen;
  /** @type {Ending | null} */
  let ending = null;

  function draw() {
    const { now } = session;
    const cover = pause.draw(now);
    root.inert = pause.covers() || !!end?.isOpen();
    // A pause is how a host gets something off the shared screen at once.
    root.classList.toggle("shell-covered", !!end?.isOpen() || (session.isScreen && pause.covers()));
    render(node, keep(root), cover, ending && end?.draw(now, ending));
  }

  /** @param {unknown[]} events */
  function show(events) {
    const { now } = session;
    const scene = sceneOf(session, events);
    keepFocus(node, () => {
      screen?.update(scene);
      ending = scene.standings && (screen?.ending?.(scene) ?? {});
      end?.follow(!!ending);
      draw();
    });
    const isPlaying = now.phase === "playing" && now.seat !== null;
    if (isPlaying && screen?.isOut?.(scene) && isAlone(now)) finishing.run(true);
  }

  /** @param {typeof import("./end.js")} module */
  function addEndPanel({ endPanel }) {
    if (signal.aborted) return;
    end = endPanel(session, { wasOver, onChange: draw, signal });
    end.follow(!!ending);
    draw();
  }

  loadGame(session.now.room.game).then(
    (game) => {
      if (signal.aborted) return;
      root.replaceChildren();
      screen = game.mount({
        root,
        mode: session.mode,
        act: (action) => session.act(action),
        hostAct: (action) => session.send({ type: "host_act", action }),
        unsent: () => session.unsent(),
        sheet: session.sheet,
      });
      onShow.part = () => screen?.finishPart?.(sceneOf(session, []));
      onShow.mood = () => screen?.mood?.(sceneOf(session, [])) ?? "play";
      signal.addEventListener("abort", () => {
        onShow.part = onShow.mood = undefined;
        screen?.destroy?.();
      });
      session.on("update", ({ events }) => show(events), signal);
      show([]);
      // The bar goes by the clock that the screen has just drawn.
      redraw();
      // Only now, so that it does not hold up the deal.
      onDemand(import("./end.js"), addEndPanel);
    },
    (error) => {
      // A browser does not fetch a failed module again, so only a reload helps.
      const reload = reloadButton(t("ended.retry"));
      root.replaceChildren(
        h("div.shell-waiting", null, h("p", { role: "alert" }, t("play.not_loaded")), reload),
      );
      throw error;
    },
  );

  draw();
  return node;
}

/**
 * @param {Session} session
 * @param {unknown[]} events
 * @returns {Scene<unknown, unknown>}
 */
function sceneOf({ now, viewer }, events) {
  const { view, seat, players, awaited, countdown, standings } = now;
  const allowed = { canAct: now.prompt !== null, viewer, familySafe: now.room.family_safe };
  return { view, events, seat, players, awaited, countdown, standings, ...allowed };
}
