"""Splits a pack's text into rows and cells."""

import csv
from typing import NamedTuple

from droom.games.droll.words.pack_error import MAX_THEMES, PackError

# Repeats do not count as themes, but this many would make the host wait for the refusal.
MAX_ENTRIES = 5 * MAX_THEMES

_QUOTED_LETTERS = 40


class Row(NamedTuple):
    """A line of the pack that holds something. Blank cells keep their place."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Entry(NamedTuple):
    """A theme as it was written, and the cells that hold its other answers."""

    line: int
    text: str
    also: tuple[str, ...] = ()


def split_rows(lines: list[str], delimiter: str) -> list[Row]:
    """Split as a spreadsheet would. Raises PackError if a quotation mark is never closed."""
    rows = []
    # An open quotation takes in the added last line, which gives it away.
    reader = csv.reader(
        (line + "\n" for line in [*lines, ""]), delimiter=delimiter, skipinitialspace=True
    )
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A cell may hold a line break, but only if it is quoted properly.
                record = lines[start : reader.line_num]
                list(csv.reader(record, delimiter=delimiter, skipinitialspace=True, strict=True))
            row = Row(start + 1, [cell.strip() for cell in cells])
            if any(row.cells):
                rows.append(row)
            start = reader.line_num
    except csv.Error as error:
        if '"' not in lines[start]:
            # The only other complaint is a cell of enormous length, which is refused later.
            return [*rows, Row(start + 1, [lines[start]])]
        line = start + 1
        message = f"Line {line} opens a quotation mark that is never closed. Close or remove it."
        raise PackError("pack_bad_quote", message, line=line) from error
    return rows


def excerpt(text: str) -> str:
    """Return enough of `text` to find it by."""
    text = " ".join(text.split())
    return text if len(text) <= _QUOTED_LETTERS else text[:_QUOTED_LETTERS] + "…"


def ambiguous(line: int, text: str) -> PackError:
    """The refusal of a line that could be one theme, several, or a theme and its answers."""
    text = excerpt(text)
    message = (
        f'Line {line} is ambiguous: "{text}" could be one theme or several. Put one theme on each '
        'line, in quotation marks if it has a comma, or head the columns "theme" and "also".'
    )
    return PackError("pack_ambiguous", message, line=line, text=text)
