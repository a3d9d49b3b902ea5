// Each team on a standing stone, for screens with room: its banner, its points by round, and its
// people, who light up as they vote or say that they are ready.

import { avatar, h, personName, t } from "../../../web/kit.js";
import { atMost } from "./at-most.js";
import { teamLabel, teamStyle } from "./banners.js";
import { everyoneIn } from "./people.js";
import { ranked, roundPoints, roundsShown } from "./scoreboard.js";

/** @import { DrooScene } from "./panel.d.ts" */

const MOST_STONES = 6;
const MOST_PEBBLES = 18;
const MOST_NAMED = 2;

/**
 * Stones stand in the teams' own order. Too many teams get pebbles instead, the leaders first.
 * @param {DrooScene} scene
 */
export function camps({ view, players }) {
  const hasStones = view.teams.length <= MOST_STONES;
  const awaited = new Set([...view.unready, ...(view.ballot?.yet_to_vote ?? [])]);
  /** @param {number} number */
  const camp = (number) => {
    const team = view.teams[number];
    const people = hasStones ? everyoneIn(players, team) : [];
    const faces = people.map((person) =>
      h(
        "li",
        { key: person.member, class: { awaited: awaited.has(person.seat) } },
        avatar(person),
        people.length <= MOST_NAMED && personName(person.name),
      ),
    );
    const rounds = roundsShown(view).map((round) => roundPoints(view, round, number));
    return h(
      hasStones ? "li.droo-camp" : "li.droo-pebble",
      {
        class: { out: team.out, deciding: view.phase === "picking" && number === view.picker },
        style: { ...teamStyle(team), "--members": people.length },
      },
      h("h3", null, teamLabel(team), h("span.droo-sum", null, view.scores[number].points)),
      hasStones && [h("p.droo-camp-rounds", null, rounds), h("ul", { "aria-hidden": true }, faces)],
    );
  };
  const order = hasStones ? [...view.teams.keys()] : ranked(view);
  return h("ul.droo-camps", { "aria-label": t("droo.scores") }, atMost(MOST_PEBBLES, order, camp));
}
