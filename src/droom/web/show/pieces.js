// The music, written down.
//
// A bar is a word with a letter for each quaver: `C` to `B` are the octave from middle C, `c` to `b`
// the one above, `-` holds the note before and `.` rests. A section has one chord a bar, named by its
// root. Everything is on the white keys, and then moved by `key` semitones.
// In a figure, 1, 3, 5, 7, 8 and 9 are those steps above the chord's root, and `x` is the whole chord.

/** @import { Mood } from "../screen.d.ts" */
/** @import { DrumName, InstrumentName } from "./instruments.js" */

/**
 * @typedef {object} Piece
 * @property {number} tempo Crotchets a minute.
 * @property {number} key
 * @property {number} swing How late every second quaver comes, in quavers.
 * @property {Record<string, [chords: string, tune: string]>} sections
 * @property {Record<string, Backing>} backings
 * @property {[section: string, backing: string, lead?: InstrumentName][]} form In playing order.
 */
/**
 * @typedef {object} Backing What plays under the tune, in every bar.
 * @property {[instrument: InstrumentName, octave: number, figure: string][]} figures
 * @property {Partial<Record<DrumName, string>>} [drums]
 */

/** @type {Record<Mood, Piece>} */
// biome-ignore format: a score reads best in columns
export const PIECES = {
  calm: {
    tempo: 84, key: 0, swing: 0.18,
    sections: {
      ask:    ["CAFGCEFG", "E-G-c--B A-c-e--- c-d-c-A- G-----.. E-G-c--d e-d-B-G- A-c-A-F- G-A-B-d-"],
      answer: ["CAFGFGCC", "E-G-c--B A-c-e--- f-e-c-A- B---G-.. A-c-f--e d-B-G-B- c------- ........"],
      lift:   ["FGEADGCC", "a--gf-c- d--cB-G- g--fe-B- c--BA-E- F-A-d-f- d-e-d-B- c---e--- ....G-F-"],
      hush:   ["AEFCDAFG", "e---c--- B---G--- A--cf--- e------- f---d--- e---c--- A--Bc--- d-----.."],
    },
    backings: {
      bare:  { figures: [["bass", -2, "1---5---"], ["harp", -1, "1.5.8.5."]] },
      warm:  { figures: [["bass", -2, "1--55-1-"], ["harp", -1, "1358.53."], ["pad", -1, "x-------"]], drums: { shaker: "..x...xx" } },
      still: { figures: [["bass", -2, "1-------"], ["pad", -1, "x-------"], ["harp", -1, ".5.8.9.5"]] },
    },
    form: [
      ["ask", "bare", "bell"], ["answer", "warm", "bell"], ["lift", "warm", "flute"], ["hush", "still", "bell"],
      ["ask", "warm", "flute"], ["answer", "warm", "marimba"], ["lift", "bare"], ["hush", "still", "flute"],
      ["lift", "warm", "marimba"], ["answer", "bare", "flute"],
    ],
  },
  play: {
    tempo: 116, key: 0, swing: 0.28,
    sections: {
      ask:    ["CCFGCADG", "c.cGe.c. G.E.G-.. A.Acf.c. d.B.G-.. c.cGe.g. e.c.A-.c d.f.d.A. B.d.G-.."],
      answer: ["CCFGFGCC", "c.cGe.c. G.E.G-.. A.Acf.a. g.d.B-.. a.f.c.f. g.d.B.d. c.G.E.G. c-......"],
      skip:   ["FFCCDDGG", ".a.ac.f. a-g-f-.. .g.gc.e. g-f-e-.. .f.fA.d. f-e-d-.. B.d.g.f. d.B.G..."],
      sly:    ["AAEEFFGG", "A.c.e... e.dcA... G.B.e... e.dBG... A.c.f... f.ecA... B.d.g... g.fed.B."],
    },
    backings: {
      bounce: { figures: [["bass", -2, "1-..5-.."], ["harp", -1, "..x...x."]], drums: { kick: "x...x...", shaker: "..xx..xx" } },
      walk:   { figures: [["bass", -2, "1-3-5-3-"], ["harp", -1, "x..x..x."]], drums: { kick: "x...x...", brush: "..x...x.", shaker: ".x.x.x.x" } },
      tiptoe: { figures: [["bass", -2, "1-.15-.."], ["harp", -1, ".5.8.5.3"]], drums: { block: "..x...x." } },
    },
    form: [
      ["ask", "bounce", "marimba"], ["answer", "bounce", "marimba"], ["skip", "walk", "flute"], ["sly", "tiptoe"],
      ["ask", "walk", "bell"], ["answer", "walk", "flute"], ["sly", "tiptoe", "marimba"], ["ask", "bounce"],
      ["skip", "bounce", "marimba"], ["sly", "walk", "flute"], ["skip", "tiptoe"], ["answer", "walk", "bell"],
    ],
  },
  think: {
    tempo: 96, key: 0, swing: 0,
    sections: {
      wonder: ["DDGGDDCA", "A..d..f. f-e-d... B..d..g. f-d-.... A..d..f. a-g-f-.. e..c..G. A-......"],
      wander: ["FCGDFCGA", "c-f-a--- g-e-c--- d-B-G-B- A------- c-f-a--- g-e-g--- d--cB-G- A-----.."],
      doodle: ["DCDCFGAA", "f.f.d... e.e.c... f.f.a... g.e.c... A.c.f... B.d.g... e---c--- A-......"],
    },
    backings: {
      ticking: { figures: [["bass", -2, "1--.1-5-"], ["harp", -1, "1.5.8.5."]], drums: { shaker: ".x.x.x.x" } },
      rolling: { figures: [["bass", -2, "1---5---"], ["marimba", -1, "15815853"], ["pad", -1, "x-------"]] },
      pacing:  { figures: [["bass", -2, "1-.5-.1-"], ["harp", -1, "x..x..5."]], drums: { block: "...x...x" } },
    },
    form: [
      ["wonder", "ticking", "bell"], ["doodle", "pacing", "marimba"], ["wander", "rolling", "flute"], ["wonder", "pacing"],
      ["doodle", "ticking", "bell"], ["wonder", "rolling", "flute"], ["wander", "ticking", "bell"], ["doodle", "rolling"],
      ["wonder", "pacing", "marimba"], ["wander", "ticking", "flute"],
    ],
  },
  tense: {
    tempo: 104, key: -5, swing: 0,
    sections: {
      watch: ["AAFFAAEE", "e------- ....c-B- A------- ....A-c- e------- e-f-e-c- B------- ........"],
      creep: ["DDAAFFEE", "f--ed--- A------- e--dc--- A------- c---A-c- f--ec--- B---e--- B-----.."],
      dare:  ["AFDEAFEE", "A.A.c.A. A.A.f.e. d.d.f.d. e.e.B... a.a.e.c. f.f.c.A. B.B.e.g. e-......"],
    },
    backings: {
      low:   { figures: [["bass", -1, "1-.1-.1-"], ["pad", 0, "x-------"]] },
      drive: { figures: [["bass", -1, "1.1.1.15"], ["harp", 0, "15851585"]], drums: { shaker: "x.xxx.xx" } },
      drip:  { figures: [["bass", -1, "1-----5-"], ["marimba", 0, "8..5..3."], ["pad", 0, "x-------"]], drums: { block: ".......x" } },
    },
    form: [
      ["watch", "low", "bell"], ["creep", "drive", "flute"], ["dare", "low", "marimba"], ["watch", "drip"],
      ["creep", "drip", "bell"], ["dare", "drive", "bell"], ["watch", "drive", "flute"], ["creep", "low"],
      ["dare", "drip", "flute"], ["creep", "drive", "marimba"],
    ],
  },
  reveal: {
    tempo: 124, key: 0, swing: 0.1,
    sections: {
      curtain: ["GGCCGGFC", "G.Bd.g.. g.f.d-.. c.eg.e.. g.e.c-.. G.Bd.g.. b.a.g-.. a.f.c.f. e-g-e-.."],
      cheer:   ["CDGECFGG", "e-.eg-e- f-.fa-f- g-.dB-d- e-----.. e-.eg-e- a-.af-c- d.d.g.d. B-G-...."],
      count:   ["EEAACFGG", "B.e.g... g.e.B... c.e.a... a.e.c... e.g.e.c. f.a.f.c. d-B-d-g- g-......"],
    },
    backings: {
      strut: { figures: [["bass", -2, "1-.1-.5-"], ["harp", -1, ".x..x.x."]], drums: { kick: "x..x..x.", brush: "..x...x.", shaker: "xxxxxxxx" } },
      glide: { figures: [["bass", -2, "1-5-8-5-"], ["pad", -1, "x-------"], ["harp", -1, ".3.5.8.5"]], drums: { kick: "x...x...", shaker: ".x.x.x.x" } },
      vamp:  { figures: [["bass", -2, "1-..1-5."], ["marimba", -1, "..x..x.."]], drums: { block: "x..x..x." } },
    },
    form: [
      ["curtain", "strut", "horn"], ["cheer", "glide", "bell"], ["count", "vamp", "marimba"], ["curtain", "vamp"],
      ["cheer", "strut", "flute"], ["count", "glide"], ["curtain", "glide", "marimba"], ["count", "strut", "horn"],
      ["cheer", "vamp"], ["curtain", "strut", "bell"], ["count", "glide", "flute"], ["cheer", "strut", "marimba"],
    ],
  },
};

/** Played once, for a win. Its second bar lands as the curtain rises on the winner. @type {Piece} */
// biome-ignore format: a score reads best in columns
export const FLOURISH = {
  tempo: 218, key: 0, swing: 0,
  sections: { run: ["G", "G.GGB.d."], top: ["C", "e---c-e-"], home: ["C", "g-------"] },
  backings: {
    roll: { figures: [["bass", -2, "1-1-1-1-"], ["harp", -1, "13583589"]], drums: { brush: "xxxxxxxx" } },
    full: { figures: [["bass", -2, "1-------"], ["horn", -1, "x-------"], ["bell", 1, "1358...."]], drums: { kick: "x......." } },
  },
  form: [["run", "roll", "horn"], ["top", "full", "horn"], ["home", "full", "horn"]],
};
