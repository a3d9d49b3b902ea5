"""Finds the column of themes in a table: one that a header names, else the first of words."""

import re
from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from droom.words.languages import in_any_language
from droom.words.lists.errors import PackError, excerpt
from droom.words.spelling import fold

MOST_COLUMNS = 100
MOST_ROWS_TO_A_HEADER = 21
_TITLE_ROWS = 4
_SAMPLE_ROWS = 500


def heading_pattern(kind: str) -> str:
    return in_any_language(lambda its: its.headings.get(kind))


# A "word" or "words" could be a theme itself, so it makes a header only at the top or in company.
_KINDS = ("theme", "word", "words", "also", "language", "other")
_HEADING = re.compile("|".join(f"(?P<{kind}>{heading_pattern(kind)})" for kind in _KINDS))
_NUMBER = re.compile(r"[\W_]*\d[\d\W_]*|True|False")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table:
    """Rows that hold something. Unless `header` is given, it is looked for among them."""

    def __init__(self, rows: list[Row], header: list[str] | None = None) -> None:
        if header is None:
            header, rows = _split_header(rows)
        self.header, self.rows = header[:MOST_COLUMNS], rows
        self.kinds = [kind_of(heading) for heading in self.header]
        self.samples = _samples(rows)

    def named(self, *kinds: str) -> list[int]:
        return [column for kind in kinds for column, its in enumerate(self.kinds) if its == kind]

    def entries(self, choice: str | None) -> list[Row]:
        """Each theme, and then the cells that list its other answers."""
        top = self.rows[0].cells if self.rows and not self.header else []
        if choice and not choice.isdecimal() and fold(choice) in map(fold, top):
            return Table(self.rows[1:], top).entries(choice)
        themes = self._theme_columns() if choice is None else self._chosen(choice)
        also = [column for column in self.named("also") if column not in themes]
        # Answers typed without quotation marks spill into further cells.
        spills = also[-1] + 1 if also and not any(self.header[also[-1] + 1 :]) else None
        entries = []
        for line, cells in self.rows:
            answers = [cell for c in also for cell in cells[c : c + 1] if cell]
            extra = [cell for cell in cells[spills or len(self.header or cells) :] if cell]
            if (extra and not spills) or (answers and len(themes) > 1):
                raise PackError("ambiguous", line=line, text=excerpt(", ".join(cells)))
            texts = [cell for c in themes for cell in cells[c : c + 1] if cell]
            entries += [Row(line, [text, *answers, *extra]) for text in texts]
        return entries

    def _theme_columns(self) -> list[int]:
        named = self.named("theme", "word", "words")
        if usable := [c for c in named if not _is_category(self.samples.get(c, []))]:
            return [column for column in usable if self.kinds[column] == "theme"] or usable[:1]
        apart = self.named("also", "other")
        words = [c for c, values in self.samples.items() if c not in apart and are_words(values)]
        if (named and not words) or len(self.samples) < 2:
            return named[:1] or list(self.samples)
        # Beside a theme stands its meaning or translation, but a wider grid may be all themes.
        if len(words) == 1 or (len(words) == 2 and not self.header):
            return words[:1]
        return self._chosen("")

    def _chosen(self, choice: str) -> list[int]:
        """Raises the question, whose lines read `2. Heading: first, few, values`."""
        columns = {str(column + 1): [column] for column in self.samples}
        columns["all"] = [c for c, values in self.samples.items() if not _are_numbers(values)]
        columns |= {fold(name): [column] for column, name in enumerate(self.header) if name}
        if fold(choice) in columns or not self.samples:
            return columns.get(fold(choice), [])
        names = {column: f"{excerpt(name)}: " for column, name in enumerate(self.header) if name}
        lines = [
            f"{column + 1}. {names.get(column, '')}{excerpt(', '.join(values[:3]))}"
            for column, values in self.samples.items()
        ]
        raise PackError("column", columns="\n".join(lines))


def is_header(cells: list[str], *, at_top: bool) -> bool:
    """Whether a row names a column of themes."""
    kinds = [kind_of(cell) for cell in cells[:MOST_COLUMNS] if cell]
    in_company = {"word", "words"} & {*kinds} and {"also", "other"} & {*kinds}
    return bool("theme" in kinds or in_company or (at_top and kinds == ["word"]))


def kind_of(heading: str) -> str | None:
    bare = re.sub(r"\([^()]*\)|\[[^][]*\]", "", fold(excerpt(heading)))
    found = _HEADING.fullmatch(" ".join(re.findall(r"[^\W\d_]+", bare)))
    return found.lastgroup if found else None


def are_words(values: list[str]) -> bool:
    return not _are_numbers(values) and not _is_category(values)


def _split_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    # Far down a single column, the rows above are themes and not a title.
    named = (
        index
        for index, row in enumerate(rows[:MOST_ROWS_TO_A_HEADER])
        if (len(row.cells) > 1 or index < _TITLE_ROWS) and is_header(row.cells, at_top=not index)
    )
    if (start := next(named, None)) is None:
        start = next((i for i, row in enumerate(rows[:_TITLE_ROWS]) if len(_samples([row])) > 1), 0)
        if not _has_headings(rows[start:]):
            is_title = start and rows[start].line > rows[start - 1].line + 1
            return [], rows[start:] if is_title and any(rows[-1].cells[1:]) else rows
    # Joined files repeat their header, and a sheet may end in a sum.
    below = [row for row in rows[start + 1 :] if row.cells != rows[start].cells]
    has_sum = below and below[-1].cells[0] == "Total" and any(below[-1].cells[1:])
    return rows[start].cells, below[:-1] if has_sum else below


def _has_headings(rows: list[Row]) -> bool:
    """Whether the top row names some column, or has a word over numbers."""
    top, below = _samples(rows[:1]), _samples(rows[1:])
    return len(top) >= len(below) > 1 and any(
        kind_of(cells[0]) or (_are_numbers(below.get(column, [])) and not _are_numbers(cells))
        for column, cells in top.items()
    )


def _samples(rows: list[Row]) -> dict[int, list[str]]:
    columns = zip_longest(*(row.cells[:MOST_COLUMNS] for row in rows[:_SAMPLE_ROWS]))
    return {c: [*filter(None, cells)] for c, cells in enumerate(columns) if any(cells)}


def _are_numbers(values: list[str]) -> bool:
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in values) > len(values)


def _is_category(values: list[str]) -> bool:
    return 2 * sum(count for count in Counter(values).values() if count > 1) > len(values)
