// Scoring one die as a show: the guesses one by one, the die turned over, the theme, the verdicts.

import {
  announce,
  confetti,
  h,
  icon,
  oneAtATime,
  play,
  reducedMotion,
  say,
  t,
  tAbout,
} from "../../../../web/kit.js";
import { dieOf } from "../crews.js";
import { hostDecides, moveOnButton } from "../host.js";
import { isBig } from "../marks.js";
import { outcomeSentences } from "../narration.js";
import { sendPoints } from "../scores.js";
import { LANDING } from "../table/poses.js";
import { TURN_OVER_MS } from "../table/table.js";
import { readiness } from "../waiting.js";
import { answerList, runningOrder } from "./answers.js";
import { answerVote, askFoul, askVerdict, hasSay } from "./asking.js";
import { dressing, receptionOf } from "./dressing.js";
import { voteCard } from "./vote.js";

/** @import { Showing } from "../droll-types.d.ts" */
/** @import { Group, Panel, Setting } from "../types.d.ts" */

const SETTING_MS = 125;
const FIRST_GUESS_MS = 4 * SETTING_MS;
const SUSPENSE_MS = 650;
const VERDICT_MS = 500;
const COUNT_MS = 500;
const LEADER_MS = 120;
/** A crowd's guesses are turned up several at a time. */
const MOST_TURNS = 12;
const TURNING_MS = TURN_OVER_MS * LANDING;
/** How far the viewer walks round the die while the guesses come up, in radians. */
const STROLL = 1.1;

/**
 * @param {Setting} setting
 * @returns {Panel}
 */
export function openReveal({ stage, root, tableWindow: { table }, latest, redraw, signal }) {
  let scene = latest();
  const showing = () => /** @type {Showing} */ (scene.view.showing);
  const { owner, build_up_ms } = showing();
  const { colour: mark, crew } = dieOf(scene, showing());
  const now = {
    dressed: false,
    laid: 0,
    shown: 0,
    teasing: false,
    turning: false,
    named: false,
    judged: false,
    cheered: false,
    counted: 0,
  };
  const ready = readiness(stage, redraw);
  const voting = oneAtATime((/** @type {boolean} */ agree) => {
    focusQuestion();
    return answerVote(stage, scene, showing(), agree);
  });
  const focusQuestion = () => root.querySelector("h3")?.focus();
  let asking = new AbortController();
  let timer = 0;

  function tree() {
    const { vote } = showing();
    /** @param {Group} group */
    const onpick = (group) =>
      now.judged && askVerdict(stage, scene, showing(), group, asking.signal);
    return h(
      "div.droll-reveal",
      null,
      answerList(scene, showing(), { ...now, onpick: hasSay(scene) ? onpick : null }),
      note(),
      takesPart() && actions(),
      vote && voteCard(scene, showing(), vote, voting.run),
    );
  }

  const takesPart = () => scene.seat !== null || !!scene.view.desk;

  function note() {
    const [asker] = showing().asking;
    const { desk, family_safe } = scene.view;
    const advice = desk && t(family_safe ? "droll.ruling.private" : "droll.ruling.advice");
    const words = asker === undefined ? advice : tAbout(scene, asker, "droll.vote.considers");
    return words && h("p.droll-waiting", { inert: !!showing().vote }, words);
  }

  function actions() {
    const { foul, vote } = showing();
    const mayCall = now.judged && (foul === "uncalled" || hostDecides(scene, null));
    const onclick = () => mayCall && askFoul(stage, scene, showing(), asking.signal);
    const skip = h(
      "button.button.droll-skip",
      { onclick: finish },
      icon("eye"),
      t("droll.score.show"),
    );
    const next =
      scene.seat === null
        ? moveOnButton(stage, scene)
        : ready.button(scene, "droll.score.next", "droll.score.hold");
    return h(
      "div.droll-actions",
      { inert: !!vote },
      h(
        "button.button.quiet",
        { onclick, "aria-disabled": !mayCall },
        icon("flag"),
        t("droll.foul.call"),
      ),
      now.judged ? next : skip,
    );
  }

  /** Keep the newest guess in sight, where there are more than fit. @param {boolean} atOnce */
  function follow(atOnce) {
    const sky = root.querySelector(".droll-sky");
    const newest = /** @type {HTMLElement | undefined} */ (
      [...root.querySelectorAll(".shown")].at(-1)
    );
    if (!sky || !newest) return;
    const top = newest.offsetTop + newest.offsetHeight + 8 - sky.clientHeight;
    sky.scrollTo({ top, behavior: atOnce || reducedMotion() ? "instant" : "smooth" });
  }

  /** In a crowd, only the points of this player's guess fly. */
  function payOut() {
    const earners = showing().answers.filter(
      ({ guesser, right }) => right && (!isBig(scene) || guesser === scene.seat),
    );
    for (const { guesser, same_as } of earners) {
      const card = root.querySelector(`[data-group="${same_as ?? guesser}"]`);
      if (!card) continue;
      sendPoints(card, root, guesser, crew.length);
      for (const artist of crew) sendPoints(card, root, artist, 1);
    }
  }

  function gains() {
    if (!now.counted) return null;
    const { points } = showing();
    const totals = scene.view.scores.map((score, seat) => score + (points[seat] ?? 0));
    const paid = [...totals.keys()].sort((a, b) => totals[b] - totals[a]).slice(0, now.counted);
    return points.map((gain, seat) => (paid.includes(seat) ? gain : 0));
  }

  function celebrate() {
    if (receptionOf(scene, showing()) === "all") confetti();
    play(showing().points[scene.seat ?? owner] ? "good" : "tap");
  }

  const [early] = runningOrder(scene, showing());
  const turns = Math.min(early.length, MOST_TURNS);
  const gapMs =
    (build_up_ms - FIRST_GUESS_MS - SUSPENSE_MS - TURNING_MS - VERDICT_MS) / (turns || 1);
  /**
   * Each beat of the show: the wait before it, what it changes, and what is done once that is drawn.
   * Together they last as long as the server allows, so that the die's seconds start at the verdicts.
   * @type {[number, Partial<typeof now>, ((atOnce: boolean) => void)?][]}
   */
  const beats = early.slice(0, turns).map((_, at) => [
    at ? gapMs : SETTING_MS,
    { shown: Math.round(((at + 1) * early.length) / turns) },
    (atOnce) => {
      if (atOnce) return;
      play("pop");
      // Measuring the cloud lays it out, which is work enough for a task of its own.
      setTimeout(follow, 0, false);
      table.walk(STROLL / turns, 0);
    },
  ]);
  // A slow phone has enough to do as a die comes up, so the stage is set a part at a time.
  beats.unshift(
    [SETTING_MS, { dressed: true }],
    [SETTING_MS, { laid: 0.5 }],
    [SETTING_MS, { laid: 1 }],
  );
  beats.push(
    [early.length ? gapMs : SETTING_MS + gapMs, { teasing: true }, tease],
    [SUSPENSE_MS, { turning: true }, turnOver],
    [TURNING_MS, { named: true, shown: isBig(scene) ? early.length : Infinity }, nameTheme],
    [VERDICT_MS, { judged: true, shown: Infinity }, giveVerdicts],
    [COUNT_MS / 2, { cheered: true }],
    // The leaders get their points first, so that a crowd's come onto the strip a few at a time.
    [COUNT_MS / 2, { counted: 1 }, (atOnce) => atOnce || celebrate()],
    [LEADER_MS, { counted: 3 }],
    [LEADER_MS, { counted: Infinity }],
  );

  /** @param {boolean} atOnce */
  function tease(atOnce) {
    if (atOnce) return;
    play("drumroll");
    say(t("droll.score.teaser"));
  }

  /** @param {boolean} atOnce */
  function turnOver(atOnce) {
    table.turnOver(mark, atOnce);
    if (!atOnce) play("whoosh");
  }

  /** @param {boolean} atOnce */
  function nameTheme(atOnce) {
    table.acclaim();
    say(showing().theme);
    if (!atOnce) play("thud");
  }

  /** @param {boolean} atOnce */
  function giveVerdicts(atOnce) {
    setTimeout(follow, 0, atOnce);
    for (const sentence of outcomeSentences(scene, showing())) announce(sentence);
    if (!atOnce) payOut();
  }

  /** @type {(count: number, atOnce: boolean) => void} */
  function perform(count, atOnce) {
    const due = beats.splice(0, count);
    Object.assign(now, ...due.map(([, change]) => change));
    redraw();
    if (isBig(scene)) table.giveWay();
    for (const [, , effect] of due) effect?.(atOnce);
  }

  /** Counted from the start, so that a slow phone does not fall behind the room. @param {number} sinceMs */
  function playOn(sinceMs) {
    if (!beats.length) return;
    const dueMs = sinceMs + beats[0][0];
    timer = setTimeout(() => {
      perform(1, false);
      playOn(dueMs);
    }, dueMs - performance.now());
  }

  function finish() {
    clearTimeout(timer);
    perform(beats.length, true);
  }

  if (isBig(scene)) table.giveWay();
  table.lean(mark);
  table.face(mark, -0.5 - (early.length && STROLL));
  // Someone who arrives in the middle of a die has no time for the build-up.
  if (scene.events.length) playOn(performance.now());
  else queueMicrotask(finish);

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    beats.length = 0;
    asking.abort();
  });
  let wasVoting = false;

  return {
    tree,
    overlay: () => now.dressed && dressing(stage, scene, showing(), now),
    gains,
    update() {
      scene = latest();
      const isNewVote = !!showing().vote && !wasVoting;
      wasVoting = !!showing().vote;
      if (!isNewVote) return;
      asking.abort();
      asking = new AbortController();
      finish();
      if (takesPart()) focusQuestion();
    },
  };
}
