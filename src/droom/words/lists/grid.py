"""Takes the themes out of a grid, and lists whatever else it held."""

from typing import NamedTuple

from droom.words.lists.columns import Columns, has_letters
from droom.words.lists.header import find_header
from droom.words.lists.rows import LeftOut, Row, joined


class Entry(NamedTuple):
    line: int
    text: str
    answers: str
    language: str


def entries(rows: list[Row], choice: str | None, longest: int, left: list[LeftOut]) -> list[Entry]:
    """Return each theme with its other answers and its language. Add all else to `left`."""
    header = find_header(rows, choice or "")
    heading_rows = [row for row in rows if row.line in header.lines]
    body = [row for row in rows if row.line not in header.lines]
    columns = Columns(header.headings, body)
    taken = columns.of_themes(choice, longest)

    left += _headings(heading_rows, taken)
    left += _rows_without_a_theme(body, taken)
    if choice is None:
        left += _columns_passed_over(columns, taken)
    return _themes(body, columns, taken)


def _themes(rows: list[Row], columns: Columns, taken: set[int]) -> list[Entry]:
    """Other answers count only beside one column of themes: with more, whose would they be?"""
    answer_columns = columns.of_answers - taken if len(taken) == 1 else set()
    found = []
    for row in rows:
        answers = "\t".join(_cells(row, answer_columns))
        language = "".join(_cells(row, columns.of_language))
        found += [Entry(row.line, text, answers, language) for text in _texts(row, taken)]
    return found


def _headings(rows: list[Row], taken: set[int]) -> list[LeftOut]:
    """A heading is listed by what it has over the themes, or whole if it has nothing there."""
    headings = []
    for row in rows:
        texts = _texts(row, taken) or [joined(row.cells)]
        headings += [LeftOut(row.line, text, "heading") for text in texts]
    return headings


def _rows_without_a_theme(rows: list[Row], taken: set[int]) -> list[LeftOut]:
    """Such a row is listed unless it is a mere number."""
    return [
        LeftOut(row.line, joined(row.cells), "other")
        for row in rows
        if not _texts(row, taken) and has_letters("".join(row.cells))
    ]


def _columns_passed_over(columns: Columns, taken: set[int]) -> list[LeftOut]:
    passed_over = [column for column in columns.of_words if column not in taken]
    return [LeftOut(1, columns.sample(column), "column") for column in passed_over]


def _texts(row: Row, columns: set[int]) -> list[str]:
    return [text for cell in _cells(row, columns) for text in cell.split("\v")]


def _cells(row: Row, columns: set[int]) -> list[str]:
    return [cell for column, cell in enumerate(row.cells) if cell and column in columns]
