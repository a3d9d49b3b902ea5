// What the music is played on. Each instrument is a few sine waves, which a television can afford.

/** @import { Sound } from "../kit/sound.js" */
/** @import { Note } from "./score.js" */

/** @typedef {keyof typeof INSTRUMENTS} InstrumentName */
/** @typedef {keyof typeof DRUMS} DrumName */
/**
 * @typedef {object} Instrument
 * @property {number} attack Seconds.
 * @property {number} release Seconds that it may ring on after its written length.
 * @property {[harmonics: number[], gain: number, fadeSeconds: number][]} layers Each fades at its own
 *   rate, which is what makes a note sound struck or blown.
 */

/** @satisfies {Record<string, Instrument>} */
// biome-ignore format: one instrument a line
const INSTRUMENTS = {
  bell:    { attack: 0.004, release: 1.0,  layers: [[[1], 0.18, 0.55], [[0, 0.8, 0, 1, 0, 0, 0.2], 0.07, 0.2]] },
  marimba: { attack: 0.004, release: 0.4,  layers: [[[1], 0.24, 0.2], [[0, 0, 0, 1, 0, 0, 0, 0, 0, 0.15], 0.06, 0.035]] },
  harp:    { attack: 0.005, release: 0.5,  layers: [[[1, 0.35], 0.15, 0.35], [[0, 0.6, 1, 0.5, 0.35, 0.2, 0.1], 0.06, 0.09]] },
  flute:   { attack: 0.05,  release: 0.25, layers: [[[1, 0.22, 0.12, 0.05], 0.13, 2.5]] },
  horn:    { attack: 0.03,  release: 0.25, layers: [[[1, 0.7, 0.5, 0.3, 0.18, 0.1, 0.05], 0.15, 1.6]] },
  pad:     { attack: 0.5,   release: 0.9,  layers: [[[1, 0.4, 0.12, 0.06], 0.065, 5]] },
  // Small speakers give only its harmonics, from which the ear makes up the note.
  bass:    { attack: 0.012, release: 0.14, layers: [[[1, 0.7, 0.35, 0.15, 0.06], 0.19, 0.8]] },
};

/** @satisfies {Record<string, Sound>} */
export const DRUMS = {
  kick: { wave: "sine", notes: [[150, 0, 0.14, 50]], gain: 0.2 },
  brush: { wave: "noise", notes: [[2200, 0, 0.13, 1400]], gain: 0.09 },
  shaker: { wave: "noise", notes: [[7000, 0, 0.07]], gain: 0.03 },
  block: { wave: "sine", notes: [[880, 0, 0.06, 780]], gain: 0.06 },
};

/** @type {WeakMap<BaseAudioContext, Map<number[], PeriodicWave>>} */
const waves = new WeakMap();

/**
 * @param {AudioNode} out
 * @param {Note} note
 * @param {number} start On the context's clock.
 * @param {number} seconds
 */
export function playNote(out, { instrument, hertz, force }, start, seconds) {
  const { context } = out;
  /** @type {Instrument} */
  const { attack, release, layers } = INSTRUMENTS[instrument];
  const end = start + Math.max(attack, seconds);
  for (const [harmonics, gain, fadeSeconds] of layers) {
    const periodicWave = waveOf(context, harmonics);
    const source = new OscillatorNode(context, { frequency: hertz, periodicWave });
    const envelope = new GainNode(context, { gain: 0 });
    const peak = gain * force;
    const silent = Math.min(end + release, start + attack + 7 * fadeSeconds);
    const damped = Math.min(end, silent - fadeSeconds / 100);
    const levelAt = (/** @type {number} */ time) =>
      peak * Math.exp((start + attack - time) / fadeSeconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(levelAt(damped), damped)
      .exponentialRampToValueAtTime(levelAt(silent) / 100, silent);
    source.connect(envelope).connect(out);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(silent);
  }
}

/** @type {(context: BaseAudioContext, harmonics: number[]) => PeriodicWave} */
function waveOf(context, harmonics) {
  const known = waves.get(context) ?? new Map();
  waves.set(context, known);
  if (!known.has(harmonics))
    known.set(harmonics, new PeriodicWave(context, { imag: [0, ...harmonics] }));
  return known.get(harmonics);
}
