// Playing the music. It is scheduled a moment ahead on the audio clock, so a busy page keeps time.

import { strike } from "../kit/sound.js";
import { DRUMS, playNote } from "./instruments.js";
import { FLOURISH, PIECES } from "./pieces.js";
import { BAR, barsOf, soundsAt } from "./score.js";

/** @import { Mood } from "../screen.d.ts" */
/** @import { Piece } from "./pieces.js" */

/**
 * @typedef {object} Take A piece that is being played.
 * @property {Piece} piece
 * @property {ReturnType<typeof barsOf>} bars
 * @property {GainNode} out
 * @property {number} quaver The next to be scheduled.
 * @property {number} time When that is due.
 */
/** @typedef {{ ends: number, seconds: number }} Deadline When a clock ends, and its whole length. */

const LEVEL = { full: 0.5, ducked: 0.14, flourish: 1.7 };
const FADE_SECONDS = 0.25;
const GONE_MS = 4000;
const PHRASE = 4 * BAR;
const ECHO = { seconds: 0.23, feedback: 0.25, hertz: 2200 };

export class Band {
  /** @type {Take | null} */
  take = null;
  /** By piece, the quaver where it goes on, so that nobody hears the same opening all evening. */
  places = new Map();
  /** The flourish is over by then. */
  restsUntil = 0;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.mix = new GainNode(context, { gain: LEVEL.full });
    this.mix.connect(context.destination);
    // A soft echo stands in for a room, at a fraction of a reverb's cost.
    const echo = new DelayNode(context, { delayTime: ECHO.seconds });
    const dull = new BiquadFilterNode(context, { frequency: ECHO.hertz, Q: -3 });
    const fed = new GainNode(context, { gain: ECHO.feedback });
    this.mix.connect(echo).connect(dull).connect(fed).connect(echo);
    fed.connect(context.destination);
  }

  /** Fade to a mood's piece, or with null to silence. @param {Mood | null} mood */
  play(mood) {
    const piece = mood && PIECES[mood];
    const { take, context } = this;
    if (piece === (take?.piece ?? null)) return;
    if (take) {
      this.places.set(take.piece, PHRASE * Math.ceil(take.quaver / PHRASE));
      take.out.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      setTimeout(() => take.out.disconnect(), GONE_MS);
    }
    const start = Math.max(this.restsUntil, context.currentTime + (take ? 2 : 0.4) * FADE_SECONDS);
    this.take = piece && this.#begin(piece, start);
  }

  /** Break off for a win. Returns how many seconds that takes. */
  flourish() {
    this.play(null);
    const take = this.#begin(FLOURISH, this.context.currentTime + 0.02);
    take.out.gain.value = LEVEL.flourish;
    while (take.quaver < take.bars.length * BAR) this.#advance(take);
    this.restsUntil = take.time + 1;
    return take.time - this.context.currentTime;
  }

  /** Drop under a voice, or come back. @param {boolean} isDucked */
  duck(isDucked) {
    const [level, seconds] = isDucked ? [LEVEL.ducked, 0.05] : [LEVEL.full, 0.5];
    this.mix.gain.setTargetAtTime(level, this.context.currentTime, seconds);
  }

  /**
   * @param {number} until On the context's clock, as the deadline is.
   * @param {Deadline | null} [deadline]
   */
  schedule(until, deadline) {
    const { take } = this;
    if (!take) return;
    // After a stall, go on from now rather than play all that was missed at once.
    take.time = Math.max(take.time, this.context.currentTime);
    while (take.time < until) {
      if (deadline) pulse(take, deadline);
      this.#advance(take);
    }
  }

  /** @type {(piece: Piece, time: number) => Take} */
  #begin(piece, time) {
    const out = new GainNode(this.context);
    out.connect(this.mix);
    return { piece, bars: barsOf(piece), out, quaver: this.places.get(piece) ?? 0, time };
  }

  /** @param {Take} take */
  #advance(take) {
    const { piece, bars, out, quaver, time } = take;
    const seconds = 30 / piece.tempo;
    const bar = bars[Math.floor(quaver / BAR) % bars.length];
    const { notes, drums } = soundsAt(bar, quaver % BAR, piece.key);
    const start = time + (quaver % 2) * piece.swing * seconds;
    for (const note of notes) playNote(out, note, start, note.quavers * seconds);
    for (const drum of drums) strike(out, DRUMS[drum], start);
    take.quaver += 1;
    take.time += seconds;
  }
}

/**
 * A heartbeat in time with the music: twice a bar, then on every beat, and at last on every quaver.
 * @param {Take} take
 * @param {Deadline} deadline
 */
function pulse({ piece, out, quaver, time }, { ends, seconds }) {
  const left = ends - time;
  const haste = left < Math.min(5, seconds / 4) ? 2 : left < Math.min(15, seconds / 2) ? 1 : 0;
  // Brisk turns come and go too fast for a steady one.
  const isQuiet = piece === PIECES.play && haste < 2;
  if (left <= 0 || isQuiet || quaver % (4 >> haste)) return;
  const gain = 0.2 + 0.08 * haste;
  strike(out, { wave: "sine", notes: [[160, 0, 0.16, 60]], gain }, time);
  // A small speaker has no bass, so a knock goes with it.
  strike(
    out,
    { wave: "triangle", notes: [[700 + 250 * haste, 0, 0.05, 500]], gain: gain / 2 },
    time,
  );
}
