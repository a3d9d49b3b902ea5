// Zinger: finish the line, vote for the best, and watch the count.

import { announce, confetti, h, oneAtATime, play, proclaim, t } from "../../../web/kit.js";
import {
  createFrame,
  ending,
  namesOf,
  present,
  questionText,
  tell,
  waitingLine,
  wordsOf,
} from "./common/frame.js";
import { picture } from "./common/herd.js";
import { mentionDraft, writer } from "./common/writer.js";
import { ZINGER } from "./limits.js";
import { ballot, comedian } from "./zinger/ballot.js";
import { authorsOf, bestOfRound, count } from "./zinger/count.js";

export { howTo, lesson } from "./zinger/how-to.js";

/** @import { Sound } from "../../../web/kit.js" */
/** @import { Mood, Scene, Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, Entry, GameEvent, View } from "./zinger-types.d.ts" */

/** @type {Record<View["phase"], Mood>} */
const MOODS = {
  writing: "think",
  checking: "calm",
  heat: "think",
  final: "tense",
  count: "reveal",
  over: "reveal",
};

/** A bolt shows that an idea has struck, or a vote is in. @type {import("./common/herd.js").Costume} */
const AUDIENCE = {
  pictures: [],
  badge: picture(new URL("zinger/idea.svg", import.meta.url)),
  paint(brush, side, player, isMine) {
    if (isMine) brush.disc(side / 2, side * 0.54, side * 0.92, "accent", 0);
    brush.avatar(player, side / 2, side * 0.54, side * 0.76);
  },
};

/** Two drums and a cymbal. @type {Sound} */
const RIMSHOT = {
  wave: "noise",
  gain: 0.8,
  notes: [
    [420, 0, 0.1],
    [260, 0.14, 0.12],
    [7000, 0.42, 0.6],
  ],
};

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const frame = createFrame(stage, "zinger", AUDIENCE, draw);
  const { herd } = frame;
  const voting = oneAtATime(stage.act, draw);
  /** @type {Scene<View, GameEvent>} */
  let scene;

  const audience = (seats = /** @type {(number | null)[]} */ (present(scene))) =>
    h("div.zinger-stalls", null, herd.pen("stalls", seats));

  function draw() {
    const { round, rounds, phase } = scene.view;
    const key = round === rounds ? "zinger.progress.last" : "zinger.progress";
    const progress = t(key, { number: round, total: rounds });
    if (phase === "count") drawCount(progress);
    else if (phase === "heat" || phase === "final") drawVote(progress);
    else drawWriting(progress);
    frame.settle(scene);
  }

  /** @param {string} progress */
  function drawWriting(progress) {
    const { phase, round, rounds, question } = scene.view;
    const isOpen = phase === "writing";
    const waiting = scene.canAct ? t("zinger.advice") : waitingLine(scene, "zinger");
    const checking = t(scene.viewer.host ? "zinger.checking.you" : "zinger.checking");
    frame.show(scene, {
      progress,
      controls: writer(stage, () => scene, {
        game: "zinger",
        longest: ZINGER.LONGEST_ANSWER,
        rows: 2,
      }),
      arena: [comedian(phase === "over" ? "laughing" : "thinking"), audience()],
      status: isOpen ? waiting : phase === "checking" && checking,
    });
    if (phase === "checking" && frame.isNew(round, phase)) announce(checking);
    if (!isOpen || !frame.isNew(round)) return;
    if (round === rounds && round > 1) proclaim(t("zinger.double"));
    tell(scene, questionText(scene, question));
  }

  /** @param {string} progress */
  function drawVote(progress) {
    const { phase, round, heat, lines } = scene.view;
    const title = phase === "heat" ? t("zinger.heat", { number: heat }) : t("zinger.final");
    const numbered = lines.map(({ text }, at) => `${at + 1}: ${text}`);
    const waiting = scene.canAct ? t("zinger.vote") : waitingLine(scene, "zinger");
    const onPhones = h("p.zinger-banner.display", null, t("zinger.on_phones"));
    frame.show(scene, {
      progress,
      arena: [lines.length ? ballot(scene, voting) : [onPhones, comedian("juggling")], audience()],
      status: [heat > 0 && h("span.chip.primary", null, title), h("span", null, waiting)],
      aloud: numbered.join(". "),
    });
    if (!frame.isNew(round, phase, heat)) return;
    play("deal");
    if (heat) announce(title);
    if (lines.length) announce(t("zinger.vote"));
    else proclaim(t("zinger.on_phones"));
    if (scene.viewer.screen) for (const { text } of lines) tell(scene, text);
  }

  /** @param {string} progress */
  function drawCount(progress) {
    const { round, count: entries } = scene.view;
    const beats = Math.min(entries.filter(({ points }) => points).length, ZINGER.MOST_BEATS);
    const beat = frame.beat(scene, beats, ZINGER.BEAT_MS);
    const counted = entries.slice(0, entries.length - Math.max(0, beats - beat));
    const star = beat && beats ? counted.pop() : undefined;
    const isOver = beat > beats;
    const seated = present(scene).map((seat) => (star?.voters.includes(seat) ? null : seat));
    frame.show(scene, {
      progress,
      arena: [count(scene, herd, star, counted), audience(seated)],
      status: isOver ? verdict(scene) : t("zinger.counting"),
      isUntold: !isOver,
    });
    if (star && frame.isNew(round, "count", counted.length)) introduce(star, beat >= beats);
    if (!beat && scene.viewer.screen && frame.isNew(round, "count")) play("drumroll");
    if (isOver && frame.isNew(round, "points")) proclaim(verdict(scene));
  }

  /** @type {(entry: Entry, isBest: boolean) => void} */
  function introduce(entry, isBest) {
    const [words, names] = [wordsOf(entry), namesOf(scene, authorsOf(entry))];
    const sentence = t("zinger.told", { words, names, count: entry.points });
    // The voice could not keep up with them all.
    if (isBest) tell(scene, words, sentence);
    else announce(sentence);
    play(isBest ? RIMSHOT : "pop");
    if (isBest && scene.viewer.screen) confetti();
  }

  return {
    update(next) {
      if (scene) mentionDraft(scene, next, "zinger");
      scene = next;
      draw();
    },
    mood: ({ view }) => MOODS[view.phase],
    ending: (last) =>
      ending(
        last,
        "zinger",
        last.view.best.flatMap((best) => bestOfRound(last, best)),
      ),
    destroy: frame.destroy,
  };
}

/** How the round went: for this seat, or else for the room. @param {Scene<View, GameEvent>} scene */
function verdict(scene) {
  const { count: entries, gains } = scene.view;
  const most = entries.at(-1)?.points;
  if (!most) return t(entries.length ? "zinger.verdict.no_votes" : "zinger.verdict.nobody");
  if (scene.seat !== null && gains[scene.seat])
    return t("zinger.verdict.you", { count: gains[scene.seat] });
  const winners = entries.filter(({ points }) => points === most).flatMap(authorsOf);
  return t("zinger.verdict.best", { names: namesOf(scene, winners.slice(0, 3)) });
}
