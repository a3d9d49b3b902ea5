// Each clan's disks and bars. A clan has an emblem as well as a hue.

import { svg, teamColour } from "../../../../web/kit.js";

const EMBLEMS = [
  "M0-7.5 7 5H-7z",
  "M-5-5H5V5H-5z",
  "M-2.3-7h4.6v4.7H7v4.6H2.3V7h-4.6V2.3H-7v-4.6h4.7z",
  "M0-8 2.3-2.9 7.8-2.4 3.6 1.3 4.8 6.7 0 3.9-4.8 6.7-3.6 1.3-7.8-2.4-2.3-2.9z",
  "M0-6.5a6.5 6.5 0 1 0 .1 0zM0-3a3 3 0 1 1-.1 0z",
];

/**
 * The class that sets a clan's hue.
 * @param {number | null} seat
 */
export function clanClass(seat) {
  return `stones-clan-${seat ?? "none"}`;
}

/**
 * Give each clan its team's colour, if it has a team. Disks fly outside the stage, hence the body.
 * @param {import("../../../../web/screen.d.ts").Player[]} players
 */
export function colourClans(players) {
  for (const [seat, player] of players.entries())
    document.body.style.setProperty(`--clan-team-${seat}`, teamColour(player));
}

/** @param {number} seat */
export function emblemArt(seat) {
  return svg(`path.stones-emblem.${clanClass(seat)}`, { d: EMBLEMS[seat], "fill-rule": "evenodd" });
}

/**
 * A disk of radius 12, centred on the origin.
 * @param {number} seat
 */
export function diskArt(seat) {
  return svg(`g.stones-disk.${clanClass(seat)}`, null, svg("circle", { r: 11.5 }), emblemArt(seat));
}

/** @param {number} seat */
export function clanDisk(seat) {
  return svg(
    "svg.stones-clan-disk",
    { viewBox: "-13 -13 26 26", "aria-hidden": true },
    diskArt(seat),
  );
}

/** @param {number} seat */
export function barIcon(seat) {
  return svg(
    "svg.stones-bar-icon",
    { viewBox: "-6 -16 12 32", "aria-hidden": true },
    svg(`rect.stones-bar.${clanClass(seat)}`, { x: -4, y: -14, width: 8, height: 28, rx: 3.5 }),
  );
}
