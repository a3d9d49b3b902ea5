"""Takes a grid's themes from its only column, or from the one that a header names, or asks."""

import re
from collections import defaultdict
from typing import Literal, NamedTuple

from droom.words.languages import heading_pattern
from droom.words.lists.errors import PackError, excerpt
from droom.words.spelling import fold

MOST_HEADINGS = 100
ROWS_TO_A_HEADER = 21
_ROWS_SHOWN = 5
_NUMBER = re.compile(r"[\d\W_]*|True|False")
# These name a column of themes, the surest first. Alone, "Words" may be a theme itself.
_NAMING = ("theme", "word", "words")
_HEADING = re.compile(
    "|".join(f"(?P<{k}>{heading_pattern(k)})" for k in (*_NAMING, "also", "other"))
)


class Row(NamedTuple):
    line: int
    """0 for a header that the file's format gives."""
    cells: list[str]
    """A JSON array in a cell has vertical tabs between its items."""


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: Literal["heading", "repeat", "column", "other"]


def entries(rows: list[Row], choice: str | None, longest: int, left: list[LeftOut]) -> list[Row]:
    """Return each theme with its other answers and its language. Add all else to `left`."""
    header, gone = _headings(rows, fold(choice or ""))
    rows = [row for row in rows if row.line not in gone]
    kinds, columns = _kinds(header), defaultdict[int, list[str]](list)
    for column, cell in (each for row in rows for each in enumerate(row.cells) if each[1]):
        columns[column].append(cell)
    # Answers typed without quotation marks spill into the cells after the last heading.
    also = {c for c in columns if kinds[: c + 1][-1:] == ["also"]}
    language = {c for c, name in enumerate(header) if name == "language"}
    rest = sorted(columns.keys() - also - language)
    words = [c for c in rest if not all(map(_NUMBER.fullmatch, columns[c]))] or rest
    choices = {str(c + 1): [c] for c in columns} | {"all": words, "lines": words}
    choices |= {fold(name): [c] for c, name in enumerate(header) if name}
    plain = _plain(kinds, columns, words, longest)
    if not (taken := {*(plain if choice is None else choices.get(fold(choice), []))}) and rows:
        raise _question(header, rows, sorted(columns)[:MOST_HEADINGS])
    also = also - taken if len(taken) == 1 else set()
    for c in {*words} - taken if choice is None else ():
        left.append(LeftOut(rows[0].line, joined(columns[c][:3]), "column"))
    for line, cells in gone.items():
        left += [LeftOut(line, text, "heading") for text in _pick(cells, taken) or [joined(cells)]]
    found = []
    for line, cells in rows:
        if not (texts := _pick(cells, taken)) and not _NUMBER.fullmatch("".join(cells)):
            left.append(LeftOut(line, joined(cells), "other"))
        more = "\t".join(_pick(cells, also)), "".join(_pick(cells, language))
        found += [Row(line, [text, *more]) for cell in texts for text in cell.split("\v")]
    return found


def _plain(
    kinds: list[str | None], columns: dict[int, list[str]], words: list[int], longest: int
) -> list[int]:
    """A "theme" that mostly repeats is a category, and later columns too long to take are notes."""
    repeating = {c for c, values in columns.items() if 2 * len({*values}) <= len(values)}
    named = ([c for c, it in enumerate(kinds) if it == k and c not in repeating] for k in _NAMING)
    fit = words[:1] + [c for c in words[1:] if max(map(len, columns[c])) <= longest]
    return taken if len(taken := next(filter(None, named), fit)) == 1 else []


def is_header(cells: list[str]) -> bool:
    """Whether a row names a column of themes and one of another kind, as no row of themes does."""
    return not {*(kinds := _kinds(cells))}.isdisjoint(_NAMING) and bool(
        {*kinds} & {"also", "other"}
    )


def names_themes(rows: list[Row]) -> bool:
    return not {*_kinds(_headings(rows, "")[0])}.isdisjoint(_NAMING)


def _headings(rows: list[Row], choice: str) -> tuple[list[str], dict[int, list[str]]]:
    """Return the header, and by line: it, titles above, its copies in joined files, and a sum."""
    top = rows[:ROWS_TO_A_HEADER]
    starts = [at for at, row in enumerate(top) if not row.line or is_header(row.cells)]
    wide = next((at for at, row in enumerate(top) if any(row.cells[1:])), None)
    firsts = [at for at, row in enumerate(top[:4]) if not at or row.line > top[at - 1].line + 1]
    if wide is None:
        starts += [at for at in firsts if {"theme", "word"} & {*_kinds(top[at].cells)}]
    elif _heads(top[wide].cells, [row.cells for row in top[wide + 1 :]], choice):
        starts.append(wide)
    header = rows[starts[0]].cells if starts else []
    gone = dict(rows[: starts[0] + 1 if starts else wide if wide in firsts else 0])
    if header[1:]:
        sums = [row for row in rows[-1:] if re.match(r"Total\t+\d", "\t".join(row.cells))]
        gone |= [row for row in rows if row.cells == header] + sums
    return "\t".join(header).rstrip("\t").split("\t"), gone


def _heads(cells: list[str], below: list[list[str]], choice: str) -> bool:
    """Whether a row has a known heading, the one that the host chose, or a word over numbers."""
    numbered = [
        [cell.rstrip(".").isdecimal() for cell in column]
        for column in zip(cells, *below, strict=False)
    ]
    is_chosen = not choice.isdecimal() and choice in map(fold, filter(None, cells))
    return (
        any(_kinds(cells))
        or is_chosen
        or any(rest and all(rest) and not it for it, *rest in numbered)
    )


def _question(header: list[str], rows: list[Row], columns: list[int]) -> PackError:
    """Its `grid` has a line of the columns' numbers, one of their headings, and the first rows."""
    top = [header, *(row.cells for row in rows[:_ROWS_SHOWN])]
    shown = [[str(c + 1), *(excerpt("".join(row[c : c + 1])) for row in top)] for c in columns]
    lines = [f"{n}. {name}{': ' * bool(name)}{joined(it[:3])}" for n, name, *it in shown]
    grid = map("\t".join, zip(*shown, strict=True))
    return PackError("column", columns="\n".join(lines), grid="\n".join(grid))


def _kinds(cells: list[str]) -> list[str | None]:
    bare = (re.sub(r"\(.*\)|\[.*\]", "", fold(cell[:60])) for cell in cells[:MOST_HEADINGS])
    found = (_HEADING.fullmatch(" ".join(re.findall(r"[^\W\d_]+", cell))) for cell in bare)
    return [it and it.lastgroup for it in found]


def joined(cells: list[str]) -> str:
    return ", ".join(filter(None, cells))


def _pick(cells: list[str], columns: set[int]) -> list[str]:
    return [cell for column, cell in enumerate(cells) if cell and column in columns]
