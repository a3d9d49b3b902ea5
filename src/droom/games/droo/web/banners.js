// Ten emblems on ten colours make a banner for each of a hundred teams.

import { h, personName, svg, t } from "../../../web/kit.js";

/** @import { Child } from "../../../web/kit.js" */
/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team } from "./droo-types.d.ts" */

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

// On a 48 by 64 grid, filled by the even-odd rule.
const EMBLEMS = {
  sun: `${disc(24, 28, 6.3)}M24 14.5l2.4 5.3h-4.8zM24 41.5l2.4-5.3h-4.8zM10.5 28l5.3-2.4v4.8zM37.5 28l-5.3-2.4v4.8zM14.4 18.4l5.5 2.1-3.4 3.4zM33.6 18.4l-5.5 2.1 3.4 3.4zM14.4 37.6l5.5-2.1-3.4-3.4zM33.6 37.6l-5.5-2.1 3.4-3.4z`,
  moon: "M26 16a12 12 0 1 0 9.5 17A10 10 0 0 1 26 16zM32 20l1.1 2.9 2.9 1.1-2.9 1.1L32 28l-1.1-2.9L28 24l2.9-1.1z",
  oak: "M22 34q-4 2.5-7.5 0t-1-7.5q-.5-6 5-7 1.5-4.5 5.5-4.5t5.5 4.5q5.5 1 5 7 2.5 5-1 7.5T26 34v4l3 3.5H19l3-3.5z",
  flame:
    "M25 14c1 7 9 10 9 18a10 9.5 0 0 1-20 0q0-5 3.5-8.5.5 3 2.5 4Q19 19 25 14zM24 30q-4 3.5-3.5 6a3.6 3 0 0 0 7 0q.5-2.5-3.5-6z",
  wave: "M12 19q3-4 6 0t6 0t6 0t6 0v4q-3 4-6 0t-6 0t-6 0t-6 0zM12 26.5q3-4 6 0t6 0t6 0t6 0v4q-3 4-6 0t-6 0t-6 0t-6 0zM12 34q3-4 6 0t6 0t6 0t6 0v4q-3 4-6 0t-6 0t-6 0t-6 0z",
  star: "M24 15l3.8 8.3 9 1-6.7 6.2 1.8 9-7.9-4.5-7.9 4.5 1.8-9-6.7-6.2 9-1z",
  peak: "M11 39l10.5-23 6 12.5 2.5-4L37 39zM21.5 21.5l-2.6 6 2.6-1.2 2.6 1.2z",
  owl: `M13 16l6 3.5q5-1.5 10 0l6-3.5v14a11 11 0 0 1-22 0z${disc(19.3, 26.5, 3.9)}${disc(28.7, 26.5, 3.9)}${disc(19.7, 26.5, 1.6)}${disc(28.3, 26.5, 1.6)}M22 31.5h4l-2 4z`,
  bolt: "M28.5 14L14.5 31H22l-2.5 12 14-17.5H26z",
  arrow: "M24 14l8.5 11.5H26V32l5 4.5V42l-7-5-7 5v-5.5l5-4.5v-6.5h-6.5z",
};
const COLOURS = [
  ...["yellow", "purple", "green", "red", "blue"],
  ...["pink", "teal", "orange", "paper-shade", "accent-deep"],
];

export const DESIGNS = COLOURS.length;
export const POLE = "M3 3.5h42v4H3z";
export const CLOTH = "M7 7.5h34V61L24 51 7 61z";
const TRIM = "M7 7.5h34V11H7zM7 55l17-10 17 10v3L24 48 7 58z";

/** @param {number} number */
export function design(number) {
  const [name, emblem] = Object.entries(EMBLEMS)[number % DESIGNS];
  const series = Math.floor(number / DESIGNS);
  return { name, emblem, series, colour: COLOURS[(number + series) % DESIGNS] };
}

/**
 * Screen readers skip it.
 * @param {number} number
 */
export function banner(number) {
  const { emblem, colour } = design(number);
  return svg(
    "svg.droo-banner",
    { viewBox: "0 0 48 64", "aria-hidden": true },
    svg("path", { d: CLOTH, style: { fill: `var(--${colour})` } }),
    svg("path.droo-banner-trim", { d: TRIM }),
    svg("path.droo-banner-edge", { d: CLOTH }),
    svg("path.droo-banner-pole", { d: POLE }),
    svg("path.droo-banner-emblem", { d: emblem }),
  );
}

/** @param {number} number */
export function bannerName(number) {
  const { name, series } = design(number);
  return t(`droo.banner.${name}`) + (series ? ` ${series + 1}` : "");
}

/** @param {Pick<Team, "name" | "banner">} team */
export function teamName(team) {
  return team.name || bannerName(team.banner);
}

/**
 * The players, each with their team, whose colour their avatar and pieces then take.
 * @param {Player[]} players
 * @param {Team[]} teams
 * @returns {Player[]}
 */
export function inTeams(players, teams) {
  const marked = [...players];
  for (const team of teams) {
    const mark = teamMark(team);
    for (const seat of team.seats) marked[seat] = { ...players[seat], team: mark };
  }
  return marked;
}

/** @param {Pick<Team, "name" | "banner">} team */
export function teamMark(team) {
  return { name: teamName(team), colour: design(team.banner).colour };
}

/**
 * A style that sets `--team` to the team's colour.
 * @param {Team} team
 */
export function teamStyle(team) {
  return { "--team": `var(--${design(team.banner).colour})` };
}

/**
 * @param {Team} team
 * @param {Child} [caption] Small print under the name.
 */
export function teamLabel(team, caption) {
  const name = teamName(team);
  const words = caption
    ? h("span.droo-captioned", null, personName(name), h("span.soft", null, caption))
    : personName(name);
  return h("span.droo-team-label", null, banner(team.banner), words);
}

/**
 * A banner with a number beside it.
 * @param {Team} team
 * @param {number} points
 */
export function teamScore(team, points, mine = false) {
  const spoken = h("span.sr-only", null, `, ${teamName(team)} `);
  return h("span.droo-score", { class: { mine } }, banner(team.banner), spoken, points);
}
