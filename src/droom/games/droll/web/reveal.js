// Scoring one die as a show: the guesses one by one, the die turned over, the theme, the verdicts.

import {
  announce,
  confetti,
  h,
  icon,
  keepFocus,
  personName,
  pick,
  play,
  setAttributes,
  t,
} from "../../../web/kit.js";
import { faceTile } from "./face.js";
import { badge, dieColour } from "./marks.js";
import { outcomeSentences } from "./narration.js";
import { LANDING } from "./table/poses.js";
import { TURN_OVER_MS } from "./table/table.js";
import { createVote } from "./vote.js";
import { readyButton } from "./waiting.js";

/** @import { Action, Answer, Showing } from "./droll-types.d.ts" */
/** @import { TableWindow } from "./table/window.js" */
/** @import { Panel, Scene, Stage } from "./types.d.ts" */

/**
 * @typedef {object} Tally Where the die's points go.
 * @property {(from: Element, seat: number) => unknown} send Fly one to a seat.
 * @property {(points: number[]) => void} show
 */

const FIRST_GUESS_MS = 650;
/** Time to read a guess out, or less at a full table, so that there is still time to object. */
const GUESS_GAP_MS = 750;
const ALL_GUESSES_MS = 2400;
const SUSPENSE_MS = 550;
const VERDICT_MS = 500;
const COUNT_MS = 500;

/**
 * @param {Stage} stage
 * @param {Scene} first
 * @param {TableWindow} tableWindow
 * @param {Tally} tally
 * @returns {Panel}
 */
export function openReveal(stage, first, { table, overlay }, tally) {
  let scene = first;
  const showing = () => /** @type {Showing} */ (scene.view.showing);
  const { owner, theme, bottom, answers } = showing();
  const { players, seat, view } = first;
  const playing = stage.mode === "player" && seat !== null;
  let asking = new AbortController();
  let judged = false;
  let counted = false;

  const sheet = view.dice.find((die) => die.owner === owner)?.faces ?? "";
  const tiles = [...stage.sheet(sheet), ...stage.sheet(bottom)].map(faceTile);
  tiles.at(-1)?.classList.add("droll-hidden-face");
  const words = h("bdi", { lang: view.language, class: { long: theme.length > 18 } }, theme);
  const banner = h("p.droll-banner.display", null, words);
  const teaser = h("p.droll-teaser.display", { "aria-hidden": true }, t("droll.score.teaser"));
  const cheer = h("p.droll-cheer.display");
  const foulStamp = h("p.droll-foul.display", { hidden: true }, t("droll.foul.stamp"));
  const dressing = h(
    "div.droll-dressing",
    { style: dieColour(owner) },
    h("div.droll-flank", null, tiles.slice(0, 3)),
    h("div.droll-flank", null, tiles.slice(3)),
    teaser,
    banner,
    cheer,
    foulStamp,
  );
  overlay.append(dressing);

  const rows = answers.map(answerRow);
  const nobody = h("p.droll-advice.display", null, t("droll.score.nobody"));
  const list = h("div.droll-answers", null, rows.length ? rows.map((row) => row.node) : nobody);
  const foul = h("button.button.quiet", { onclick: askFoul }, icon("flag"), t("droll.foul.call"));
  const next = readyButton(stage, "droll.score.next", "droll.score.hold");
  const skip = h("button.button", { onclick: finish }, icon("eye"), t("droll.score.show"));
  const actions = h("div.droll-actions", { hidden: !playing }, foul, skip, next.node);
  const vote = createVote(stage);
  const node = h("div.droll-reveal", null, list, actions, vote.node);

  /** @param {Answer} answer @param {number} at */
  function answerRow({ guesser, text }, at) {
    const stamp = h("span.droll-stamp.display");
    const said = h(
      "bdi.droll-said.display",
      { lang: view.language, class: { long: text.length > 12 } },
      text,
    );
    const node = h(
      playing ? "button.droll-answer" : "div.droll-answer",
      { style: { ...dieColour(guesser), "--at": at }, onclick: () => askVerdict(at) },
      badge(guesser),
      h("span.droll-saying", null, personName(players[guesser].name), said),
      stamp,
    );
    return { node, stamp };
  }

  /** @param {number} at */
  function askVerdict(at) {
    const { guesser, text, verdict, right, challenged } = showing().answers[at];
    if (!playing || !judged || challenged || !scene.canAct) return;
    /** @type {Action} */
    const action = { type: "challenge", guesser };
    if (verdict === "close") return stage.act(action);
    const question = t(right ? "droll.vote.reject" : "droll.vote.accept", { guess: text, theme });
    return confirm(question, t("droll.vote.explain"), action);
  }

  function askFoul() {
    if (!judged || showing().foul !== "uncalled") return;
    confirm(t("droll.foul.title"), t("droll.foul.explain"), { type: "call_foul" });
  }

  /** @type {(title: string, body: string, action: Action) => Promise<void>} */
  async function confirm(title, body, action) {
    const choices = [{ value: true, label: t("droll.vote.ask"), className: "primary" }];
    if (await pick({ title, body, choices, signal: asking.signal })) stage.act(action);
  }

  function render() {
    const { answers, vote: open, foul: called, points } = showing();
    if (open) {
      asking.abort();
      asking = new AbortController();
    }
    keepFocus(node, () => {
      node.classList.toggle("judged", judged);
      if (judged) for (const [at, answer] of answers.entries()) judge(rows[at], answer);
      list.inert = actions.inert = Boolean(open);
      [skip.hidden, next.node.hidden] = [judged, !judged];
      setAttributes(foul, { "aria-disabled": !judged || called !== "uncalled" });
      foulStamp.hidden = called !== "upheld";
      next.update(scene);
      vote.update(scene);
    });
    if (!counted) return;
    tally.show(points);
    const reception = called === "upheld" ? "" : receptionOf(showing(), view.dice.length - 1);
    cheer.dataset.reception = reception;
    cheer.textContent = reception && t(`droll.score.${reception}`);
  }

  /** @type {(row: ReturnType<typeof answerRow>, answer: Answer) => void} */
  function judge({ node, stamp }, { verdict, right, challenged }) {
    const outcome = right ? "right" : verdict === "close" && !challenged ? "close" : "wrong";
    if (playing) setAttributes(node, { "aria-disabled": challenged });
    if (node.dataset.outcome === outcome) return;
    node.dataset.outcome = outcome;
    const spoken = h("span.sr-only", null, t(`droll.verdict.${outcome}`));
    const close = t(playing ? "droll.verdict.offer" : "droll.verdict.close");
    if (outcome === "close") stamp.replaceChildren(close);
    else stamp.replaceChildren(icon(right ? "check" : "close"), spoken);
  }

  const gapMs = Math.min(GUESS_GAP_MS, ALL_GUESSES_MS / rows.length);
  /** Each beat of the show, and the wait before it. @type {[number, (atOnce: boolean) => void][]} */
  const beats = rows.map(({ node }, at) => [
    at ? gapMs : FIRST_GUESS_MS,
    (atOnce) => {
      node.classList.add("shown");
      if (atOnce) return;
      play("pop");
      table.walk(0.22, 0);
    },
  ]);
  beats.push(
    [gapMs / 2, tease],
    [SUSPENSE_MS, turnOver],
    [TURN_OVER_MS * LANDING, nameTheme],
    [VERDICT_MS, giveVerdicts],
    [COUNT_MS, count],
  );

  /** @param {boolean} atOnce */
  function tease(atOnce) {
    dressing.classList.add("teasing");
    if (!atOnce) play("drumroll");
  }

  /** @param {boolean} atOnce */
  function turnOver(atOnce) {
    table.turnOver(owner, atOnce);
    if (!atOnce) play("whoosh");
  }

  /** @param {boolean} atOnce */
  function nameTheme(atOnce) {
    dressing.classList.replace("teasing", "named");
    table.acclaim();
    if (!atOnce) play("thud");
  }

  /** @param {boolean} atOnce */
  function giveVerdicts(atOnce) {
    judged = true;
    render();
    for (const sentence of outcomeSentences(scene, showing())) announce(sentence);
    if (atOnce) return;
    for (const [at, { guesser, right }] of answers.entries()) {
      if (right) for (const earner of [guesser, owner]) tally.send(rows[at].node, earner);
    }
  }

  /** @param {boolean} atOnce */
  function count(atOnce) {
    counted = true;
    render();
    if (atOnce) return;
    const { points } = showing();
    if (cheer.dataset.reception === "all") confetti();
    play((seat === null ? points[owner] : points[seat]) ? "good" : "tap");
  }

  let timer = 0;
  function playOn() {
    if (!beats.length) return;
    timer = setTimeout(() => {
      beats.shift()?.[1](false);
      playOn();
    }, beats[0][0]);
  }

  function finish() {
    clearTimeout(timer);
    for (const [, beat] of beats.splice(0)) beat(true);
  }

  table.lean(owner);
  table.face(owner, -0.5 - 0.22 * rows.length);
  // Someone who arrives in the middle of a die has no time for the build-up.
  if (first.events.length) playOn();
  else queueMicrotask(finish);

  return {
    node,
    update(latest) {
      scene = latest;
      if (showing().vote) finish();
      render();
    },
    destroy() {
      clearTimeout(timer);
      asking.abort();
      dressing.remove();
    },
  };
}

/** @type {(showing: Showing, guessers: number) => "all" | "none" | ""} */
function receptionOf({ answers }, guessers) {
  const right = answers.filter((answer) => answer.right).length;
  return right === guessers ? "all" : answers.length && !right ? "none" : "";
}
