// What the page and the picture both say of a night.

import { loadGame } from "../kit/games.js";
import { formatList, locale, t } from "../kit/messages.js";
import { jointName } from "../kit/players.js";

/** @import { Entrant, GameResult, Results, Score } from "../protocol.d.ts" */
/** @import { GameModule, Player } from "../screen.d.ts" */

/**
 * One night, or all of them together.
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} when
 * @property {string} facts
 * @property {Score[]} table
 * @property {GameResult[]} games
 */

const STEPS = 3;
const MOST_NAMED = 2;

/** The games whose teams are in the results. @type {Map<string, GameModule>} */
const holders = new Map();

/**
 * Only a tournament can name and colour its teams. Without it, their people are listed alone.
 * @param {readonly GameResult[]} games
 */
export function loadTeams(games) {
  const ids = new Set(games.flatMap(({ players }) => players.flatMap((x) => x.team?.game ?? [])));
  return Promise.allSettled([...ids].map(async (id) => holders.set(id, await loadGame(id))));
}

/**
 * @param {Results} results
 * @param {boolean} overall
 * @returns {Summary}
 */
export function summarise({ night, nights, games, table, total }, overall) {
  const covered = overall ? nights : nights.filter(({ number }) => number === night);
  const [first, last] = [covered[0], covered.at(-1)].map((each) => each?.at_ms ?? Date.now());
  const dates = new Intl.DateTimeFormat(locale(), { dateStyle: overall ? "medium" : "full" });
  const scores = overall ? total : table;
  const facts = [
    overall
      ? t("night.nights", { count: nights.length })
      : t("night.games", { count: games.filter(({ struck }) => !struck).length }),
    t("night.players", { count: scores.length }),
  ];
  return {
    title: overall ? t("night.all_nights") : t("night.title"),
    when: dates.formatRange(Math.min(first, last), Math.max(first, last)),
    facts: facts.join(" · "),
    table: scores,
    games: overall ? [] : games,
  };
}

/**
 * The steps of the podium from left to right, the highest in the middle. Level people share one.
 * @param {readonly Score[]} table
 */
export function podiumSteps(table) {
  const steps = Array.from({ length: STEPS }, (_, index) =>
    table.filter(({ place }) => place === index + 1),
  ).filter((people) => people.length);
  return [steps[1], steps[0], steps[2]].filter(Boolean);
}

/**
 * Names, a line each: all of a few, or else the first and how many more.
 * @param {readonly { name: string }[]} people
 */
export function nameLines(people) {
  if (people.length <= MOST_NAMED) return people.map(({ name }) => name);
  return [people[0].name, t("night.others", { count: people.length - 1 })];
}

/**
 * @param {readonly Entrant[]} entrants
 * @returns {(Omit<Entrant, "team"> & Player)[]}
 */
export function asPlayers(entrants) {
  return entrants.map((entrant) => {
    const { member, bot, removed, partners, team } = entrant;
    const own = member === null || bot || removed ? [] : [{ id: member, name: entrant.name }];
    const people = [...own, ...partners].map(({ id, name }) => ({ member: id, name }));
    const nobody = removed ? t("player.removed") : entrant.name || t("player.bot");
    const name = people.length ? jointName(people) : nobody;
    return {
      ...entrant,
      name,
      people,
      connected: true,
      gone: removed,
      noDevice: false,
      alias: null,
      team: team && holders.get(team.game)?.teamMark?.(team),
    };
  });
}

/**
 * A removed winner is not shown, and nobody takes their crown.
 * @param {{ players: readonly Entrant[] }} game
 */
export function winnersOf({ players }) {
  const winners = asPlayers(players).filter(({ place, removed }) => place === 1 && !removed);
  const teams = new Map(winners.flatMap(({ team }) => (team ? [[team.name, team]] : [])));
  const named = teams.size ? [...teams.values()] : winners;
  const lines = nameLines(named);
  const names = named.length > MOST_NAMED ? lines.join(" ") : formatList(lines);
  return { winners, names };
}
