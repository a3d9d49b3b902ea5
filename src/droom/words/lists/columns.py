"""Picks a grid's column of themes: the only one, the one that a header names, or the host's."""

import re
from itertools import zip_longest

from droom.words.lists.errors import PackError, excerpt
from droom.words.lists.header import MOST_HEADINGS, THEME_KINDS, kinds_of
from droom.words.lists.rows import Row, joined
from droom.words.spelling import fold

_CELLS_IN_THE_GRID = 5
_CELLS_IN_A_SAMPLE = 3
_NO_LETTERS = re.compile(r"[\d\W_]*")


class Columns:
    """The columns below a header, counted from 0, and what each of them holds."""

    def __init__(self, headings: list[str], rows: list[Row]) -> None:
        self._headings = headings
        self._kinds = kinds_of(headings)
        self._texts = _texts_by_column(rows)
        self.of_answers = {column for column in self._texts if self._holds_answers(column)}
        self.of_language = {column for column, name in enumerate(headings) if name == "language"}
        self.of_words = self._word_columns()

    def of_themes(self, choice: str | None, longest: int) -> set[int]:
        """Return the host's choice, or else the one plain column. Raises PackError to ask."""
        if choice is None:
            columns = self._named() or self._short_enough(longest)
            is_settled = len(columns) == 1
        else:
            columns = self._chosen(fold(choice))
            is_settled = bool(columns)
        if self._texts and not is_settled:
            raise self._question()
        return columns

    def sample(self, column: int) -> str:
        return joined(self._texts[column][:_CELLS_IN_A_SAMPLE])

    def _holds_answers(self, column: int) -> bool:
        """Answers typed without quotation marks spill into the cells after the last heading."""
        if not self._kinds:
            return False
        last = len(self._kinds) - 1
        return self._kinds[min(column, last)] == "also"

    def _word_columns(self) -> list[int]:
        """Those that might hold themes. Numbers might only where there is nothing else."""
        others = sorted(self._texts.keys() - self.of_answers - self.of_language)
        with_letters = [column for column in others if any(map(has_letters, self._texts[column]))]
        return with_letters or others

    def _named(self) -> set[int]:
        """Those under the surest kind of heading for themes."""
        for wanted in THEME_KINDS:
            named = {column for column, kind in enumerate(self._kinds) if kind == wanted}
            columns = {column for column in named if not self._is_category(column)}
            if columns:
                return columns
        return set()

    def _is_category(self, column: int) -> bool:
        """A column that mostly repeats itself is a category, even if it is headed "theme"."""
        texts = self._texts.get(column)
        return texts is not None and len(set(texts)) <= len(texts) / 2

    def _short_enough(self, longest: int) -> set[int]:
        """The first column of words, and each later one unless it is too long: that is notes."""
        columns = set(self.of_words[:1])
        for column in self.of_words[1:]:
            if all(len(text) <= longest for text in self._texts[column]):
                columns.add(column)
        return columns

    def _chosen(self, choice: str) -> set[int]:
        """The host gives a heading, "all", "lines", or a column's number counted from 1."""
        by_heading = {fold(name): column for column, name in enumerate(self._headings) if name}
        if choice in by_heading:
            return {by_heading[choice]}
        if choice in ("all", "lines"):
            return set(self.of_words)
        return {column for column in self._texts if str(column + 1) == choice}

    def _question(self) -> PackError:
        """Its `grid` has a line of the columns' numbers, one of headings, and the first cells."""
        shown = [self._shown(column) for column in sorted(self._texts)[:MOST_HEADINGS]]
        choices = []
        for number, heading, *texts in shown:
            sample = joined(texts[:_CELLS_IN_A_SAMPLE])
            choices.append(f"{number}. {heading}: {sample}" if heading else f"{number}. {sample}")
        grid = ["\t".join(cells) for cells in zip_longest(*shown, fillvalue="")]
        return PackError("column", columns="\n".join(choices), grid="\n".join(grid))

    def _shown(self, column: int) -> list[str]:
        """Return a column as the host sees it: its number, its heading and its first cells."""
        heading = self._headings[column] if column < len(self._headings) else ""
        texts = self._texts[column][:_CELLS_IN_THE_GRID]
        return [str(column + 1), excerpt(heading), *map(excerpt, texts)]


def has_letters(text: str) -> bool:
    return not _NO_LETTERS.fullmatch(text)


def _texts_by_column(rows: list[Row]) -> dict[int, list[str]]:
    """Empty cells are skipped, so an empty column is not there at all."""
    texts: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                texts.setdefault(column, []).extend(cell.split("\v"))
    return texts
