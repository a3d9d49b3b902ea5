// The end of a game: who won, the places, and what to do next.

import { avatar } from "../kit/avatar.js";
import { closeDialogs } from "../kit/dialog.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { ordinal, t, tNodes } from "../kit/messages.js";
import { confetti, reducedMotion } from "../kit/motion.js";
import { announce } from "../kit/notices.js";
import { keep } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { chooseGame } from "../lobby/game-card.js";
import { onDemand } from "../page.js";
import { MOST_NAMED_WINNERS, verdict, winnersOf } from "./outcome.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Ending } from "../screen.d.ts" */

// Long enough to see the last move land.
const CURTAIN_MS = 1100;
const LENGTHY_HEADLINE = 32;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function endPanel(session, mode, onChange, signal) {
  const rematch = oneAtATime(() => session.send({ type: "start", rotate: true }), onChange);
  /** @type {"unseen" | "playing" | "curtain" | "open" | "aside"} */
  let state = "unseen";

  /** @param {"open" | "aside"} wanted */
  function turn(wanted) {
    state = wanted;
    onChange();
    find(".shell-results > h2, .shell-peek button")?.focus({ preventScroll: true });
  }

  function celebrate() {
    if (signal.aborted) return;
    const { seat, standings } = session.now;
    const place = seat === null ? undefined : standings?.[seat];
    closeDialogs();
    turn("open");
    announce(find(".shell-results > h2")?.textContent ?? "");
    if (place && place > 1) announce(t("end.your_place", { place: ordinal(place) }));
    play(place && place > 1 ? "good" : "win");
    confetti();
  }

  /**
   * @param {Snapshot} now
   * @param {Ending} ending
   */
  function nextSteps(now, { bodyLabel }) {
    const { isHost, host } = now;
    const again = { onclick: () => rematch.run(true), "aria-disabled": rematch.pending };
    return h(
      "div.shell-end-actions",
      null,
      isHost
        ? h("button.button.primary.large", again, icon("again"), t("end.rematch"))
        : host &&
            h("p.shell-start-status", null, tNodes("end.waiting", { name: personName(host.name) })),
      h(
        "div.shell-end-minor",
        null,
        isHost && minorButton("grid", t("end.other_game"), () => chooseGame(session)),
        bodyLabel && minorButton("down", bodyLabel, scrollToBody),
        now.room.history &&
          minorButton("clock", t("history.title"), () => openHistory(session, now)),
        minorButton("eye", t("end.table"), () => turn("aside")),
      ),
    );
  }

  return {
    isOpen: () => state === "open",
    /** @param {boolean} isOver Only an end that is seen to happen is celebrated. */
    follow(isOver) {
      if (!isOver) state = "playing";
      else if (state === "unseen") state = "open";
      else if (state === "playing") {
        state = "curtain";
        setTimeout(celebrate, reducedMotion() ? 0 : CURTAIN_MS);
      }
    },
    /**
     * @param {Snapshot} now
     * @param {Ending} ending
     */
    draw(now, ending) {
      if (state === "open") {
        const steps = mode === "player" && nextSteps(now, ending);
        return h("section.shell-end", null, results(now, ending, mode), steps);
      }
      const back = { onclick: () => turn("open") };
      return (
        state === "aside" &&
        h(
          "div.shell-peek",
          null,
          h("button.button.primary", back, icon("trophy"), t("end.results")),
        )
      );
    },
  };
}

/**
 * @param {Snapshot} now
 * @param {Ending} ending
 * @param {"player" | "tv"} mode
 */
function results(now, { headline, scores, body, replacesPlaces }, mode) {
  const winners = winnersOf(now);
  const words = headline ?? verdict(winners, now.member);
  const isLarge = body && !(body instanceof HTMLParagraphElement);
  const region = {
    role: "region",
    "aria-label": t("end.results"),
    tabindex: mode === "player" && 0,
    class: { "shell-beside": isLarge && !replacesPlaces },
  };
  const faces = winners.slice(0, MOST_NAMED_WINNERS).map(avatar);
  return h(
    "div.shell-results",
    region,
    !replacesPlaces && h("div.shell-winners", null, icon("crown"), h("div", null, faces)),
    h("h2", { tabindex: -1, class: { "shell-lengthy": words.length > LENGTHY_HEADLINE } }, words),
    !replacesPlaces && h("ol.paper.shell-places", null, placeRows(now, scores)),
    body && h("div.shell-end-extra", null, keep(body)),
  );
}

/**
 * @param {Snapshot} now
 * @param {Ending["scores"]} scores
 */
function placeRows({ players, standings, seat: mine }, scores) {
  return (standings ?? [])
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, seat }, index) =>
      h(
        "li",
        { key: seat, class: { "shell-first": place === 1 }, style: { "--index": index } },
        h("span.shell-place", null, ordinal(place)),
        keep("face", () => avatar(players[seat])),
        h(
          "span.shell-placed",
          null,
          personName(players[seat].name),
          seat === mine && h("span.chip", null, t("member.you")),
        ),
        h("span.shell-score", null, scores?.[seat]),
      ),
    );
}

function scrollToBody() {
  find(".shell-end-extra")?.scrollIntoView({ behavior: reducedMotion() ? "instant" : "smooth" });
}

/**
 * @param {Session} session
 * @param {Snapshot} now
 */
function openHistory(session, { room: { game, match }, players, standings }) {
  const played = { admission: session.admission, game, match, players, standings };
  onDemand(import("./history.js"), ({ showHistory }) =>
    showHistory({ ...played, sheet: (id) => session.sheet(id) }),
  );
}

/** @type {(picture: IconName, label: string, onclick: () => unknown) => HTMLElement} */
function minorButton(picture, label, onclick) {
  return h("button.button.quiet", { key: picture, onclick }, icon(picture), label);
}
