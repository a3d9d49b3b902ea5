// The night as one picture to post. It leaves out the room's code, which would let anyone in.

import { gameCover, gameTitle, games as installed } from "../kit/games.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/messages.js";
import { newPicture } from "../kit/picture.js";
import { nameLines, podiumSteps, winnersOf } from "./summary.js";

/** @import { Brush } from "../kit/picture.js" */
/** @import { GameResult, Score } from "../protocol.d.ts" */
/** @import { Summary } from "./summary.js" */

const WIDTH = 1080;
const MARGIN = 48;
const INSIDE = WIDTH - 2 * MARGIN;
const FLOOR = 930;
const FOOT = 170;
const MOST_ROWS = 102;
const MOST_GAMES = 12;
const LETTERS_ON_A_STEP = 13;
const ICON_GRID = 24;
const GAME = { width: 228, height: 171, across: 250, down: 262, mostInRow: 4 };
const HUES = ["red", "accent", "green", "blue", "purple", "pink", "teal"];
const MEDALS = ["accent", "silver-medal", "bronze-medal"];

/** @param {Summary} night */
export async function paintNight({ title, when, facts, table, games }) {
  const steps = podiumSteps(table);
  const named = steps.filter((people) => nameLines(people).at(-1) === people.at(-1)?.name).flat();
  const rest = table.filter((score) => !named.includes(score));
  const shown = games.filter(({ struck }) => !struck).slice(-MOST_GAMES);
  const [brush, ...covers] = await Promise.all([newPicture(), ...shown.map(loadCover)]);
  const list = layOutList(rest);
  const gamesTop = FLOOR + list.height + 56;
  const gameRows = Math.ceil(shown.length / GAME.mostInRow);
  const inFullRow = Math.ceil(shown.length / gameRows);
  const height = gamesTop + gameRows * GAME.down + FOOT - 30;
  const stepX = (/** @type {number} */ at) => WIDTH / 2 + (at - (steps.length - 1) / 2) * 312;

  brush.resize(WIDTH, height);
  paintRoom(brush, height, stepX(steps.length > 1 ? 1 : 0));
  const centred = { room: INSIDE, colour: "paper" };
  brush.write(title, WIDTH / 2, 184, { ...centred, size: 116, colour: "night" });
  brush.write(title, WIDTH / 2, 174, { ...centred, size: 116, colour: "accent" });
  brush.write(when, WIDTH / 2, 266, { ...centred, size: 40 });
  brush.write(facts, WIDTH / 2, 316, { ...centred, size: 30, colour: "text-soft" });
  for (const [at, people] of steps.entries()) {
    brush.at([stepX(at), FLOOR], () => paintStep(brush, people));
  }
  brush.at([MARGIN, FLOOR], () => paintList(brush, list, table[0]?.points || 1));
  for (const [at, game] of shown.entries()) {
    const row = Math.floor(at / inFullRow);
    const inRow = Math.min(inFullRow, shown.length - row * inFullRow);
    const x = WIDTH / 2 + ((at % inFullRow) - (inRow - 1) / 2) * GAME.across;
    const tilt = (at + row) % 2 ? 2 : -2;
    brush.at([x, gamesTop + row * GAME.down, tilt], () => paintGame(brush, game, covers[at]));
  }
  brush.at([WIDTH / 2, height - FOOT / 2], () => paintLogo(brush));
  return brush.canvas;
}

/** A game that is no longer installed, or whose cover does not load, goes without. */
async function loadCover(/** @type {GameResult} */ { game }) {
  const cover = installed.some(({ id }) => id === game) ? gameCover(game) : null;
  return cover?.decode().then(
    () => cover,
    () => undefined,
  );
}

/**
 * Lamplight with its rays behind the winner, confetti and bunting.
 * @type {(brush: Brush, height: number, winnerX: number) => void}
 */
function paintRoom(brush, height, winnerX) {
  const lamp = brush.context.createRadialGradient(winnerX, 580, 0, winnerX, 580, height);
  brush.wash(lamp, { "table-lit": 0, table: 0.6, night: 1 });
  brush.rays(winnerX, 580, 560);
  // Stepping by two irrational shares scatters evenly, and the same way each time.
  for (let piece = 1; piece < 40; piece++) {
    const spot = [((piece * 0.7549) % 1) * WIDTH, 350 + ((piece * 0.5698) % 1) ** 1.5 * 520];
    if (Math.abs(spot[0] - WIDTH / 2) < 480 && spot[1] > 470) continue;
    const hue = HUES[piece % HUES.length];
    brush.at([spot[0], spot[1], piece * 47], () => brush.box([-11, -6, 22, 12], 3, hue));
  }
  for (let flag = 0; flag < 14; flag++) {
    const swing = ((flag % 7) - 3) / 3.5;
    brush.at([((flag + 0.5) * WIDTH) / 14, 34 * (1 - swing ** 2) - 4, -14 * swing], () =>
      brush.shape("M-38 0H38L0 66z", HUES[flag % HUES.length], 5),
    );
  }
}

/** @type {(brush: Brush, people: Score[]) => void} The origin is the middle of its foot. */
function paintStep(brush, people) {
  const { place, points, wins } = people[0];
  const height = [250, 195, 160][place - 1];
  const faces = people.slice(0, 3);
  const size = (place === 1 ? 210 : 164) * [1, 0.74, 0.6][faces.length - 1];
  const lines = people.length > 1 ? nameLines(people) : inTwoLines(people[0].name);
  const lineHeight = lines.length > 1 ? 40 : 52;
  const y = -height - size / 2 + 6;
  for (const [at, person] of faces.entries()) {
    const x = (at - (faces.length - 1) / 2) * size * 0.72;
    brush.avatar(person, x, y, size);
    if (place === 1) paintCrown(brush, x + size * 0.08, y - size * 0.6, size * 0.52, 9);
  }
  brush.box([-150, -height, 300, height + 10], [28, 28, 0, 0], MEDALS[place - 1], 7);
  brush.disc(-126, -height + 4, 64, "paper-bright", 6);
  brush.write(String(place), -126, -height + 7, { size: 40 });
  const notes = place === 1 && wins ? 1 : 0;
  const top = -height / 2 - (lines.length * lineHeight + 44 + notes * 40) / 2 + 8;
  for (const [at, line] of lines.entries()) {
    brush.write(line, 0, top + (at + 0.5) * lineHeight, { size: lineHeight - 2, room: 268 });
  }
  const below = top + lines.length * lineHeight + 24;
  const [scored, won] = [t("night.points", { count: points }), t("night.wins", { count: wins })];
  // The lower steps have no line to spare.
  const isJoined = wins > 0 && !notes;
  const figures = { size: isJoined ? 28 : 34, room: 268 };
  brush.write(isJoined ? `${scored} · ${won}` : scored, 0, below, figures);
  if (notes) brush.write(won, 0, below + 42, { size: 28, room: 268 });
}

/** A long name breaks at the space nearest its middle. @param {string} name */
function inTwoLines(name) {
  const offCentre = (/** @type {number} */ at) => Math.abs(at - name.length / 2);
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((one, other) => offCentre(one) - offCentre(other));
  return at && name.length > LETTERS_ON_A_STEP ? [name.slice(0, at), name.slice(at + 1)] : [name];
}

/** @param {Score[]} scores */
function layOutList(scores) {
  const rows = scores.slice(0, MOST_ROWS);
  const others = scores.length - rows.length;
  const columns = rows.length > 30 ? 3 : rows.length > 6 ? 2 : 1;
  const inColumn = Math.ceil(rows.length / columns);
  const pitch = [82, 64, 50][columns - 1];
  const height = rows.length ? (inColumn + Math.sign(others)) * pitch + 36 : 30;
  return { rows, others, columns, inColumn, pitch, height };
}

/** @type {(brush: Brush, list: ReturnType<typeof layOutList>, most: number) => void} */
function paintList(brush, { rows, others, columns, inColumn, pitch, height }, most) {
  brush.box([0, 10, INSIDE, height], 34, "rgb(0 0 0 / 40%)");
  brush.box([0, 0, INSIDE, height], 34, "paper", 7);
  const width = (INSIDE - 28) / columns - 12;
  for (const [at, score] of rows.entries()) {
    const x = 20 + Math.floor(at / inColumn) * (width + 12);
    const y = 18 + ((at % inColumn) + 0.5) * pitch;
    brush.at([x, y], () => paintRow(brush, score, width, pitch - 8, score.points / most));
  }
  const more = others ? t("night.others", { count: others }) : "";
  brush.write(more, INSIDE / 2, height - 40, { size: 26, colour: "ink-soft" });
}

/** @type {(brush: Brush, score: Score, width: number, unit: number, share: number) => void} */
function paintRow(brush, score, width, unit, share) {
  const size = unit * 0.54;
  const bar = score.place === 1 ? "accent-bright" : "paper-shade";
  brush.box([0, -unit / 2, width, unit], unit * 0.3, "paper-bright");
  brush.box([0, -unit / 2, width * share, unit], unit * 0.3, bar);
  brush.write(String(score.place), unit * 0.45, 2, { size: size * 0.85, room: unit * 0.7 });
  brush.avatar(score, unit * 1.3, 0, unit * 0.76);
  const crowns = Math.min(3, score.wins);
  const room = width - unit * 2.95 - crowns * size;
  const end = unit * 1.9 + brush.write(score.name, unit * 1.85, 2, { size, align: "left", room });
  for (let at = 0; at < crowns; at++)
    paintCrown(brush, end + (at + 0.6) * size * 0.9, 0, size * 0.85);
  const figure = { size: size * 1.1, room: unit * 0.8 };
  brush.write(String(score.points), width - unit * 0.2, 2, { ...figure, align: "right" });
}

/** @type {(brush: Brush, game: GameResult, cover?: HTMLImageElement) => void} */
function paintGame(brush, game, cover) {
  const { context } = brush;
  const { width, height } = GAME;
  const left = -width / 2;
  const { winners, names } = winnersOf(game);
  brush.box([left, 8, width, height + 62], 22, "rgb(0 0 0 / 40%)");
  const card = brush.box([left, 0, width, height + 62], 22, "paper");
  brush.at([0, 0], () => {
    context.clip(card);
    if (cover) context.drawImage(cover, left, 0, width, height - 20);
  });
  brush.shape(card, null, 6);
  brush.box([left, height - 22, width, 2], 0, "ink", 3);
  brush.write(gameTitle(game.game), 0, height + 4, { size: 30, room: width - 24 });
  const used = brush.write(names, 14, height + 38, { size: 23, room: width - 56 });
  if (winners.length) paintCrown(brush, -used / 2 - 2, height + 36, 26);
  for (const [at, winner] of [...winners.slice(0, 3).entries()].reverse()) {
    brush.avatar(winner, width / 2 - 34 - at * 40, height - 50, 60);
  }
}

/** @type {(brush: Brush, x: number, y: number, size: number, degrees?: number) => void} */
function paintCrown(brush, x, y, size, degrees) {
  const path = icon("crown").firstElementChild?.getAttribute("d") ?? "";
  brush.at([x, y, degrees, size / ICON_GRID], () => {
    brush.context.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    brush.shape(path, "accent", size > 60 ? 1.4 : 2);
  });
}

/** @param {Brush} brush */
function paintLogo(brush) {
  for (const [at, letter] of [..."DROOM"].entries()) {
    brush.at([(at - 2) * 54, (at - 2) ** 2 * 2, (at - 2) * 4.5], () => {
      brush.box([-29, -38, 58, 76], 12, HUES[at], 5);
      if (letter !== "O") return brush.write(letter, 0, 3, { size: 50 });
      brush.disc(0, 0, 33, "paper-bright", 7);
      brush.disc(2.5, 4, 13, "ink");
    });
  }
}
