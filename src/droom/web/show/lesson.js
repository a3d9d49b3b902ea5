// Before a game that is new to most: its three cards, and who is ready.

import { avatar } from "../kit/avatar.js";
import { h } from "../kit/dom.js";
import { gameTitle } from "../kit/games.js";
import { lessonCards } from "../kit/how-to.js";
import { icon, iconButton } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { formatList, t } from "../kit/messages.js";
import { announce } from "../kit/notices.js";
import { keep, render } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { onDemand } from "../page.js";
import { follow, redraw } from "../room/live.js";
import { loadShow } from "./lesson-cards.js";

/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Lesson } from "../protocol.d.ts" */

const MOST_NAMED = { player: 3, tv: 5 };
const MOST_FACES = { player: 8, tv: 24 };

/** @type {import("../room/views.js").Builder} */
export function lessonView(session, signal) {
  const node = h("div.lesson-view");
  const { game, options } = session.now.room;
  const title = () => t("lesson.title", { game: gameTitle(game) });
  const answer = oneAtATime(
    (/** @type {"ready" | "start"} */ type) => session.send({ type }),
    redraw,
  );

  /** @type {(now: Snapshot, lesson: Lesson) => Node[]} */
  function page(now, lesson) {
    const scroller = { role: "region", "aria-label": title(), tabindex: !session.isScreen && 0 };
    return [
      h(
        "div.lesson-scroller",
        scroller,
        h("h2", null, title()),
        keep(game, () => lessonCards(game, options)),
      ),
      h(
        "div.lesson-bar",
        null,
        rollCall(now, lesson, session.mode),
        !session.isScreen && buttons(now, lesson),
      ),
    ];
  }

  /** @type {(now: Snapshot, lesson: Lesson) => Node} */
  function buttons({ member, isHost }, { ready, awaited }) {
    const isDue = member !== null && awaited.includes(member) && answer.pending !== "ready";
    const isReady = answer.pending === "ready" || (member !== null && ready.includes(member));
    const onclick = () => isDue && answer.run("ready");
    const readiness = { class: { primary: isDue }, "aria-disabled": isReady, onclick };
    const go = { class: { primary: !isDue }, onclick: () => answer.run("start") };
    return h(
      "div.shell-go",
      null,
      isHost && iconButton("back", t("lesson.back"), () => session.send({ type: "end" })),
      (isDue || isReady) &&
        h(
          "button.button.large.lesson-ready",
          readiness,
          isReady && icon("check"),
          t("lesson.ready"),
        ),
      isHost && h("button.button.large.lesson-go", go, icon("play"), t("lesson.go")),
    );
  }

  onDemand(loadShow(), () => {
    follow(session, (now) => now.room.lesson && render(node, page(now, now.room.lesson)), signal);
    announce(title());
  });
  if (!session.isScreen) play("turn");
  return node;
}

/**
 * The faces of those who will play, ticked as they answer, and the names of the last few.
 * @param {Snapshot} now
 * @param {Lesson} lesson
 * @param {Session["mode"]} mode
 */
function rollCall({ room: { members } }, { ready, awaited }, mode) {
  const late = members.filter(({ id }) => awaited.includes(id));
  const names = late.map(({ name }) => name);
  const total = ready.length + late.length;
  const status =
    late.length && late.length <= MOST_NAMED[mode]
      ? t("lesson.waiting", { names: formatList(names) })
      : t("lesson.count", { count: ready.length, total });
  const faces = members
    .filter(({ id }) => (total <= MOST_FACES[mode] && ready.includes(id)) || awaited.includes(id))
    .slice(0, MOST_FACES[mode])
    .map(({ id }) =>
      h(
        "span.lesson-face",
        { key: id },
        avatar({ member: id }),
        ready.includes(id) && icon("check"),
      ),
    );
  return h(
    "div.lesson-roll",
    null,
    h("div.lesson-faces", null, faces),
    h("p.display", null, mode === "tv" && h("strong", null, t("lesson.tap"), " "), status),
  );
}
