// A night's table for a spreadsheet: a row for each person, and a column for each game.
// A game of teams has a second column, for the person's team.

import { gameTitle } from "../kit/games.js";
import { language, t } from "../kit/messages.js";
import { asPlayers } from "./summary.js";

/** @import { GameResult } from "../protocol.d.ts" */
/** @import { Summary } from "./summary.js" */

/** Without it, Excel takes the file to be in the system's old code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** The start of a formula, a number, a price or an error; or a truth value. */
const NOT_TEXT =
  /^[\p{P}\p{N}\p{Sm}\p{Sc}\s]|^(true|false|wahr|falsch|vrai|faux|verdadero|falso)$/iu;

/** @param {Summary} night */
export function nightAsCsv({ table, games }) {
  const columns = games.filter(({ struck }) => !struck).flatMap(columnsOf);
  const head = [
    ...["name", "place", "points", "wins", "games"].map((column) => t(`csv.${column}`)),
    ...columns.map(({ title }) => title),
  ];
  // The name comes first, so that its quotes hold whichever separator a spreadsheet expects.
  const rows = table.map(({ member, name, place, points, wins, games: played }) => [
    ...[name, place, points, wins, played],
    ...columns.map(({ byMember }) => byMember.get(member)),
  ]);
  // Where a comma is the decimal mark, spreadsheets expect semicolons.
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const lines = [head, ...rows].map((row) => `${row.map(cell).join(separator)}\r\n`);
  return new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/csv;charset=utf-8" });
}

/**
 * @param {GameResult} result
 * @param {number} at
 * @returns {{ title: string, byMember: Map<number, string | number | undefined> }[]}
 */
function columnsOf({ game, players }, at) {
  const present = asPlayers(players).filter(({ absent }) => !absent);
  const seats = present.flatMap((seat) => seat.people.map(({ member }) => ({ member, seat })));
  const title = `${gameTitle(game)} (${at + 1})`;
  const points = new Map(seats.map(({ member, seat }) => [member, seat.points]));
  const teams = new Map(seats.map(({ member, seat }) => [member, seat.team?.name]));
  const hasTeams = present.some(({ team }) => team);
  return [
    { title, byMember: points },
    ...(hasTeams ? [{ title: `${title} ${t("csv.team")}`, byMember: teams }] : []),
  ];
}

/**
 * Quotes do not stop a spreadsheet from working a text out, but an apostrophe before it does.
 * @param {string | number | undefined} value
 */
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  const guard = NOT_TEXT.test(value) || readsAsDate(value) ? "'" : "";
  return `"${guard}${value.replaceAll('"', '""')}"`;
}

/** A second May is "May 2". @param {string} text */
function readsAsDate(text) {
  const word = text.match(/^(\p{L}{3,})\P{L}*\d$/u)?.[1].toLowerCase();
  if (!word) return false;
  return [navigator.language, language(), "en"].some((locale) => {
    const names = new Intl.DateTimeFormat(locale, { month: "long" });
    const months = Array.from({ length: 12 }, (_, month) => names.format(new Date(2000, month)));
    return months.some((month) => month.toLowerCase().startsWith(word));
  });
}
