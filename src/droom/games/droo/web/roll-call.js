// The lobby on the shared screen: every name under its team's banner, as large as the screen allows.

import { avatar, h, isAway, language, personName } from "../../../web/kit.js";
import { teamLabel, teamStyle } from "./banners.js";
import { everyoneIn } from "./people.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Team } from "./droo-types.d.ts" */

// In lines of names. A name is taken to be this wide, and the board about as it is on 16:9.
const NAME_WIDTH = 5;
const HEADING = 2;
const BOARD = { width: 1.5, height: 1 };
/** With more than this, a name would be too small to read under a heading of its own. */
const MOST_LINES = 24;
/** With fewer, names grow no larger. */
const FEWEST_LINES = 12;
const MOST_WITH_FACES = 20;

/**
 * The grid of teams, and of names in each, that gives the tallest lines and the fewest gaps.
 * @type {(teams: number, size: number) => { across: number, columns: number, rows: number, lines: number }}
 */
function bestGrid(teams, size) {
  const grids = [1, 2, 3, 4].flatMap((columns) =>
    Array.from({ length: teams }, (_, at) => {
      const [across, rows] = [at + 1, Math.ceil(size / columns)];
      const tall = Math.ceil(teams / across) * (rows + HEADING);
      const lines = Math.max(tall / BOARD.height, (across * columns * NAME_WIDTH) / BOARD.width);
      const gaps = (across - (teams % across)) % across;
      return { across, columns, rows, lines, cost: Math.max(lines, FEWEST_LINES) + gaps };
    }),
  );
  return grids.reduce((best, grid) => (grid.cost < best.cost ? grid : best));
}

/** @type {(teams: Team[], players: Player[]) => Node} */
export function rollCall(teams, players) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const sides = teams.map((team) =>
    everyoneIn(players, team).sort((a, b) => compare(a.name, b.name)),
  );
  const size = Math.max(1, ...sides.map(({ length }) => length));
  const { across, columns, rows, lines } = bestGrid(teams.length, size);
  const stones = teams.map((team, number) => {
    const names = sides[number].map((person) =>
      h(
        "li",
        { key: person.member, class: { away: isAway(person) } },
        lines <= MOST_WITH_FACES && avatar(person),
        personName(person.name),
      ),
    );
    const heading = h("h3", null, teamLabel(team));
    return h("li", { style: teamStyle(team) }, heading, h("ul", null, names));
  });
  const style = { "--across": across, "--columns": columns, "--rows": rows, "--lines": lines };
  const list = h("ul", { class: { "droo-packed": lines > MOST_LINES }, style }, stones);
  return h("div.droo-roll", null, list);
}
