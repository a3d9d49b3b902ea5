"""Reads a pack whose header says which column holds the themes."""

import re

from droom.games.droll.words.pack_error import ambiguous, too_many_themes
from droom.games.droll.words.pack_list import MOST_TITLE_LINES, read_list, unmark
from droom.games.droll.words.pack_rows import MAX_ENTRIES, Entry, Row, split_rows
from droom.games.droll.words.spelling import fold

_DELIMITERS = "\t;,|"
_MOST_LINES_ABOVE_A_HEADER = 20
_MOST_COLUMNS = 30
_THEME = re.compile(r"(droll )?(themes?|thema|themen|temas?)( name| text| list)?")
# These could be themes themselves, so they make a header only at the top or in company.
_MAYBE_THEME = re.compile(
    r"words?|topics?|subjects?|prompts?|mots?|sujets?|wort|worter|begriffe?|palabras?|name"
)
_ALSO = re.compile(
    r"(also|aussi|auch|tambien)( \w+)?|(other |also )?accepted( \w+)?|alternat\w+( \w+)?"
    r"|(other )?answers|alias(es)?|synonym\w*|sinonimos|variant\w*"
)
_OTHER_COLUMN = re.compile(r"no|nr|n|id|number|[ck]ategor\w+|notes?|difficulty|hint")


def read_table(lines: list[str]) -> list[Entry] | None:
    """Return the entries below the header, or None if there is no header."""
    above = 0
    for index, line in enumerate(lines):
        if above > _MOST_LINES_ABOVE_A_HEADER:
            break
        if not line.strip(_DELIMITERS + ' "'):
            continue
        delimiter = max(_DELIMITERS, key=line.count)
        names = [_column_name(cell) for cell in line.split(delimiter, _MOST_COLUMNS)]
        if themes := _theme_columns(names, at_top=not above):
            below = [""] * (index + 1) + lines[index + 1 :]
            if len(names) == 1:
                # Far down a single column, the lines above are themes and not a title.
                return read_list(below) if above <= MOST_TITLE_LINES else None
            return unmark(_read_rows(split_rows(below, delimiter), names, themes))
        above += 1
    return None


def is_column_name(cell: str) -> bool:
    """Whether `cell` is the heading of a column of themes, as when two files were joined."""
    return bool(_THEME.fullmatch(_column_name(cell)))


def _column_name(cell: str) -> str:
    return " ".join(re.findall("[a-z]+", re.sub(r"\([^()]*\)|\[[^][]*\]", "", fold(cell))))


def _theme_columns(names: list[str], *, at_top: bool) -> list[int]:
    sure = [column for column, name in enumerate(names) if _THEME.fullmatch(name)]
    in_company = any(_ALSO.fullmatch(name) or _OTHER_COLUMN.fullmatch(name) for name in names)
    if sure or not (in_company or (at_top and sum(map(bool, names)) == 1)):
        return sure
    return [column for column, name in enumerate(names) if _MAYBE_THEME.fullmatch(name)][:1]


def _read_rows(rows: list[Row], names: list[str], themes: list[int]) -> list[Entry]:
    also = [column for column, name in enumerate(names) if _ALSO.fullmatch(name)]
    entries: list[Entry] = []
    for row in rows:
        entries += _read_row(row, names, themes, also)
        if len(entries) > MAX_ENTRIES:
            raise too_many_themes()
    return entries


def _read_row(row: Row, names: list[str], themes: list[int], also: list[int]) -> list[Entry]:
    cells = row.cells + [""] * (len(names) - len(row.cells))
    # A list of answers typed without quotation marks spills into further cells.
    spills = bool(also) and not any(names[also[-1] + 1 :])
    spilt = cells[also[-1] + 1 :] if spills else []
    answers = ",".join(filter(None, [*(cells[column] for column in also), *spilt]))
    if (any(cells[len(names) :]) and not spills) or (answers and len(themes) > 1):
        raise ambiguous(row.line, ", ".join(row.filled))
    return [Entry(row.line, cells[column], answers) for column in themes if cells[column]]
