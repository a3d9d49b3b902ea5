// Reading a piece: what sounds on each of its quavers.

/** @import { DrumName, InstrumentName } from "./instruments.js" */
/** @import { Piece } from "./pieces.js" */

/** @typedef {{ instrument: InstrumentName, hertz: number, quavers: number, force: number }} Note */

export const BAR = 8;
const LETTERS = "CDEFGABcdefgab";
const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const MIDDLE_C_HERTZ = 261.63;
const G = LETTERS.indexOf("G");
const FORCE = { tune: 1, figure: 0.6, chord: 0.38, offBeat: 0.8 };

/**
 * Every bar, in playing order.
 * @param {Piece} piece
 */
export function barsOf({ form, sections, backings }) {
  return form.flatMap(([section, backing, lead]) => {
    const [chords, tune] = sections[section];
    return tune.split(" ").map((bar, at) => ({
      root: LETTERS.indexOf(chords[at]),
      tune: bar,
      lead,
      ...backings[backing],
    }));
  });
}

/**
 * @param {ReturnType<typeof barsOf>[number]} bar
 * @param {number} quaver
 * @param {number} key
 * @returns {{ notes: Note[], drums: DrumName[] }}
 */
export function soundsAt({ root, tune, lead, figures, drums = {} }, quaver, key) {
  /** @type {(instrument: InstrumentName, step: number, line: string, force: number) => Note} */
  const note = (instrument, step, line, force) => ({
    instrument,
    hertz: MIDDLE_C_HERTZ * 2 ** ((semitones(step) + key) / 12),
    quavers: 1 + line.slice(quaver + 1).search(/[^-]|$/),
    force: force * (quaver % 2 ? FORCE.offBeat : 1),
  });
  const notes = figures.flatMap(([instrument, octave, figure]) => {
    const mark = figure[quaver];
    // Each note of a chord goes into the octave above a G, so that chords move by small steps.
    const chord = [0, 2, 4].map((up) => 7 * octave + G + ((root + up + 7 - G) % 7));
    if (mark === "x") return chord.map((step) => note(instrument, step, figure, FORCE.chord));
    const step = 7 * octave + root + Number(mark) - 1;
    return Number(mark) ? note(instrument, step, figure, FORCE.figure) : [];
  });
  const step = LETTERS.indexOf(tune[quaver]);
  if (lead && step >= 0) notes.push(note(lead, step, tune, FORCE.tune));
  const struck = Object.entries(drums).filter(([, line]) => line[quaver] === "x");
  return { notes, drums: struck.map(([name]) => /** @type {DrumName} */ (name)) };
}

/** @param {number} step White keys above middle C. */
function semitones(step) {
  const octave = Math.floor(step / 7);
  return 12 * octave + WHITE_KEYS[step - 7 * octave];
}
