// The gallery as one picture to keep.

import { h, t } from "../../../web/kit.js";
import { FACE_SIZE, PEN_WIDTH, pathOf } from "./face.js";
import { bestFirst } from "./groups.js";
import { colourName, isBig, MARKS } from "./marks.js";
import { colour, displayFont, paintBadge, wrap } from "./paint.js";
import { leaders, placeOf } from "./scores.js";
import { paintPortrait } from "./table/portrait.js";

/** @import { Brush } from "./paint.js" */
/** @import { Exhibit, Face, Scene } from "./types.d.ts" */

export const MOST_GUESSES = 6;
/** What iOS allows a canvas. A larger picture is scaled down to it. */
const MOST_PIXELS = 16e6;
const CARD_WIDTH = 460;
const GAP = 28;
const PAD = 22;
const HEAD = 220;
const TILE = 128;
const LEADERS = 4;

/**
 * @param {readonly Exhibit[]} exhibits
 * @param {Scene} scene
 */
export function paintPoster(exhibits, scene) {
  const seats = scene.view.scores.length;
  const columns = isBig(scene)
    ? Math.max(MARKS, Math.ceil(Math.sqrt(1.5 * exhibits.length)))
    : seats;
  const canvas = h("canvas", { width: 1, height: 1 });
  const brush = /** @type {Brush} */ (canvas.getContext("2d"));
  const rows = Array.from({ length: Math.ceil(exhibits.length / columns) }, (_, row) => {
    const cards = exhibits.slice(row * columns, (row + 1) * columns);
    // Painted once off the edge, to learn how much room their words take.
    return { cards, height: Math.max(...cards.map((card) => paintContents(brush, card, scene))) };
  });
  const width = GAP + columns * (CARD_WIDTH + GAP);
  const height = rows.reduce((sum, row) => sum + row.height + GAP, HEAD);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  [canvas.width, canvas.height] = [width * scale, height * scale];
  brush.scale(scale, scale);
  const glow = brush.createRadialGradient(width / 2, 0, 0, width / 2, 0, Math.max(width, height));
  glow.addColorStop(0, colour("table-lit"));
  glow.addColorStop(1, colour("night"));
  brush.fillStyle = glow;
  brush.fillRect(0, 0, width, height);
  brush.lineJoin = brush.lineCap = "round";

  paintHead(brush, scene, columns);
  brush.translate(GAP, HEAD);
  for (const row of rows) {
    brush.save();
    for (const card of row.cards) {
      panel(brush, [0, 0, CARD_WIDTH, row.height], 26, "paper", "ink");
      paintContents(brush, card, scene);
      brush.translate(CARD_WIDTH + GAP, 0);
    }
    brush.restore();
    brush.translate(0, row.height + GAP);
  }
  return canvas;
}

/**
 * At a small table each player heads the column of their dice. A crowd's leaders head no column,
 * so they stand on a plaque beside the title.
 * @type {(brush: Brush, scene: Scene, columns: number) => void}
 */
function paintHead(brush, scene, columns) {
  const { players, view } = scene;
  const pitch = CARD_WIDTH + GAP;
  /** @type {(seat: number, at: [number, number], px: number, room: number) => void} */
  const paintPlayer = (seat, [left, top], px, room) => {
    const points = t("droll.points", { count: view.scores[seat] });
    const tone = view.scores[seat] === Math.max(...view.scores) ? "accent" : "paper-shade";
    brush.font = displayFont(px);
    brush.fillStyle = colour("paper");
    brush.fillText(players[seat].name, left, top, room);
    write(
      brush,
      `${placeOf(view.scores, seat)} · ${points}`,
      [left, top + 0.6 * px],
      0.76 * px,
      tone,
      room,
    );
  };
  if (isBig(scene)) {
    write(brush, t("droll.title"), [GAP, 30], 130, "accent", CARD_WIDTH);
    const width = (columns - 1) * pitch - GAP;
    const share = (width - 2 * GAP) / LEADERS;
    panel(brush, [GAP + pitch, GAP, width, HEAD - 2 * GAP], 40, "night", "accent");
    for (const [at, seat] of leaders({ ...scene, seat: null }, view.scores, LEADERS).entries())
      paintPlayer(seat, [3 * GAP + pitch + at * share, 84], 56, share - 2 * GAP);
    return;
  }
  write(brush, t("droll.title"), [GAP, 24], 72, "accent", CARD_WIDTH);
  for (const [at, seat] of [...view.scores.keys()].filter((s) => !players[s].removed).entries()) {
    paintBadge(brush, seat, GAP + at * pitch + 26, HEAD - 58, 24);
    paintPlayer(seat, [GAP + at * pitch + 62, HEAD - 74], 34, CARD_WIDTH - 62);
  }
}

/**
 * Everything on a die's card. Returns the height that it needs.
 * @type {(brush: Brush, exhibit: Exhibit, scene: Scene) => number}
 */
function paintContents(brush, exhibit, scene) {
  const { owner, theme, faces, answers, fouled } = exhibit;
  const mark = exhibit.colour ?? owner;
  const [beside, across] = [CARD_WIDTH - 150, CARD_WIDTH - 2 * PAD];
  paintPortrait(brush, { mark, faces }, [CARD_WIDTH - 68, 62], 31);
  const artist = scene.players[owner].name + (fouled ? ` · ${t("droll.foul.stamp")}` : "");
  let y = write(brush, theme, [PAD, PAD], theme.length > 14 ? 28 : 42, "ink", beside);
  y = Math.max(124, write(brush, artist, [PAD, y], 22, "ink-soft", beside) + 14);
  for (const [at, face] of faces.entries()) {
    const [left, top] = [PAD + (at % 3) * (TILE + 16), y + Math.floor(at / 3) * (TILE + 16)];
    panel(brush, [left, top, TILE, TILE], 18, "paper-bright", colourName(mark));
    paintFace(brush, face, left + 6, top + 6, TILE - 12);
  }
  y += 2 * (TILE + 16);
  const groups = bestFirst(scene, answers);
  for (const { guessers, text, right } of groups.slice(0, MOST_GUESSES)) {
    const tone = right ? "ink" : "ink-soft";
    if (isBig(scene) || guessers.length > 1)
      write(brush, `${guessers.length}×`, [PAD, y], 20, tone, 60);
    else paintBadge(brush, guessers[0], PAD + 13, y + 12, 12);
    if (right) write(brush, `+${guessers.length}`, [CARD_WIDTH - PAD - 34, y], 20, tone, 60);
    y = write(brush, text, [PAD + 44, y], 20, tone, across - 80) + 4;
  }
  const count = groups.length - MOST_GUESSES;
  if (count > 0)
    y = write(brush, t("droll.gallery.more", { count }), [PAD + 44, y], 20, "ink-soft", across);
  return y + PAD - 4;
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
 * Write a text whole, on as many lines as it needs, and return where its foot is.
 * @type {(brush: Brush, text: string, at: [number, number], px: number, token: string, room: number) => number}
 */
function write(brush, text, [left, top], px, token, room) {
  brush.font = displayFont(px);
  brush.fillStyle = colour(token);
  brush.textBaseline = "middle";
  const lines = wrap(brush, text, room);
  for (const [at, line] of lines.entries()) brush.fillText(line, left, top + (at + 0.5) * 1.2 * px);
  return top + lines.length * 1.2 * px;
}
