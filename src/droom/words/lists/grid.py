"""Takes a grid's themes from its only column, or from the one that a header names, or asks."""

import re
from collections import defaultdict
from itertools import zip_longest
from typing import Literal, NamedTuple

from droom.words.languages import heading_pattern
from droom.words.lists.errors import PackError, excerpt
from droom.words.spelling import fold

MOST_HEADINGS, ROWS_TO_A_HEADER, _ROWS_SHOWN = 100, 21, 5
_NUMBER = re.compile(r"[\d\W_]*|True|False")
# These name a column of themes, the surest first. Alone, "Words" may be a theme itself.
_NAMING = ("theme", "word", "words")
_KINDS = (*_NAMING, "also", "other")
_HEADING = re.compile("|".join(f"(?P<{kind}>{heading_pattern(kind)})" for kind in _KINDS))


class Row(NamedTuple):
    """Line 0 is a header that the format gives. Vertical tabs part a JSON array in a cell."""

    line: int
    cells: list[str]


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: Literal["heading", "repeat", "column", "other"]


def entries(rows: list[Row], choice: str | None, longest: int, left: list[LeftOut]) -> list[Row]:
    """Return each theme with its other answers and its language. Add all else to `left`."""
    header, headings = _header(rows, fold(choice or ""))
    kinds, columns = _kinds(header), defaultdict[int, list[str]](list)
    for line, cells in rows:
        for column, cell in enumerate(cells if line not in headings else ()):
            if cell:
                columns[column] += cell.split("\v")
    # Answers typed without quotation marks spill into the cells after the last heading.
    also = {c for c in columns if kinds[: c + 1][-1:] == ["also"]}
    language = {c for c, name in enumerate(header) if name == "language"}
    rest = sorted(columns.keys() - also - language)
    words = [c for c in rest if not all(map(_NUMBER.fullmatch, columns[c]))] or rest
    choices = {str(c + 1): [c] for c in columns} | {"all": words, "lines": words}
    choices |= {fold(name): [c] for c, name in enumerate(header) if name}
    if choice is None:
        # A "theme" that mostly repeats is a category, and later columns too long to take are notes.
        repeats = {c for c, values in columns.items() if 2 * len({*values}) <= len(values)}
        named = ({c for c, it in enumerate(kinds) if it == kind} - repeats for kind in _NAMING)
        fit = {*words[:1], *(c for c in words if max(map(len, columns[c])) <= longest)}
        taken = next(filter(None, named), fit)
        left += [LeftOut(1, joined(columns[c][:3]), "column") for c in words if c not in taken]
    else:
        taken = {*choices.get(fold(choice), ())}
    if columns and (not taken or (choice is None and len(taken) > 1)):
        raise _question(header, columns)
    found, also = [], also - taken if len(taken) == 1 else set()
    for line, cells in rows:
        texts = [text for cell in _pick(cells, taken) for text in cell.split("\v")]
        if line in headings:
            left += [LeftOut(line, text, "heading") for text in texts or [joined(cells)]]
        elif texts:
            more = "\t".join(_pick(cells, also)), "".join(_pick(cells, language))
            found += [Row(line, [text, *more]) for text in texts]
        elif not _NUMBER.fullmatch("".join(cells)):
            left.append(LeftOut(line, joined(cells), "other"))
    return found


def is_header(cells: list[str]) -> bool:
    """Whether a row names a column of themes and one of another kind, as no row of themes does."""
    kinds = {*_kinds(cells)}
    return bool(kinds & {*_NAMING} and kinds & {"also", "other"})


def names_themes(rows: list[Row]) -> bool:
    return bool({*_kinds(_header(rows, "")[0])} & {*_NAMING})


def _header(rows: list[Row], choice: str) -> tuple[list[str], set[int]]:
    """Return it, and the lines of it, its copies in joined files, the titles above, and a sum."""
    top = rows[:ROWS_TO_A_HEADER]
    starts = [at for at, row in enumerate(top) if not row.line or is_header(row.cells)]
    firsts = [at for at, row in enumerate(top[:4]) if not at or row.line > top[at - 1].line + 1]
    if (wide := next((at for at, row in enumerate(top) if any(row.cells[1:])), None)) is None:
        starts += [at for at in firsts if {"theme", "word"} & {*_kinds(top[at].cells)}]
    else:
        # The first wide row needs only a known heading, the chosen one, or a word over numbers.
        cells, columns = top[wide].cells, zip(*(row.cells for row in top[wide:]), strict=False)
        counted = any(it and "".join(rest).isdecimal() > it.isdecimal() for it, *rest in columns)
        is_chosen = choice.strip("0123456789") and choice in map(fold, cells)
        starts += [wide] if any(_kinds(cells)) or is_chosen or counted else []
    header = rows[starts[0]].cells if starts else []
    gone = rows[: starts[0] + 1 if starts else wide if wide in firsts else 0]
    if header[1:]:
        gone += [row for row in rows if row.cells == header]
        gone += [row for row in rows[-1:] if re.match(r"Total, \d", joined(row.cells))]
    return "\t".join(header).rstrip("\t").split("\t"), {row.line for row in gone}


def _question(header: list[str], columns: dict[int, list[str]]) -> PackError:
    """Its `grid` has a line of the columns' numbers, one of their headings, and the first cells."""
    shown = [
        [str(c + 1), *map(excerpt, ["".join(header[c : c + 1]), *columns[c][:_ROWS_SHOWN]])]
        for c in sorted(columns)[:MOST_HEADINGS]
    ]
    lines = [f"{n}. {name}{': ' * bool(name)}{joined(it[:3])}" for n, name, *it in shown]
    grid = map("\t".join, zip_longest(*shown, fillvalue=""))
    return PackError("column", columns="\n".join(lines), grid="\n".join(grid))


def joined(cells: list[str]) -> str:
    return ", ".join(filter(None, cells))


def _kinds(cells: list[str]) -> list[str | None]:
    bare = (re.sub(r"\(.*\)|\[.*\]|[\W\d_]", " ", fold(it[:60])) for it in cells[:MOST_HEADINGS])
    return [(found := _HEADING.fullmatch(" ".join(it.split()))) and found.lastgroup for it in bare]


def _pick(cells: list[str], columns: set[int]) -> list[str]:
    return [cell for column, cell in enumerate(cells) if cell and column in columns]
