// The end of a game: who won, the places, and what to do next.

import { closeDialogs } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { oneAtATime } from "../kit/in-flight.js";
import { ordinal, t } from "../kit/messages.js";
import { confetti, reducedMotion } from "../kit/motion.js";
import { announce } from "../kit/notices.js";
import { keep } from "../kit/render.js";
import { play } from "../kit/sound.js";
import { proclaim } from "../kit/speech.js";
import { chooseGame } from "../lobby/choose-game.js";
import { sitButton, startControls } from "../lobby/next-game.js";
import { nightTable } from "../night/table.js";
import { onDemand } from "../page.js";
import { awaitedHost } from "../room/line-up.js";
import { keepView } from "../room/views.js";
import { verdict, winnersOf } from "./outcome.js";
import { crownedFaces, placeList } from "./places.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Ending } from "../screen.d.ts" */

// Long enough to see the last move land.
const CURTAIN_MS = 1100;
const LENGTHY_HEADLINE = 24;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/**
 * @param {Session} session
 * @param {object} frame
 * @param {boolean} frame.wasOver Only an end that is seen to happen is celebrated.
 * @param {() => void} frame.onChange
 * @param {AbortSignal} frame.signal
 */
export function endPanel(session, { wasOver, onChange, signal }) {
  const isPhone = !session.isScreen;
  const rematch = oneAtATime(() => session.send({ type: "start", lesson: true }), onChange);
  /** @type {"playing" | "curtain" | "open" | "aside"} */
  let state = wasOver ? "open" : "playing";
  let showsAll = false;

  /** @param {"open" | "aside"} wanted */
  function turn(wanted) {
    state = wanted;
    onChange();
    find(".shell-results > h2, .shell-peek button")?.focus({ preventScroll: true });
  }

  function celebrate() {
    if (signal.aborted) return;
    const { seat, standings, room } = session.now;
    const place = seat === null ? undefined : standings?.[seat];
    closeDialogs();
    turn("open");
    proclaim(find(".shell-results > h2")?.textContent ?? "");
    if (!room.scored) return;
    if (place && place > 1) announce(t("end.your_place", { place: ordinal(place) }));
    play(place && place > 1 ? "good" : "win");
    confetti();
  }

  /**
   * @param {Snapshot} now
   * @param {Ending} ending
   */
  function nextSteps(now, { bodyLabel, save }) {
    const label = [icon("again"), t("end.rematch")];
    const again = { label, onclick: () => rematch.run(true), isBusy: rematch.pending };
    return h(
      "div.shell-end-actions",
      null,
      startControls(session, now, [awaitedHost(now, "end.waiting")], again),
      isPhone &&
        h(
          "div.shell-end-minor",
          null,
          now.isHost
            ? minorButton("grid", t("end.other_game"), () => chooseGame(session))
            : sitButton(session, now),
          bodyLabel && minorButton("down", bodyLabel, () => scrollTo(".shell-end-extra")),
          save && minorButton("download", t("end.save"), save),
          now.room.history &&
            minorButton("clock", t("history.title"), () => openHistory(session, now)),
          minorButton("back", t("end.table"), () => turn("aside")),
        ),
    );
  }

  /**
   * @param {Snapshot} now
   * @param {Ending} ending
   */
  function results(now, { headline, scores, body, replacesPlaces }) {
    const region = { role: "region", "aria-label": t("end.results"), tabindex: isPhone && 0 };
    if (!now.room.scored) {
      const title = h("h2.shell-lengthy", { tabindex: -1 }, t("end.not_counted"));
      const why = h("p.shell-start-status", null, t("end.nobody_moved"));
      return h("div.shell-results", region, title, why, tonight(now));
    }
    const winners = winnersOf(now);
    const words = headline ?? verdict(winners, now.member);
    const isLarge = body && !(body instanceof HTMLParagraphElement);
    const extra = body && h("div.shell-end-extra", null, keep(body));
    const places = placeList(now, scores, isPhone && !showsAll ? showAll : null);
    const tables = h(
      "div.shell-tables",
      null,
      h("div", null, places, !isLarge && extra),
      tonight(now),
    );
    return h(
      "div.shell-results",
      { ...region, class: { "shell-beside": isLarge && !replacesPlaces } },
      !replacesPlaces && crownedFaces(winners),
      h("h2", { tabindex: -1, class: { "shell-lengthy": words.length > LENGTHY_HEADLINE } }, words),
      hasNight(now) && myNight(now),
      replacesPlaces ? [extra, tonight(now)] : [tables, isLarge && extra],
    );
  }

  function showAll() {
    showsAll = true;
    onChange();
  }

  /**
   * The shared screen has it by the door, and one game against bots makes no table.
   * @param {Snapshot} now
   */
  function hasNight({ room: { night } }) {
    return isPhone && (night.table.length > 1 || night.games > 1);
  }

  /** @param {Snapshot} now */
  function tonight(now) {
    return hasNight(now) && keepView("night", now, () => nightTable(session));
  }

  return {
    isOpen: () => state === "open",
    /** @param {boolean} isOver */
    follow(isOver) {
      if (!isOver) state = "playing";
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
        return h(
          "section.shell-end",
          null,
          results(now, ending),
          nextSteps(now, now.room.scored ? ending : {}),
        );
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
 * A phone has the night's table below the fold, so this says how it stands, and leads there.
 * @param {Snapshot} now
 */
function myNight({ room: { night }, member }) {
  const mine = night.table.find((score) => score.member === member);
  const words =
    mine && !night.over
      ? t("end.tonight", { place: ordinal(mine.place), count: mine.points })
      : t("night.table");
  const onclick = () => scrollTo(".shell-end .night-table");
  return h("button.button.quiet.shell-my-night", { onclick }, icon("trophy"), words, icon("down"));
}

/** @param {string} selector */
function scrollTo(selector) {
  find(selector)?.scrollIntoView({ behavior: reducedMotion() ? "instant" : "smooth" });
}

/**
 * It closes when someone is removed, since it holds their name and what they made.
 * @param {Session} session
 * @param {Snapshot} now
 */
function openHistory(session, { room: { game, match, scored, members }, players, standings }) {
  const life = new AbortController();
  const { signal } = life;
  const removals = (all = members) => all.filter(({ removed }) => removed).length;
  session.on("update", ({ room }) => removals(room.members) > removals() && life.abort(), signal);
  const played = { admission: session.admission, game, match, players, signal };
  const end = { standings: scored ? standings : null, sheet: session.sheet };
  const show = onDemand(import("./history.js"), (page) => page.showHistory({ ...played, ...end }));
  show.then(() => life.abort());
}

/** @type {(picture: IconName, label: string, onclick: () => unknown) => HTMLElement} */
function minorButton(picture, label, onclick) {
  return h("button.button.quiet", { key: picture, onclick }, icon(picture), label);
}
