// The results as a picture to keep: every round, every team and every member.

import { locale, newPicture, ordinal, savePicture, t } from "../../../web/kit.js";
import { CLOTH, design, POLE, teamName } from "./banners.js";
import { resultTitle } from "./offers.js";
import { ranked, tiebreakPlace } from "./scoreboard.js";
import { championsLine } from "./speech.js";

/** @import { Brush } from "../../../web/kit.js" */
/** @import { Team } from "./droo-types.d.ts" */
/** @import { DrooScene } from "./panel.d.ts" */

const MARGIN = 48;
const NAMES_WIDTH = 560;
const COLUMN = 84;
const HEAD = 390;
const ROW = 108;
const GAP = 14;
const LINE = 34;
const PERSON = 205;
const FACE = 28;
const KEY_LINE = 33;
const SKYLINE = 170;
const SKY = { "droo-night": 0, "droo-dusk": 0.55, "droo-rose": 0.85, "droo-ember": 1 };

/** @param {DrooScene} scene */
export async function saveResults({ view, players }) {
  const brush = await newPicture();
  const { results } = view;
  const width = Math.max(1080, 2 * MARGIN + NAMES_WIDTH + COLUMN * (results.length + 1.5));
  const room = width - 2 * MARGIN;
  const left = MARGIN + 150;
  const across = Math.floor((width - MARGIN - left) / PERSON);
  const rows = ranked(view).map((number) => {
    const seats = view.teams[number].seats.map((seat) => players[seat]);
    const people = seats.filter(({ removed }) => !removed);
    const lines = Math.max(1, Math.ceil(people.length / across));
    return { number, people, height: ROW + LINE * (lines - 1) };
  });
  // A game's name has no room above its column, so the columns are numbered, with a key below.
  const games = results.map((result, column) => `${column + 1}. ${resultTitle(result)}`);
  const light = { size: 26, room, colour: "paper" };
  const foot = SKYLINE + KEY_LINE * brush.lines(games, light).length;
  const height = rows.reduce((sum, row) => sum + row.height + GAP, HEAD + foot);
  brush.resize(width, height);

  await drawDusk(brush, width, height);
  const champions = view.teams.filter((_, team) => view.scores[team].place === 1).slice(0, 5);
  champions.forEach((team, at) => {
    drawBanner(brush, team, width / 2 + 130 * (at - champions.length / 2) + 5, 36, 2.5);
  });
  const date = new Date().toLocaleDateString(locale(), { dateStyle: "long" });
  brush.write(championsLine(view), width / 2, 240, { size: 54, room, colour: "accent" });
  brush.write(`${t("droo.title")} · ${date}`, width / 2, 294, light);

  const totals = width - MARGIN - 0.85 * COLUMN;
  /** @param {number} column */
  const middleOf = (column) => totals - COLUMN * (results.length - column + 0.2);
  for (const column of results.keys()) {
    brush.write(String(column + 1), middleOf(column), HEAD - 24, light);
  }
  brush.write(t("droo.total"), totals, HEAD - 24, { ...light, room: 1.4 * COLUMN });

  let top = HEAD;
  for (const { number, people, height: rowHeight } of rows) {
    const { place, points } = view.scores[number];
    const team = view.teams[number];
    const y = top + 39;
    brush.box([MARGIN, top, room, rowHeight], 20, place === 1 ? "accent-bright" : "paper");
    brush.write(ordinal(place), MARGIN + 44, top + 48, { size: 28, room: 70 });
    drawBanner(brush, team, MARGIN + 84, top + 14, 1.1);
    results.forEach((result, column) => {
      const isTiebreak = result.contest.picker === null;
      const cell = isTiebreak ? tiebreakPlace(result, number) : String(result.points[number]);
      if (result.places[number] === 1 && !result.void)
        brush.disc(middleOf(column), y, 48, "accent", 3);
      brush.write(cell, middleOf(column), y, { size: isTiebreak ? 22 : 32, room: COLUMN });
    });
    brush.write(String(points), totals, y, { size: 44, room: COLUMN });
    brush.write(teamName(team), left, y, { size: 36, room: middleOf(-0.6) - left, align: "left" });
    for (const [at, person] of people.entries()) {
      const [x, line] = [left + PERSON * (at % across), top + 82 + LINE * Math.floor(at / across)];
      const small = { size: 20, room: PERSON - FACE - 14, colour: "ink-soft" };
      brush.avatar(person, x + FACE / 2, line, FACE);
      brush.write(person.alias ?? person.name, x + FACE + 6, line, { ...small, align: "left" });
    }
    top += rowHeight + GAP;
  }
  brush.paragraph(games, width / 2, top + GAP, { ...light, align: "center" });
  await savePicture(brush.canvas, "droo");
}

/**
 * The sky, with rays behind the champions and the stone circle at its foot.
 * @type {(brush: Brush, width: number, height: number) => Promise<void>}
 */
async function drawDusk(brush, width, height) {
  brush.wash(brush.context.createLinearGradient(0, 0, 0, height), SKY);
  brush.rays(width / 2, 110, 220);
  const stones = Object.assign(new Image(), { src: new URL("styles/stones.svg", import.meta.url) });
  // Offline, the picture is saved without them.
  await stones.decode().catch(() => {});
  if (!stones.naturalWidth) return;
  const span = Math.max(width, stones.width);
  brush.context.drawImage(stones, (width - span) / 2, height - stones.height, span, stones.height);
}

/** @type {(brush: Brush, team: Team, x: number, y: number, scale: number) => void} */
function drawBanner(brush, team, x, y, scale) {
  const { emblem, colour } = design(team.banner);
  brush.at([x, y, 0, scale], () => {
    brush.shape(CLOTH, colour, 2.5);
    brush.shape(POLE, "table-line", 2.5);
    brush.context.fillStyle = brush.colour("ink");
    brush.context.fill(new Path2D(emblem), "evenodd");
  });
}
