// The end of a game: who won, the places, and what to do next.

import { whileBusy } from "../forms/name-form.js";
import { avatar } from "../kit/avatar.js";
import { closeDialogs } from "../kit/dialog.js";
import { fill, h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { ordinal, t, tNodes } from "../kit/messages.js";
import { confetti, reducedMotion } from "../kit/motion.js";
import { announce } from "../kit/notices.js";
import { play } from "../kit/sound.js";
import { chooseGame } from "../lobby/game-card.js";
import { onDemand } from "../page.js";
import { MOST_NAMED_WINNERS, verdict, winnersOf } from "./outcome.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Session, Snapshot } from "../net/session.js" */
/** @import { Ending } from "../screen.d.ts" */

// Long enough to see the last move land.
const CURTAIN_MS = 1100;
const LENGTHY_HEADLINE = 32;

/**
 * @param {Session} session
 * @param {"player" | "tv"} mode
 * @param {HTMLElement} stage Put out of reach while the panel covers it.
 */
export function endPanel(session, mode, stage) {
  const headline = h("h2", { tabindex: -1 });
  const winners = h("div.shell-winners");
  const places = h("ol.paper.shell-places");
  const extra = h("div.shell-end-extra");
  const actions = h("div.shell-end-actions");
  const region = {
    role: "region",
    "aria-label": t("end.results"),
    tabindex: mode === "player" && 0,
  };
  const results = h("div.shell-results", region, winners, headline, places, extra);
  const panel = h("section.shell-end", { hidden: true }, results, actions);
  const back = h(
    "button.button.primary",
    { onclick: () => setOpen(true) },
    icon("trophy"),
    t("end.results"),
  );
  const peek = h("div.shell-peek", { hidden: true }, back);
  const node = h("div.shell-ending", null, panel, peek);
  let sawPlay = false;
  let timer = 0;
  let drawnFor = "";

  /** @param {boolean} open */
  function setOpen(open) {
    panel.hidden = !open;
    peek.hidden = open;
    stage.inert = open;
    stage.classList.toggle("shell-covered", open);
    (open ? headline : back).focus({ preventScroll: true });
  }

  function celebrate() {
    const { seat, standings } = session.now;
    const place = seat === null ? undefined : standings?.[seat];
    closeDialogs();
    setOpen(true);
    announce(headline.textContent ?? "");
    if (place && place > 1) announce(t("end.your_place", { place: ordinal(place) }));
    play(place && place > 1 ? "good" : "win");
    confetti();
  }

  function scrollToBody() {
    const top = extra.getBoundingClientRect().top - results.getBoundingClientRect().top;
    results.scrollBy({ top, behavior: reducedMotion() ? "instant" : "smooth" });
  }

  function openHistory() {
    const { room, players, standings } = session.now;
    const played = { game: room.game, match: room.match, players, standings };
    onDemand(import("./history.js"), ({ showHistory }) =>
      showHistory({ ...played, admission: session.admission, sheet: (id) => session.sheet(id) }),
    );
  }

  return {
    node,
    /**
     * @param {Snapshot} now
     * @param {Ending | null} ending Null while the game goes on.
     */
    update(now, ending) {
      sawPlay ||= !ending;
      if (!ending) return;
      if (ending.body !== extra.firstChild) fill(extra, ending.body);
      // A result that was entered by hand can still be corrected.
      const state = JSON.stringify([now.room, now.standings, ending.scores, ending.headline]);
      if (state === drawnFor) return;
      const first = !drawnFor;
      drawnFor = state;
      const words = ending.headline ?? verdict(winnersOf(now), now.member);
      fill(headline, words);
      headline.classList.toggle("shell-lengthy", words.length > LENGTHY_HEADLINE);
      places.hidden = winners.hidden = !!ending.replacesPlaces;
      const isLarge = !!ending.body && !(ending.body instanceof HTMLParagraphElement);
      results.classList.toggle("shell-beside", isLarge && !places.hidden);
      if (!places.hidden) fill(places, placeRows(now, ending));
      if (mode === "player") {
        const { bodyLabel } = ending;
        const looks = [
          bodyLabel && minorButton("down", bodyLabel, scrollToBody),
          now.room.history && minorButton("clock", t("history.title"), openHistory),
          minorButton("eye", t("end.table"), () => setOpen(false)),
        ];
        fill(actions, nextSteps(session, looks));
      }
      fill(
        winners,
        icon("crown"),
        h("div", null, winnersOf(now).slice(0, MOST_NAMED_WINNERS).map(avatar)),
      );
      if (!first) return;
      if (sawPlay) timer = setTimeout(celebrate, reducedMotion() ? 0 : CURTAIN_MS);
      else setOpen(true);
    },
    destroy() {
      clearTimeout(timer);
    },
  };
}

/**
 * @param {Snapshot} now
 * @param {Ending} ending
 */
function placeRows({ players, standings, seat: mine }, { scores }) {
  return (standings ?? [])
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, seat }, index) =>
      h(
        "li",
        { class: { "shell-first": place === 1 }, style: { "--index": index } },
        h("span.shell-place", null, ordinal(place)),
        avatar(players[seat]),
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

/**
 * @param {Session} session
 * @param {Child[]} looks Ways to look back at the game.
 */
function nextSteps(session, looks) {
  const { isHost, host } = session.now;
  const onclick = () => whileBusy(rematch, () => session.send({ type: "start" }));
  const rematch = h("button.button.primary.large", { onclick }, icon("again"), t("end.rematch"));
  return [
    isHost
      ? rematch
      : host &&
        h("p.shell-start-status", null, tNodes("end.waiting", { name: personName(host.name) })),
    h(
      "div.shell-end-minor",
      null,
      isHost && minorButton("grid", t("end.other_game"), () => chooseGame(session)),
      ...looks,
    ),
  ];
}

/** @type {(picture: IconName, label: string, onclick: () => unknown) => HTMLElement} */
function minorButton(picture, label, onclick) {
  return h("button.button.quiet", { onclick }, icon(picture), label);
}
