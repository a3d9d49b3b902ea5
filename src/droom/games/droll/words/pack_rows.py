"""Splits a pack's text into rows and cells."""

import csv
from typing import NamedTuple

from droom.games.droll.words.pack_error import MAX_THEMES, bad_quote, too_long

# Repeats do not count as themes, but this many would make the host wait for the refusal.
MAX_ENTRIES = 5 * MAX_THEMES

OTHER_SEPARATORS = dict.fromkeys("\uff0c\u3001\u060c", ", ") | dict.fromkeys("\uff1b\u061b", "; ")
"""The commas and semicolons of Chinese, Japanese and Arabic, each with its plain twin."""


class Row(NamedTuple):
    """A line of the pack that holds something. Blank cells keep their place."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Entry(NamedTuple):
    """A theme as it was written, and the text that lists its other answers."""

    line: int
    text: str
    also: str = ""


def split_rows(lines: list[str], delimiter: str) -> list[Row]:
    """Split as a spreadsheet would. Raises PackError for an open quotation or a huge cell."""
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
            if "".join(cells).strip():
                rows.append(Row(start + 1, [cell.strip() for cell in cells]))
            start = reader.line_num
    except csv.Error as error:
        if '"' in lines[start]:
            raise bad_quote(start + 1) from error
        # The reader's only other complaint is a cell of enormous length.
        raise too_long(start + 1, lines[start]) from error
    return rows
