// A seat may hold several people, and someone with no device may join a team-mate's.

import { jointName } from "../../../web/kit.js";

/** @import { Player } from "../../../web/screen.d.ts" */
/** @import { Contest, Team } from "./droo-types.d.ts" */

/**
 * One of those who share a seat, or with no `member` all of them.
 * @type {(player: Player, member?: number | null) => Player}
 */
export function singly(player, member) {
  const person = player.people.find((each) => each.member === member);
  return person && player.people.length > 1
    ? { ...player, ...person, people: [person], bot: null }
    : player;
}

/** @type {(player: Player, guests: Player[]) => Player} */
export function together(player, guests) {
  if (!guests.length || player.bot) return player;
  const people = [player, ...guests].flatMap((each) => each.people);
  return { ...player, people, name: jointName(people) };
}

/**
 * Whom a team has named, if anyone.
 * @type {(players: Player[], contest: Contest, team: number) => Player | null}
 */
export function namedBy(players, contest, team) {
  const seat = contest.players[team];
  return seat === null ? null : singly(players[seat], new Map(contest.singled_out).get(seat));
}

/**
 * A team's people and bots one by one, but for those who have left.
 * @type {(players: Player[], team: Team) => (Player & { seat: number })[]}
 */
export function everyoneIn(players, team) {
  return team.seats.flatMap((seat) => {
    const player = players[seat];
    const each = player.people.map(({ member }) => singly(player, member));
    return player.gone ? [] : (each.length ? each : [player]).map((one) => ({ ...one, seat }));
  });
}
