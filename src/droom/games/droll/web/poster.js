// The gallery as one picture to keep.

import { newPicture, t } from "../../../web/kit.js";
import { FACE_SIZE, PEN_WIDTH, pathOf } from "./face.js";
import { bestFirst } from "./groups.js";
import { colourName, isBig, MARKS } from "./marks.js";
import { paintBadge } from "./paint.js";
import { leaders, placeOf } from "./scores.js";
import { paintPortrait } from "./table/portrait.js";

/** @import { Brush } from "../../../web/kit.js" */
/** @import { Exhibit, Scene } from "./types.d.ts" */

export const MOST_GUESSES = 6;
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
export async function paintPoster(exhibits, scene) {
  const seats = scene.view.scores.length;
  const columns = isBig(scene)
    ? Math.max(MARKS, Math.ceil(Math.sqrt(1.5 * exhibits.length)))
    : seats;
  const brush = await newPicture();
  const rows = Array.from({ length: Math.ceil(exhibits.length / columns) }, (_, row) => {
    const cards = exhibits.slice(row * columns, (row + 1) * columns);
    // Painted once off the edge, to learn how much room their words take.
    return { cards, height: Math.max(...cards.map((card) => paintContents(brush, card, scene))) };
  });
  const width = GAP + columns * (CARD_WIDTH + GAP);
  const height = rows.reduce((sum, row) => sum + row.height + GAP, HEAD);
  brush.resize(width, height);
  const [middle, reach] = [width / 2, Math.max(width, height)];
  const glow = brush.context.createRadialGradient(middle, 0, 0, middle, 0, reach);
  brush.wash(glow, { "table-lit": 0, night: 1 });
  paintHead(brush, scene, columns);
  let top = HEAD;
  for (const row of rows) {
    for (const [at, card] of row.cards.entries()) {
      brush.at([GAP + at * (CARD_WIDTH + GAP), top], () => {
        brush.box([0, 0, CARD_WIDTH, row.height], 26, "paper", 5);
        paintContents(brush, card, scene);
      });
    }
    top += row.height + GAP;
  }
  return brush.canvas;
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
    const line = `${placeOf(view.scores, seat)} · ${points}`;
    brush.write(players[seat].name, left, top, { size: px, room, colour: "paper", align: "left" });
    brush.write(line, left, top + 1.05 * px, {
      size: 0.76 * px,
      room,
      colour: tone,
      align: "left",
    });
  };
  if (isBig(scene)) {
    brush.paragraph(t("droll.title"), GAP, 30, { size: 130, colour: "accent" });
    const width = (columns - 1) * pitch - GAP;
    const share = (width - 2 * GAP) / LEADERS;
    brush.box([GAP + pitch, GAP, width, HEAD - 2 * GAP], 40, "night", 5, "accent");
    for (const [at, seat] of leaders({ ...scene, seat: null }, view.scores, LEADERS).entries())
      paintPlayer(seat, [3 * GAP + pitch + at * share, 84], 56, share - 2 * GAP);
    return;
  }
  brush.paragraph(t("droll.title"), GAP, 24, { size: 72, colour: "accent" });
  for (const [at, seat] of [...view.scores.keys()].filter((s) => !players[s].removed).entries()) {
    paintBadge(brush.context, seat, GAP + at * pitch + 26, HEAD - 58, 24);
    paintPlayer(seat, [GAP + at * pitch + 62, HEAD - 74], 34, CARD_WIDTH - 62);
  }
}

/**
 * Everything on a die's card. Returns the height that it needs.
 * @type {(brush: Brush, exhibit: Exhibit, scene: Scene) => number}
 */
function paintContents(brush, exhibit, scene) {
  const { owner, colour: mark, theme, faces, fouled } = exhibit;
  const [beside, across] = [CARD_WIDTH - 150, CARD_WIDTH - 2 * PAD];
  paintPortrait(brush.context, { mark, faces }, [CARD_WIDTH - 68, 62], 31);
  const artist = scene.players[owner].name + (fouled ? ` · ${t("droll.foul.stamp")}` : "");
  let y = brush.paragraph(theme, PAD, PAD, { size: theme.length > 14 ? 28 : 42, room: beside });
  y = brush.paragraph(artist, PAD, y, { size: 22, room: beside, colour: "ink-soft" });
  y = Math.max(124, y + 14);
  for (const [at, face] of faces.entries()) {
    const [left, top] = [PAD + (at % 3) * (TILE + 16), y + Math.floor(at / 3) * (TILE + 16)];
    brush.box([left, top, TILE, TILE], 18, "paper-bright", 5, colourName(mark));
    brush.at([left + 6, top + 6, 0, (TILE - 12) / FACE_SIZE], () =>
      brush.shape(pathOf(face), null, PEN_WIDTH),
    );
  }
  y += 2 * (TILE + 16);
  const groups = bestFirst(scene, exhibit);
  for (const { guessers, text, right } of groups.slice(0, MOST_GUESSES)) {
    const lettering = { size: 20, room: across - 80, colour: right ? "ink" : "ink-soft" };
    const times = guessers.length;
    if (isBig(scene) || times > 1) brush.paragraph(`${times}×`, PAD, y, lettering);
    else paintBadge(brush.context, guessers[0], PAD + 13, y + 12, 12);
    if (right) brush.paragraph(`+${times}`, CARD_WIDTH - PAD - 34, y, lettering);
    y = brush.paragraph(text, PAD + 44, y, lettering) + 4;
  }
  const count = groups.length - MOST_GUESSES;
  const more = t("droll.gallery.more", { count });
  if (count > 0) y = brush.paragraph(more, PAD + 44, y, { size: 20, colour: "ink-soft" });
  return y + PAD - 4;
}
