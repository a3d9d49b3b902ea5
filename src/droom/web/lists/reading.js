// Having the server read a file, and asking the host for the column if it cannot tell.

import { asRefusal } from "../net/refusal.js";
import { isEditable } from "../upload/items.js";
import { chooseColumn } from "./columns.js";

/** @import { LeftOut } from "../protocol.d.ts" */
/** @import { List, Row } from "./list.js" */

/**
 * @typedef {object} Reading
 * @property {Blob} file
 * @property {Row[]} rows
 * @property {LeftOut[]} leftOut
 * @property {number} unlisted How much more was left out.
 * @property {boolean} wasGuessed Whether its encoding was, so that letters may be wrong.
 * @property {boolean} wasAsked Whether the host chose the column.
 */

/**
 * Resolves null if the host chooses no column.
 * @param {List} list
 * @param {Blob} file
 * @param {Row[]} before The rows that the file's will follow.
 * @param {string} [column] With "", the host is asked in any case.
 * @param {string[]} [headings] The cells that the host has said are a header.
 * @returns {Promise<Reading | null>}
 */
export async function readFile(list, file, before, column, headings = []) {
  const method = isEditable(list.query.game) ? "POST" : "PUT";
  try {
    const read = await list.ask(method, file, { column: column ?? null });
    const { left_out: leftOut = [], left_out_count = 0 } = read;
    const unlisted = left_out_count - leftOut.length;
    const had = new Set(before.map(({ text }) => text.toLowerCase()));
    const rows = /** @type {Row[]} */ (method === "POST" ? read.items : []).filter(
      ({ text }, at) => {
        const isHeading = at < headings.length && headings.includes(text);
        const reason = isHeading ? "heading" : had.has(text.toLowerCase()) && "repeat";
        if (reason) leftOut.push({ line: -at, text, reason });
        return !reason;
      },
    );
    for (const row of rows) row.language ??= before[0]?.language;
    const wasGuessed = Boolean(read.guessed_encoding);
    return { file, rows, leftOut, unlisted, wasGuessed, wasAsked: column !== undefined };
  } catch (error) {
    const { code, details } = asRefusal(error);
    if (code !== "pack_column") throw error;
    // A workbook, JSON and pasted cells were never whole lines.
    const hasLines = !/^\s*(PK|[[{])|\t/.test(await file.slice(0, 2000).text());
    const choice = await chooseColumn(String(details.grid), hasLines);
    return choice && readFile(list, file, before, choice.column, choice.headings);
  }
}
