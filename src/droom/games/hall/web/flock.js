// Flock: answer as the others do, and watch everyone run to their flock.

import { avatar, h, icon, oneAtATime, personName, play, proclaim, t } from "../../../web/kit.js";
import { createFrame, ending, hasMoved, present, tell, waitingLine } from "./common/frame.js";
import { mentionDraft, writer } from "./common/writer.js";
import { joining } from "./flock/joining.js";
import { createPasture, labelOf, sign } from "./flock/pasture.js";
import { SHEEP } from "./flock/sheep.js";
import { FLOCK } from "./limits.js";

export { howTo, lesson } from "./flock/how-to.js";

/** @import { Sound } from "../../../web/kit.js" */
/** @import { Scene, Screen, Stage } from "../../../web/screen.d.ts" */
/** @import { Action, GameEvent, Largest, View } from "./flock-types.d.ts" */

const MOST_ON_THE_SCREEN = 6;

/** @type {Sound} */
const BLEAT = {
  wave: "sawtooth",
  gain: 0.07,
  notes: [0, 1, 2, 3, 4, 5].map((wobble) => [410 - 9 * wobble, wobble * 0.07, 0.13, 350]),
};

/**
 * @param {Stage<Action>} stage
 * @returns {Screen<View, GameEvent>}
 */
export function mount(stage) {
  const frame = createFrame(stage, "flock", SHEEP, draw);
  const { herd } = frame;
  const pasture = createPasture(herd, draw);
  const pointing = oneAtATime(stage.act, draw);
  const join = joining(stage);
  /** @type {Scene<View, GameEvent>} */
  let scene;

  function draw() {
    const { round, rounds, phase } = scene.view;
    const progress = t("flock.progress", { number: round, total: rounds });
    if (phase === "asking") drawQuestion(progress);
    else if (phase === "over") {
      frame.show(scene, { progress, arena: herd.pen("all", present(scene)), status: null });
    } else drawReveal(progress);
    if (!scene.view.flocks.length || pasture.isFitted()) frame.settle(scene);
  }

  /** Those who have answered jump the fence. @param {string} progress */
  function drawQuestion(progress) {
    const { question, round } = scene.view;
    const seats = present(scene);
    const side = (/** @type {boolean} */ moved) =>
      seats.map((seat) => (hasMoved(scene, seat) === moved ? seat : null));
    const names = question.people?.map((seat) => scene.players[seat].name) ?? [];
    const advice = t(question.people ? "flock.advice.who" : "flock.advice");
    frame.show(scene, {
      progress,
      controls: question.people
        ? h("div.flock-people", null, question.people.map(person))
        : writer(stage, () => scene, { game: "flock", longest: FLOCK.LONGEST_ANSWER }),
      arena: h(
        "div.flock-meadow",
        null,
        herd.pen("thinking", side(false)),
        h("div.flock-fence"),
        herd.pen("ready", side(true)),
      ),
      status: scene.canAct ? advice : waitingLine(scene, "flock"),
      aloud: names.join(", "),
    });
    if (frame.isNew(round)) tell(scene, question.text);
  }

  /** @param {number} seat */
  function person(seat) {
    const player = scene.players[seat];
    const { pending } = pointing;
    const chosen = pending?.type === "point" ? pending.seat : scene.view.pointed;
    const face = [avatar(player), personName(player.name)];
    if (scene.seat === null) return h("div.flock-person.display", { key: seat }, face);
    const onclick = () => {
      if (!scene.canAct) return;
      play("pop");
      pointing.run({ type: "point", seat });
    };
    const state = { "aria-pressed": chosen === seat, "aria-disabled": !scene.canAct };
    return h("button.flock-person.display", { key: seat, onclick, ...state }, face);
  }

  /** @param {string} progress */
  function drawReveal(progress) {
    const { flocks, phase, round } = scene.view;
    const beats = Math.min(flocks.length, FLOCK.MOST_BEATS);
    const beat = phase === "reveal" ? frame.beat(scene, beats, FLOCK.BEAT_MS) : beats + 1;
    // The first beat brings all the small flocks that have none of their own.
    const out = beat && flocks.length - Math.max(0, beats - beat);
    const isOver = beat > beats;
    const waiting = flocks.slice(out).flatMap(({ seats }) => seats);
    const huddle = present(scene).map((seat) => (waiting.includes(seat) ? seat : null));
    frame.show(scene, {
      progress,
      arena: pasture.draw(scene, frame.size, out),
      status: beat >= beats && [h("span", null, verdict(scene)), join.button(scene)],
      foot: !isOver && herd.pen("huddle", huddle),
      isUntold: !isOver,
    });
    const latest = flocks[out - 1];
    if (latest && frame.isNew(round, out)) {
      const words = labelOf(scene, latest);
      if (words) tell(scene, words, t("flock.told", { words, count: latest.seats.length }));
      const isOurs = scene.seat === null || latest.seats.includes(scene.seat);
      if (isOurs) play(latest.seats.length === 1 ? BLEAT : "roll");
    }
    if (isOver && frame.isNew(round, "points", flocks.length)) {
      proclaim(verdict(scene));
      if (scene.seat === null || scene.view.gains[scene.seat]) play("good");
    }
  }

  /** @param {Largest} largest */
  function highlight({ question, flock, size }) {
    const asked = h("span.soft", { lang: question.language, dir: "auto" }, question.text);
    const count = h("span.chip", null, icon("people"), size);
    return labelOf(scene, flock) ? [h("li.paper", null, asked, sign(scene, flock), count)] : [];
  }

  return {
    update(next) {
      if (scene) mentionDraft(scene, next, "flock");
      scene = next;
      join.follow(scene);
      draw();
    },
    mood: ({ view }) => (view.phase === "asking" ? "think" : "reveal"),
    ending({ view, viewer }) {
      const largest = [...view.largest].sort((a, b) => b.size - a.size).flatMap(highlight);
      return ending(scene, "flock", viewer.screen ? largest.slice(0, MOST_ON_THE_SCREEN) : largest);
    },
    destroy() {
      frame.destroy();
      join.close();
    },
  };
}

/** How the round went: for this seat, or else for the room. @param {Scene<View, GameEvent>} scene */
function verdict({ view: { flocks, gains, phase }, seat }) {
  if (phase === "held") return t("flock.held");
  if (seat === null) {
    const count = flocks.at(-1)?.seats.length ?? 0;
    if (count < 2) return t(count ? "flock.verdict.scattered" : "flock.verdict.nobody");
    return t(flocks.length > 1 ? "flock.verdict.largest" : "flock.verdict.all", { count });
  }
  const others = (flocks.find(({ seats }) => seats.includes(seat))?.seats.length ?? 0) - 1;
  if (others < 1) return t(others ? "flock.verdict.silent" : "flock.verdict.alone");
  const key = gains[seat] < others ? "flock.verdict.team" : "flock.verdict.with";
  return t(key, { count: others, points: gains[seat] });
}
