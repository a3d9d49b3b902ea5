// The results as a picture to keep: every round, every team and every member.

import { language, ordinal, savePicture, t } from "../../../web/kit.js";
import { CLOTH, design, POLE, teamName } from "./banners.js";
import { titleOf } from "./offers.js";
import { ranked } from "./scoreboard.js";
import { championsLine } from "./speech.js";

/** @import { Team } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MARGIN = 48;
const NAMES_WIDTH = 520;
const COLUMN = 110;
const HEAD = 400;
const ROW = 100;
const LINE = 26;
const SKY = ["#171334", "#3b2560", "#8a3f6b"];
// Phones refuse to make a canvas of much more than this.
const MOST_PIXELS = 16e6;

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

/** @param {DrooScene} scene */
export async function saveResults({ view, players }) {
  await document.fonts.load('20px "Droom Display"');
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const width = Math.max(1080, 2 * MARGIN + NAMES_WIDTH + COLUMN * (view.results.length + 1));
  const left = MARGIN + 150;
  const rows = ranked(view).map((number) => {
    const names = view.teams[number].seats.map((seat) => players[seat].name);
    const lines = wrap(pen, names, width - left - 2 * MARGIN);
    return { number, lines, height: ROW + LINE * (lines.length - 1) };
  });
  const height = rows.reduce((sum, row) => sum + row.height + 14, HEAD + MARGIN);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);

  const sky = pen.createLinearGradient(0, 0, 0, height);
  SKY.forEach((colour, stop) => {
    sky.addColorStop(stop / (SKY.length - 1), colour);
  });
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  drawBanner(pen, view.teams[rows[0].number], width / 2 - 60, 36, 2.5);
  const date = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  write(pen, championsLine(view), width / 2, 258, 54, "--accent", width - 2 * MARGIN);
  write(pen, `${t("droo.title")} · ${date}`, width / 2, 302, 26, "--paper", width);

  /** @param {number} column */
  const middleOf = (column) => width - MARGIN - COLUMN * (view.results.length - column + 0.6);
  const games = view.results.map(({ contest }) => titleOf(contest.offer));
  [...games, t("droo.total")].forEach((title, column) => {
    const [first, ...rest] = title.split(" ");
    write(pen, first, middleOf(column), HEAD - (rest.length ? 38 : 16), 20, "--paper");
    write(pen, rest.join(" "), middleOf(column), HEAD - 16, 20, "--paper");
  });

  let top = HEAD;
  for (const { number, lines, height: rowHeight } of rows) {
    const { place, points } = view.scores[number];
    pen.fillStyle = token(place === 1 ? "--accent-bright" : "--paper");
    pen.beginPath();
    pen.roundRect(MARGIN, top, width - 2 * MARGIN, rowHeight, 20);
    pen.fill();
    write(pen, ordinal(place), MARGIN + 44, top + 58, 28, "--ink", 70);
    drawBanner(pen, view.teams[number], MARGIN + 84, top + 14, 1.1);
    view.results.forEach(({ contest, places, points: made }, column) => {
      const tiebreak = contest.picker === null;
      const cell = tiebreak
        ? places[number]
          ? ordinal(places[number])
          : ""
        : String(made[number]);
      write(pen, cell, middleOf(column), top + 50, tiebreak ? 24 : 32, "--ink-soft");
    });
    write(pen, String(points), middleOf(view.results.length), top + 54, 44, "--ink");
    write(
      pen,
      teamName(view.teams[number]),
      left,
      top + 48,
      36,
      "--ink",
      NAMES_WIDTH - 170,
      "left",
    );
    lines.forEach((line, index) => {
      write(pen, line, left, top + 82 + LINE * index, 20, "--ink-soft", width, "left");
    });
    top += rowHeight + 14;
  }
  await savePicture(canvas, "droo");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} colour A CSS variable.
 * @param {CanvasTextAlign} [align]
 */
function write(pen, text, x, y, size, colour, mostWidth = COLUMN - 10, align = "center") {
  pen.font = `${size}px ${token("--font-display")}`;
  pen.fillStyle = token(colour);
  pen.textAlign = align;
  pen.fillText(text, x, y, mostWidth);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} names
 * @param {number} width
 */
function wrap(pen, names, width) {
  pen.font = `20px ${token("--font-display")}`;
  /** @type {string[]} */
  const lines = [];
  for (const name of names.map((bare) => `\u2068${bare}\u2069`)) {
    const longer = `${lines.at(-1)} · ${name}`;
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
