// Sounds are synthesised, so there is nothing to download.

import { recall } from "./storage.js";

/** @typedef {[hertz: number, startSeconds: number, seconds: number, endHertz?: number]} Note */
/** @typedef {{ wave: OscillatorType | "noise", notes: Note[], gain?: number, buzzMs?: number[] }} Sound */

/** @type {(pitches: number[], gap: number, seconds: number) => Note[]} */
const run = (pitches, gap, seconds) => pitches.map((hertz, at) => [hertz, at * gap, seconds]);

const DRUMBEATS = Array.from({ length: 23 }, (_, beat) => 380 + 28 * beat);

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  tap: { wave: "sine", notes: [[520, 0, 0.06, 380]] },
  pop: { wave: "sine", notes: [[340, 0, 0.11, 900]] },
  tick: { wave: "square", notes: [[1050, 0, 0.035]], gain: 0.05, buzzMs: [15] },
  card: { wave: "noise", notes: [[2400, 0, 0.09, 900]] },
  deal: { wave: "noise", notes: run([2200, 2600, 2100, 2700, 2300, 2500], 0.07, 0.06) },
  whoosh: { wave: "noise", notes: [[350, 0, 0.4, 2800]] },
  roll: { wave: "noise", notes: run([700, 950, 600, 1100, 750, 900, 650], 0.1, 0.05), gain: 0.9 },
  drumroll: { wave: "noise", notes: run(DRUMBEATS, 0.05, 0.07), gain: 0.6 },
  thud: { wave: "sine", notes: [[170, 0, 0.18, 55]], gain: 0.5, buzzMs: [25] },
  turn: { wave: "sine", notes: run([659, 988], 0.11, 0.32), buzzMs: [60, 50, 60] },
  alert: { wave: "triangle", notes: run([880, 698, 880], 0.1, 0.14), buzzMs: [40, 40, 40] },
  good: { wave: "triangle", notes: run([523, 659, 784], 0.07, 0.22), buzzMs: [30] },
  bad: { wave: "triangle", notes: run([247, 185], 0.13, 0.24), buzzMs: [120] },
  win: {
    wave: "triangle",
    notes: [...run([392, 523, 659, 784, 659], 0.11, 0.2), [1047, 0.58, 0.8], [784, 0.58, 0.8]],
    buzzMs: [80, 50, 80, 50, 220],
  },
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

// Browsers allow sound only once the page has been touched, and differ on which event proves it.
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, wakeAudio);

export function wakeAudio() {
  if (window.AudioContext) audio ??= new AudioContext();
  // iOS refuses while a call has the speaker. The next tap tries again.
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/**
 * Play a sound, with its vibration if it has one, unless the player has turned those off.
 * @param {keyof typeof SOUNDS | Sound} which One of the kit's, or a game's own.
 */
export function play(which) {
  /** @type {Sound} */
  const sound = typeof which === "string" ? SOUNDS[which] : which;
  if (sound.buzzMs && !recall("still") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(sound.buzzMs);
  }
  if (recall("muted") || audio?.state !== "running") return;
  strike(audio.destination, sound, audio.currentTime);
}

/**
 * @param {AudioNode} out
 * @param {Sound} sound
 * @param {number} time On the context's clock.
 */
export function strike(out, { wave, notes, gain = 0.2 }, time) {
  const { context } = out;
  for (const [hertz, startSeconds, seconds, endHertz = hertz] of notes) {
    const start = time + startSeconds;
    const end = start + seconds;
    const source = wave === "noise" ? hiss(context) : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : /** @type {BiquadFilterNode} */ (
            source.connect(new BiquadFilterNode(context, { type: "bandpass" }))
          );
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + seconds / 10)
      .exponentialRampToValueAtTime(0.001, end);
    pitched.connect(envelope).connect(out);
    source.start(start);
    source.stop(end);
  }
}

/** @param {BaseAudioContext} context */
function hiss(context) {
  if (!noise) {
    noise = context.createBuffer(1, 8192, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}
