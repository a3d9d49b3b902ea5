"""Finds a grid's header, and says what each of its headings means."""

import re
from typing import NamedTuple

from droom.words.languages import heading_pattern
from droom.words.lists.rows import Row, joined
from droom.words.spelling import fold

MOST_HEADINGS = 100
ROWS_TO_A_HEADER = 21
_MOST_TITLE_ROWS = 3
_LONGEST_HEADING = 60

THEME_KINDS = ("theme", "word", "words")
"""The kinds of heading that name a column of themes, the surest first."""
_OTHER_KINDS = ("also", "other")
_KINDS = THEME_KINDS + _OTHER_KINDS
_HEADING = re.compile("|".join(f"(?P<{kind}>{heading_pattern(kind)})" for kind in _KINDS))
_DECORATION = re.compile(r"\(.*\)|\[.*\]|[\W\d_]")
_SUM = re.compile(r"Total, \d")


class Header(NamedTuple):
    headings: list[str]
    lines: set[int]
    """Those that hold no themes: its own, its copies in joined files, titles above, and a sum."""


def find_header(rows: list[Row], choice: str = "") -> Header:
    """Return the grid's header, which may have no headings. `choice` is the host's column."""
    top = rows[:ROWS_TO_A_HEADER]
    position = _header_position(top, choice)
    if position is None:
        return Header([], _titles_over_cells(top))
    cells = rows[position].cells
    lines = {row.line for row in rows[: position + 1]}
    if len(cells) > 1:
        lines |= {row.line for row in rows if row.cells == cells}
        if _SUM.match(joined(rows[-1].cells)):
            lines.add(rows[-1].line)
    return Header(_without_empty_end(cells), lines)


def is_header(cells: list[str]) -> bool:
    """Whether a row names a column of themes and one of another kind, as no row of themes does."""
    return _names(cells, THEME_KINDS) and _names(cells, _OTHER_KINDS)


def names_themes(rows: list[Row]) -> bool:
    """Whether the grid has a header that names a column of themes."""
    return _names(find_header(rows).headings, THEME_KINDS)


def kinds_of(cells: list[str]) -> list[str | None]:
    """Return the kind of heading that each cell is, or None where it is not a known one."""
    return [_kind_of(cell) for cell in cells[:MOST_HEADINGS]]


def _kind_of(cell: str) -> str | None:
    """Brackets, digits and punctuation do not count: "Theme 2 (easy)" is "theme"."""
    words = _DECORATION.sub(" ", fold(cell[:_LONGEST_HEADING])).split()
    match = _HEADING.fullmatch(" ".join(words))
    return match.lastgroup if match else None


def _names(cells: list[str], kinds: tuple[str, ...]) -> bool:
    return any(kind in kinds for kind in kinds_of(cells))


def _header_position(rows: list[Row], choice: str) -> int | None:
    """A row that is surely a header comes first. Failing that, the first wide row may be one."""
    for position, row in enumerate(rows):
        if row.line == 0 or is_header(row.cells):
            return position
    wide = _first_wide_row(rows)
    if wide is None:
        return _lone_heading_position(rows)
    cells = rows[wide].cells
    if _names(cells, _KINDS) or _has_chosen_heading(cells, choice) or _heads_numbers(rows[wide:]):
        return wide
    return None


def _first_wide_row(rows: list[Row]) -> int | None:
    """A row is wide if it has something beyond its first cell."""
    for position, row in enumerate(rows):
        if any(row.cells[1:]):
            return position
    return None


def _lone_heading_position(rows: list[Row]) -> int | None:
    """One column may open with "Theme" or "Word". Alone, "Words" may be a theme itself."""
    for position, row in enumerate(rows):
        if _opens_the_list(rows, position) and _names(row.cells, ("theme", "word")):
            return position
    return None


def _opens_the_list(rows: list[Row], position: int) -> bool:
    """A list opens at the first row, or after a short title and a blank line."""
    if position == 0:
        return True
    follows_a_blank = rows[position].line > rows[position - 1].line + 1
    return follows_a_blank and position <= _MOST_TITLE_ROWS


def _has_chosen_heading(cells: list[str], choice: str) -> bool:
    """Whether the host chose a column by a name, not a number, and this row has that name."""
    name = fold(choice)
    is_a_name = bool(name.strip("0123456789"))
    return is_a_name and any(fold(cell) == name for cell in cells)


def _heads_numbers(rows: list[Row]) -> bool:
    """Whether the first row has a word over a column of numbers, as "Points" would be."""
    for heading, *below in zip(*(row.cells for row in rows), strict=False):
        if heading and not heading.isdecimal() and "".join(below).isdecimal():
            return True
    return False


def _titles_over_cells(rows: list[Row]) -> set[int]:
    """Where wide rows open the list, the lines above them are its title."""
    wide = _first_wide_row(rows)
    if wide is None or not _opens_the_list(rows, wide):
        return set()
    return {row.line for row in rows[:wide]}


def _without_empty_end(cells: list[str]) -> list[str]:
    kept = list(cells)
    while kept and not kept[-1]:
        kept.pop()
    return kept
