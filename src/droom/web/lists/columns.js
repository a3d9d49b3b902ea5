// The top of a table, in which the host taps the column to use.

import { switchRow } from "../forms/rows.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/messages.js";
import { render } from "../kit/render.js";

/**
 * Resolves null if the sheet is closed instead.
 * @param {string} grid As the server's `pack_column` has it.
 * @param {boolean} hasLines Whether the cells were cut out of lines that could stay whole.
 * @returns {Promise<{ column: string, headings: string[] } | null>}
 */
export async function chooseColumn(grid, hasLines) {
  const [numbers, header, ...rows] = grid.split("\n").map((line) => line.split("\t"));
  const hasHeader = header.some(Boolean);
  let hasHeadings = false;
  let choice = null;

  /** @param {string} column */
  const choosing = (column) => ({
    onclick() {
      choice = { column, headings: hasHeadings ? rows[0] : [] };
      dialog.close();
    },
  });

  function draw() {
    const [top, ...cells] = hasHeadings ? rows : [header, ...rows];
    const columns = numbers.map((number, at) =>
      h(
        "button.button.lists-column",
        choosing(number),
        h("strong", { dir: "auto" }, top[at] || t("lists.column_number", { number })),
        cells.map((row) => [" ", h("span", { dir: "auto" }, row[at])]),
      ),
    );
    const onChange = (/** @type {boolean} */ on) => {
      hasHeadings = on;
      draw();
    };
    render(
      dialog.body,
      h("div.lists-grid", null, columns),
      !hasHeader && switchRow({ label: t("lists.has_headings"), value: hasHeadings, onChange }),
      h(
        "div.shell-buttons",
        null,
        h("button.button", choosing("all"), t("lists.all_columns")),
        hasLines &&
          !hasHeader &&
          h("button.button.quiet", choosing("lines"), t("lists.whole_lines")),
      ),
    );
  }

  const dialog = openDialog({ title: t("lists.which_column") });
  draw();
  await dialog.closed;
  return choice;
}
