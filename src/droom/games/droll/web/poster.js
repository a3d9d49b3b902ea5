// The gallery as one picture to keep.

import { h, t } from "../../../web/kit.js";
import { FACE_SIZE, PEN_WIDTH, pathOf } from "./face.js";
import { colourName } from "./marks.js";
import { colour, displayFont, paintBadge, shorten } from "./paint.js";
import { paintPortrait } from "./table/portrait.js";

/** @import { Brush } from "./paint.js" */
/** @import { Exhibit, Face, Scene } from "./types.d.ts" */

// Six seats and eight turns must stay under the 16 million pixels that iOS allows a canvas.
const CARD_WIDTH = 460;
const GAP = 28;
const PAD = 22;
const HEAD = 190;
const TILE = 128;
const FACES_TOP = 124;
const GUESSES_TOP = FACES_TOP + 2 * (TILE + 16) + 16;
const GUESS_HEIGHT = 34;

/**
 * @param {readonly Exhibit[]} exhibits
 * @param {Scene} scene
 */
export function paintPoster(exhibits, { players, view }) {
  const columns = players.length;
  const cardHeight = GUESSES_TOP + Math.ceil((columns - 1) / 2) * GUESS_HEIGHT;
  const width = GAP + columns * (CARD_WIDTH + GAP);
  const height = HEAD + view.turn * (cardHeight + GAP);
  const canvas = h("canvas", { width, height });
  const brush = /** @type {Brush} */ (canvas.getContext("2d"));
  const glow = brush.createRadialGradient(width / 2, 0, 0, width / 2, 0, Math.max(width, height));
  glow.addColorStop(0, colour("table-lit"));
  glow.addColorStop(1, colour("night"));
  brush.fillStyle = glow;
  brush.fillRect(0, 0, width, height);
  brush.textBaseline = "middle";
  brush.lineJoin = brush.lineCap = "round";

  write(brush, t("droll.title"), [GAP, 64], 72, "accent", width);
  for (const [seat, { name }] of players.entries()) {
    const left = GAP + seat * (CARD_WIDTH + GAP);
    const points = t("droll.points", { count: view.scores[seat] });
    const won = view.scores[seat] === Math.max(...view.scores);
    paintBadge(brush, seat, left + 26, HEAD - 42, 24);
    const used = write(brush, name, [left + 62, HEAD - 40], 34, "paper", 230);
    write(brush, points, [left + 78 + used, HEAD - 38], 26, won ? "accent" : "paper-shade", 150);
  }
  for (const exhibit of exhibits) {
    brush.save();
    const top = HEAD + (exhibit.turn - 1) * (cardHeight + GAP);
    brush.translate(GAP + exhibit.owner * (CARD_WIDTH + GAP), top);
    paintCard(brush, exhibit, cardHeight);
    brush.restore();
  }
  return canvas;
}

/** @type {(brush: Brush, exhibit: Exhibit, height: number) => void} */
function paintCard(brush, { owner, theme, faces, answers, fouled }, height) {
  panel(brush, [0, 0, CARD_WIDTH, height], 26, "paper", "ink");
  paintPortrait(brush, { seat: owner, faces }, [CARD_WIDTH - 68, 62], 31);
  const size = theme.length > 14 ? 28 : 42;
  write(brush, theme, [PAD, fouled ? 50 : 64], size, "ink", CARD_WIDTH - 150);
  if (fouled) write(brush, t("droll.foul.stamp"), [PAD, 92], 24, "ink-soft", 300);
  for (const [at, face] of faces.entries()) {
    const [left, top] = [
      PAD + (at % 3) * (TILE + 16),
      FACES_TOP + Math.floor(at / 3) * (TILE + 16),
    ];
    panel(brush, [left, top, TILE, TILE], 18, "paper-bright", colourName(owner));
    paintFace(brush, face, left + 6, top + 6, TILE - 12);
  }
  const columnWidth = CARD_WIDTH / 2 - PAD;
  for (const [at, { guesser, text, right }] of answers.entries()) {
    const [left, y] = [
      PAD + (at % 2) * columnWidth,
      GUESSES_TOP + Math.floor(at / 2) * GUESS_HEIGHT,
    ];
    paintBadge(brush, guesser, left + 13, y, 13);
    const tone = right ? "ink" : "ink-soft";
    const used = write(brush, text, [left + 33, y + 1], 20, tone, columnWidth - 66);
    if (right) write(brush, "+1", [left + 39 + used, y + 1], 20, "ink", 40);
  }
}

/** @type {(brush: Brush, box: [number, number, number, number], radius: number, fill: string, edge: string) => void} */
function panel(brush, box, radius, fill, edge) {
  brush.beginPath();
  brush.roundRect(...box, radius);
  brush.fillStyle = colour(fill);
  brush.fill();
  brush.lineWidth = 5;
  brush.strokeStyle = colour(edge);
  brush.stroke();
}

/** @type {(brush: Brush, face: Face, left: number, top: number, size: number) => void} */
function paintFace(brush, face, left, top, size) {
  brush.save();
  brush.translate(left, top);
  brush.scale(size / FACE_SIZE, size / FACE_SIZE);
  brush.lineWidth = PEN_WIDTH;
  brush.strokeStyle = colour("ink");
  brush.stroke(new Path2D(pathOf(face)));
  brush.restore();
}

/**
 * Write one line, and return its width.
 * @type {(brush: Brush, text: string, at: [number, number], px: number, token: string, room: number) => number}
 */
function write(brush, text, at, px, token, room) {
  brush.font = displayFont(px);
  brush.fillStyle = colour(token);
  const fitted = shorten(brush, text, room);
  brush.fillText(fitted, ...at);
  return brush.measureText(fitted).width;
}
