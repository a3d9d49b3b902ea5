"""Turns text into a grid: markup and headings come off, and lines are cut at their separator."""

import re
from collections import Counter
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from droom.words.lists.markup import MARKER, most_start_with, without_markup
from droom.words.lists.rows import LeftOut, Lines, Row
from droom.words.lists.separators import (
    COMMAS,
    cut,
    items_of,
    likeliest_separator,
    separator_of_header,
)
from droom.words.lists.titles import lines_of_the_format, title_lines

_MARKDOWN = MarkdownIt("zero").enable(["heading", "table"]).disable("inline")
# As in "Animals: cat, dog".
_LABEL = re.compile(r'[^,;\t":]{1,40}: (?=[^,;]*[,;])')
_SPACE_BEFORE_A_NUMBER = re.compile(r" (?=\d{1,3}[.)] )")


def read_text(text: str, left: list[LeftOut], *, is_prose: bool, is_whole: bool) -> list[Row]:
    """In prose, a comma with a space after it cuts no line. With `is_whole`, nothing does."""
    lines = _filled_lines(text)
    markdown = _MARKDOWN.parse(text) if "#" in text or "|" in text else []
    if table := _table_rows(markdown):
        _leave_out(lines, lines.keys() - {row.line for row in table}, left)
        return [Row(0, table[0].cells), *table]

    header_separator = separator_of_header(lines)
    lines = _leave_out(lines, lines_of_the_format(text, lines, _heading_lines(markdown)), left)
    if not header_separator:
        lines = _leave_out(lines, title_lines(lines, is_prose=is_prose), left)

    if is_whole:
        return cut(lines, "", is_prose=is_prose)
    if header_separator:
        return cut(lines, header_separator, is_prose=is_prose)
    return _rows_without_a_header(text, lines, left, is_prose)


def _filled_lines(text: str) -> Lines:
    """Return the lines that hold more than separators, without their markup."""
    lines = {}
    for number, written in enumerate(text.split("\n"), 1):
        line = without_markup(written.strip(" \ufeff\x1a"))
        if line.strip(",;\t "):
            lines[number] = line
    return lines


def _table_rows(markdown: list[Token]) -> list[Row]:
    rows = []
    for previous, token in pairwise(markdown):
        if token.type == "tr_open" and token.map:
            rows.append(Row(token.map[0] + 1, []))
        elif previous.type in ("th_open", "td_open"):
            rows[-1].cells.append(without_markup(token.content))
    return rows


def _heading_lines(markdown: list[Token]) -> set[int]:
    return {token.map[0] + 1 for token in markdown if token.type == "heading_open" and token.map}


def _leave_out(lines: Lines, headings: set[int], left: list[LeftOut]) -> Lines:
    """Add the headings to `left`, and return the other lines."""
    for number in headings & lines.keys():
        left.append(LeftOut(number, lines[number].lstrip("# "), "heading"))
    return {number: line for number, line in lines.items() if number not in headings}


def _rows_without_a_header(
    text: str, lines: Lines, left: list[LeftOut], is_prose: bool
) -> list[Row]:
    """The lines are either a table, or items that run on and so make one column."""
    is_marked = most_start_with(MARKER, lines.values())
    has_labels = not is_marked and most_start_with(_LABEL, lines.values())
    if is_marked and not is_prose:
        lines = _with_tabs_before_numbers(lines)
    if has_labels and not is_prose:
        lines = _without_labels(lines, left)

    separator = likeliest_separator(lines.values(), keeps_commas=is_prose or is_marked)
    rows = cut(lines, separator, is_prose=is_prose)
    if separator and (has_labels or _runs_on(rows, separator)):
        return [Row(row.line, [item]) for row in rows for item in items_of(row.cells)]
    return _implied_header(text, rows, separator) + rows


def _with_tabs_before_numbers(lines: Lines) -> Lines:
    """A number within a line starts a new cell: "1. cat 2. dog"."""
    return {number: _SPACE_BEFORE_A_NUMBER.sub("\t", line) for number, line in lines.items()}


def _without_labels(lines: Lines, left: list[LeftOut]) -> Lines:
    """What stands before a line's first colon is a heading."""
    rest = dict(lines)
    for number, line in lines.items():
        if ": " in line:
            label, items = line.split(": ", 1)
            left.append(LeftOut(number, label, "heading"))
            rest[number] = items
    return rest


def _runs_on(rows: list[Row], separator: str) -> bool:
    """One row is no table. Nor are lines of commas, unless most of them are of one width."""
    if len(rows) == 1:
        return True
    rows_by_width = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    rows_alike = max(rows_by_width.values(), default=0)
    return separator in COMMAS and rows_alike <= len(rows) / 2


def _implied_header(text: str, rows: list[Row], separator: str) -> list[Row]:
    """Two formats have fixed columns and no header: flashcards, and what `droom pack` prints."""
    if "#separator:" in text:
        return [Row(0, ["front", "notes"])]
    if separator == "\t" and any(len(row.cells) == 1 for row in rows[1:]):
        return [Row(0, ["theme", "also"])]
    return []
