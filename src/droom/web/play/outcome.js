// Putting a finished game into words.

import { formatList, t } from "../kit/messages.js";

/** @import { Player } from "../screen.d.ts" */

export const MOST_NAMED_WINNERS = 3;

/** @param {{ players: Player[], standings: number[] | null }} game */
export function winnersOf({ players, standings }) {
  return players.filter((_, seat) => standings?.[seat] === 1);
}

/**
 * "Ann wins!"
 * @param {Player[]} winners
 * @param {number | null} me The reader's member.
 */
export function verdict(winners, me) {
  const names = winners.map(({ name }) => name);
  const people = winners.flatMap((winner) => winner.people);
  if (people.some(({ member }) => member === me)) {
    return names.length > 1 ? t("end.you_share") : t("end.you_win");
  }
  const isOne = names.length === 1 && (people.length < 2 || winners[0].bot);
  if (isOne) return t("end.wins", { name: names[0] });
  if (names.length === 0 || names.length > MOST_NAMED_WINNERS) return t("end.over");
  return t("end.share", { names: formatList(names) });
}

/**
 * Where each new heading starts. A game may give one on every frame, or only on the first it heads.
 * @param {(string | undefined)[]} headings By frame.
 */
export function chaptersOf(headings) {
  const headed = headings.flatMap((heading, start) => (heading ? [{ heading, start }] : []));
  return headed.filter(({ heading }, at) => heading !== headed[at - 1]?.heading);
}
