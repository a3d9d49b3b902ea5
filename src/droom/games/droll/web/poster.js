// The gallery as one picture to keep.

import { formatList, newPicture, t } from "../../../web/kit.js";
import { crewOf, remaining } from "./crews.js";
import { PEN_WIDTH, pathOf } from "./face.js";
import { bestFirst } from "./groups.js";
import { FACE_SIZE } from "./limits.js";
import { dyeOf, isBig, MARKS } from "./marks.js";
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
  const grid = layOut(exhibits, scene);
  const columns = Math.max(isBig(scene) ? MARKS : heads(scene).length, grid[0]?.length ?? 0);
  const brush = await newPicture();
  const rows = grid.map((cards) => {
    // Painted once off the edge, to learn how much room their words take.
    const heights = cards.map((card) => (card ? paintContents(brush, card, scene) : 0));
    return { cards, height: Math.max(...heights) };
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
      if (!card) continue;
      brush.at([GAP + at * (CARD_WIDTH + GAP), top], () => {
        brush.box([0, 0, CARD_WIDTH, row.height], 26, "paper", 5);
        paintContents(brush, card, scene);
      });
    }
    top += row.height + GAP;
  }
  return brush.canvas;
}

/** @param {Scene} scene */
const heads = (scene) => remaining(scene, [...scene.view.scores.keys()]);

/**
 * The dice in rows. At a small table a row is a turn, with a gap for whoever did not draw in it.
 * @type {(exhibits: readonly Exhibit[], scene: Scene) => (Exhibit | undefined)[][]}
 */
function layOut(exhibits, scene) {
  if (!isBig(scene)) {
    return [...new Set(exhibits.map(({ turn }) => turn))].map((turn) =>
      heads(scene).map((seat) => exhibits.find((die) => die.turn === turn && die.owner === seat)),
    );
  }
  const columns = Math.max(MARKS, Math.ceil(Math.sqrt(1.5 * exhibits.length)));
  return Array.from({ length: Math.ceil(exhibits.length / columns) }, (_, row) =>
    exhibits.slice(row * columns, (row + 1) * columns),
  );
}

/**
 * At a small table each player heads the column of their dice. A crowd's leaders head no column,
 * so they stand on a plaque beside the title.
 * @type {(brush: Brush, scene: Scene, columns: number) => void}
 */
function paintHead(brush, scene, columns) {
  const { players, view } = scene;
  const pitch = CARD_WIDTH + GAP;
  /** @type {(seat: number, at: [number, number], px: number, width: number) => void} */
  const paintPlayer = (seat, [edge, top], px, width) => {
    const points = t("droll.points", { count: view.scores[seat] });
    const tone = view.scores[seat] === Math.max(...view.scores) ? "accent" : "paper-shade";
    const line = `${placeOf(view.scores, seat)} · ${points}`;
    const [left, room] = [edge + 2.1 * px, width - 2.1 * px];
    brush.avatar(players[seat], edge + 0.9 * px, top + 0.5 * px, 1.8 * px);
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
      paintPlayer(seat, [3 * GAP + pitch + at * share, 84], 50, share - 2 * GAP);
    return;
  }
  brush.paragraph(t("droll.title"), GAP, 24, { size: 72, colour: "accent" });
  for (const [at, seat] of heads(scene).entries())
    paintPlayer(seat, [GAP + at * pitch, HEAD - 74], 34, CARD_WIDTH);
}

/**
 * Everything on a die's card. Returns the height that it needs.
 * @type {(brush: Brush, exhibit: Exhibit, scene: Scene) => number}
 */
function paintContents(brush, exhibit, scene) {
  const { owner, theme, faces, fouled, artists = [] } = exhibit;
  const [dye, crew] = [dyeOf(scene, exhibit), crewOf(exhibit)];
  const [beside, across] = [CARD_WIDTH - 150, CARD_WIDTH - 2 * PAD];
  paintPortrait(brush.context, { ...dye, faces }, [CARD_WIDTH - 68, 62], 31);
  const names = remaining(scene, crew).map((seat) => scene.players[seat].name);
  const artist = formatList(names) + (fouled ? ` · ${t("droll.foul.stamp")}` : "");
  let y = brush.paragraph(theme, PAD, PAD, { size: theme.length > 14 ? 28 : 42, room: beside });
  const indent = crew.length > 1 ? 0 : 44;
  if (indent) brush.avatar(scene.players[owner], PAD + 18, y + 20, 36);
  y = brush.paragraph(artist, PAD + indent, y + 6, {
    size: 22,
    room: beside - indent,
    colour: "ink-soft",
  });
  y = Math.max(124, y + 14);
  for (const [at, face] of faces.entries()) {
    const [left, top] = [PAD + (at % 3) * (TILE + 16), y + Math.floor(at / 3) * (TILE + 16)];
    brush.box([left, top, TILE, TILE], 18, "paper-bright", 5, dye.hue);
    brush.at([left + 6, top + 6, 0, (TILE - 12) / FACE_SIZE], () =>
      brush.shape(pathOf(face), null, PEN_WIDTH),
    );
    if (!indent && face.length) brush.avatar(scene.players[artists[at]], left + 10, top + 10, 32);
  }
  y += 2 * (TILE + 16);
  const groups = bestFirst(scene, exhibit);
  for (const { guessers, text, right } of groups.slice(0, MOST_GUESSES)) {
    const lettering = { size: 20, room: across - 80, colour: right ? "ink" : "ink-soft" };
    const times = guessers.length;
    if (times > 1) brush.paragraph(`${times}×`, PAD, y, lettering);
    else brush.avatar(scene.players[guessers[0]], PAD + 14, y + 13, 26);
    if (right) brush.paragraph(`+${times}`, CARD_WIDTH - PAD - 34, y, lettering);
    y = brush.paragraph(text, PAD + 44, y, lettering) + 4;
  }
  const count = groups.length - MOST_GUESSES;
  const more = t("droll.gallery.more", { count });
  if (count > 0) y = brush.paragraph(more, PAD + 44, y, { size: 20, colour: "ink-soft" });
  return y + PAD - 4;
}
