// The results as a picture to keep: every round, every team and every member.

import { language, ordinal, savePicture, t } from "../../../web/kit.js";
import { CLOTH, design, POLE, teamName } from "./banners.js";
import { contestTitle } from "./offers.js";
import { ranked, tiebreakPlace } from "./scoreboard.js";
import { championsLine } from "./speech.js";

/** @import { Team } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MARGIN = 48;
const NAMES_WIDTH = 560;
const COLUMN = 84;
const HEAD = 390;
const ROW = 100;
const GAP = 14;
const LINE = 26;
const KEY_LINE = 38;
const SKYLINE = 170;
const SKY = { "--droo-night": 0, "--droo-dusk": 0.55, "--droo-rose": 0.85, "--droo-ember": 1 };
const RAYS = 16;
// Phones refuse to make a canvas of much more than this.
const MOST_PIXELS = 16e6;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

/** @param {DrooScene} scene */
export async function saveResults({ view, players }) {
  await document.fonts.load('20px "Droom Display"');
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { results } = view;
  const width = Math.max(1080, 2 * MARGIN + NAMES_WIDTH + COLUMN * (results.length + 1.5));
  const left = MARGIN + 150;
  const rows = ranked(view).map((number) => {
    const people = view.teams[number].seats.map((seat) => players[seat]);
    const names = people.filter(({ removed }) => !removed).map((one) => one.alias ?? one.name);
    const lines = wrap(pen, names, 20, width - left - 2 * MARGIN);
    return { number, lines, height: ROW + LINE * Math.max(0, lines.length - 1) };
  });
  // A game's name has no room above its column, so the columns are numbered, with a key below.
  const games = results.map(({ contest }, column) => `${column + 1}. ${contestTitle(contest)}`);
  const key = wrap(pen, games, 26, width - 2 * MARGIN);
  const foot = SKYLINE + KEY_LINE * key.length;
  const height = rows.reduce((sum, row) => sum + row.height + GAP, HEAD + foot);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);

  await drawDusk(pen, width, height);
  const champions = view.teams.filter((_, team) => view.scores[team].place === 1).slice(0, 5);
  champions.forEach((team, at) => {
    drawBanner(pen, team, width / 2 + 130 * (at - champions.length / 2) + 5, 36, 2.5);
  });
  const date = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  write(pen, championsLine(view), width / 2, 258, 54, "--accent", width - 2 * MARGIN);
  write(pen, `${t("droo.title")} · ${date}`, width / 2, 302, 26, "--paper", width);

  const totals = width - MARGIN - 0.85 * COLUMN;
  /** @param {number} column */
  const middleOf = (column) => totals - COLUMN * (results.length - column + 0.2);
  results.forEach((_, column) => {
    write(pen, String(column + 1), middleOf(column), HEAD - 16, 24, "--paper");
  });
  write(pen, t("droo.total"), totals, HEAD - 16, 24, "--paper", 1.4 * COLUMN);

  let top = HEAD;
  for (const { number, lines, height: rowHeight } of rows) {
    const { place, points } = view.scores[number];
    const team = view.teams[number];
    pen.fillStyle = token(place === 1 ? "--accent-bright" : "--paper");
    pen.beginPath();
    pen.roundRect(MARGIN, top, width - 2 * MARGIN, rowHeight, 20);
    pen.fill();
    write(pen, ordinal(place), MARGIN + 44, top + 58, 28, "--ink", 70);
    drawBanner(pen, team, MARGIN + 84, top + 14, 1.1);
    results.forEach((result, column) => {
      const isTiebreak = result.contest.picker === null;
      const cell = isTiebreak ? tiebreakPlace(result, number) : String(result.points[number]);
      if (result.places[number] === 1) drawMedal(pen, middleOf(column), top + 39);
      write(
        pen,
        cell,
        middleOf(column),
        top + (isTiebreak ? 47 : 50),
        isTiebreak ? 22 : 32,
        "--ink",
      );
    });
    write(pen, String(points), totals, top + 54, 44, "--ink");
    write(pen, teamName(team), left, top + 48, 36, "--ink", middleOf(-0.6) - left, "left");
    lines.forEach((line, index) => {
      write(pen, line, left, top + 82 + LINE * index, 20, "--ink-soft", width, "left");
    });
    top += rowHeight + GAP;
  }
  key.forEach((line, index) => {
    write(pen, line, width / 2, top + KEY_LINE * (index + 1), 26, "--paper", width - 2 * MARGIN);
  });
  await savePicture(canvas, "droo");
}

/**
 * The sky, with rays behind the champions and the stone circle at its foot.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 * @param {number} height
 */
async function drawDusk(pen, width, height) {
  const sky = pen.createLinearGradient(0, 0, 0, height);
  for (const [colour, stop] of Object.entries(SKY)) sky.addColorStop(stop, token(colour));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);

  const glow = pen.createRadialGradient(width / 2, 110, 0, width / 2, 110, 200);
  glow.addColorStop(0, "rgb(255 180 46 / 75%)");
  glow.addColorStop(1, "rgb(255 180 46 / 0%)");
  pen.fillStyle = glow;
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS;
    pen.moveTo(width / 2, 110);
    pen.arc(width / 2, 110, 200, angle - 0.09, angle + 0.09);
  }
  pen.fill();

  const stones = Object.assign(new Image(), { src: new URL("styles/stones.svg", import.meta.url) });
  // Offline, the picture is saved without them.
  if (
    !(await stones.decode().then(
      () => true,
      () => false,
    ))
  )
    return;
  const span = Math.max(width, stones.width);
  pen.drawImage(stones, (width - span) / 2, height - stones.height, span, stones.height);
}

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number) => void} */
function drawMedal(pen, x, y) {
  Object.assign(pen, { fillStyle: token("--accent"), strokeStyle: token("--ink"), lineWidth: 3 });
  pen.beginPath();
  pen.arc(x, y, 24, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/**
 * Text that is too wide is set smaller, never squeezed or cut.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} colour A CSS variable.
 * @param {CanvasTextAlign} [align]
 */
function write(pen, text, x, y, size, colour, mostWidth = COLUMN - 10, align = "center") {
  setSize(pen, size);
  setSize(pen, size * Math.min(1, mostWidth / pen.measureText(text).width));
  pen.fillStyle = token(colour);
  pen.textAlign = align;
  pen.fillText(text, x, y);
}

/** @type {(pen: CanvasRenderingContext2D, size: number) => void} */
function setSize(pen, size) {
  pen.font = `${size}px ${token("--font-display")}`;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} names
 * @param {number} size
 * @param {number} width
 */
function wrap(pen, names, size, width) {
  setSize(pen, size);
  /** @type {string[]} */
  const lines = [];
  for (const name of names.map((bare) => `\u2068${bare}\u2069`)) {
    const longer = `${lines.at(-1)}  ·  ${name}`;
    if (lines.length && pen.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(name);
  }
  return lines;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Team} team
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function drawBanner(pen, team, x, y, scale) {
  const { emblem, colour } = design(team.banner);
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  Object.assign(pen, { lineWidth: 2.5, lineJoin: "round", strokeStyle: token("--ink") });
  for (const [path, fill] of [
    [CLOTH, colour],
    [POLE, "--table-line"],
  ]) {
    pen.fillStyle = token(fill);
    pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
  }
  pen.fillStyle = token("--ink");
  pen.fill(new Path2D(emblem), "evenodd");
  pen.restore();
}
