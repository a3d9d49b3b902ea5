// What lies over a game that stands still.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { awaitedHost } from "../room/line-up.js";
import { endGame } from "./stopping.js";

/** @import { Session, Snapshot } from "../net/session.js" */

/**
 * The host can lift it on their own device, to blank something before the others see it again.
 * @param {Session} session
 * @param {() => void} onChange
 */
export function pauseCover(session, onChange) {
  let isLifted = false;
  const isPaused = () => session.now.room.paused && session.now.phase === "playing";
  const resume = { onclick: () => session.send({ type: "pause", paused: false }) };
  function lift() {
    isLifted = true;
    onChange();
  }

  /** @param {Snapshot} now */
  function draw(now) {
    isLifted &&= isPaused() && now.isHost;
    if (!isPaused()) return null;
    const label = [icon("play"), t("host.resume")];
    if (isLifted) {
      return h("div.shell-peek", null, t("pause.title"), h("button.button.primary", resume, label));
    }
    const { faulted } = now.room;
    const note = h(
      "section.paper.shell-note.shell-pause",
      null,
      icon(faulted ? "warning" : "pause"),
      h("h2", null, t("pause.title")),
      h("p", null, faulted ? t("pause.faulted") : t("pause.text")),
      now.isHost
        ? [
            h("button.button.primary.large", resume, label),
            h(
              "div.shell-buttons",
              null,
              h("button.button", { onclick: lift }, t("end.table")),
              h("button.button", { onclick: () => endGame(session) }, t("host.end")),
            ),
          ]
        : h("p.soft", null, awaitedHost(now, "pause.waiting")),
    );
    return h("div.shell-cover", null, note);
  }

  return { draw, covers: () => isPaused() && !isLifted };
}
