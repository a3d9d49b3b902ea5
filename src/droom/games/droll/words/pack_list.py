"""Reads a pack that is a plain list: by lines, by bullets, or by commas or semicolons."""

import re
from itertools import pairwise

from droom.games.droll.words.pack_error import ambiguous, too_many_themes
from droom.games.droll.words.pack_rows import MAX_ENTRIES, OTHER_SEPARATORS, Entry, Row, split_rows
from droom.games.droll.words.spelling import fold

# U+F0B7 and U+F0A7 are the bullets that Word leaves in copied text.
_BULLET = r"[•·◦▪▫■□●○‣⁃➢►→✓✔☐\uf0b7\uf0a7]|[-–—*+>](?=\s)|\[[ xX]\]"
_NUMBER = r"[(#]?\d{1,5}(?:\.?\)|[.:\u3001](?!\d)| ?[-–](?=\s)|\t)|\(?[a-zA-Z]\)|[a-z]\.(?=\s)|o\t"
_BULLETS = re.compile(rf"\s*(?:(?:{_BULLET})\s*){{1,5}}")
_MARKER = re.compile(rf"\s*(?:(?:{_BULLET}|{_NUMBER}|[-*])\s*){{1,5}}")
_BARE_NUMBER = re.compile(r"\s*#?(\d{1,5})\s+(?=[^\s–-])")
_HEADING = re.compile(r"#+\s|//|.*:\s*$")
_TITLE = re.compile(r"\b(themes|themen|temas|theme (list|pack)|word list)\b")
_LABEL = re.compile(r"^(th[eè]mes|themen|temas|words) ?:", re.IGNORECASE)
_QUOTATION = re.compile(r'"[^"\n]*"')
_QUOTATION_OR_SEPARATOR = re.compile(f"{_QUOTATION.pattern}|[{''.join(OTHER_SEPARATORS)}]")
_ROWS_THAT_MAKE_A_TABLE = 3

MOST_TITLE_LINES = 3


def read_list(lines: list[str]) -> list[Entry]:
    """Return the list's entries. Raises PackError if it can be read in more than one way."""
    lines = ["" if not line or _HEADING.match(line) else _LABEL.sub("", line) for line in lines]
    entries = [Entry(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(entries) > 1 and _is_title(entries[0].text):
        lines[entries.pop(0).line - 1] = ""
    if _is_marked(entries) and not any(_holds_more_items(entry.text) for entry in entries):
        return unmark(_without_title(entries))
    return unmark(_read_delimited(lines))


def unmark(entries: list[Entry]) -> list[Entry]:
    """Take off bullets, and numbers if the list is numbered ("1. Mai" alone keeps its own)."""
    if _is_counted([_BARE_NUMBER.match(entry.text) for entry in entries]):
        marker = _BARE_NUMBER
    elif _is_marked(entries):
        marker = _MARKER
    else:
        marker = _BULLETS
    return [
        entry._replace(text=entry.text[found.end() :])
        if (found := marker.match(entry.text))
        else entry
        for entry in entries
    ]


def _is_title(line: str) -> bool:
    return bool(_TITLE.search(fold(line))) and not re.search("[,;\t]", line.strip(",;\t "))


def _without_title(entries: list[Entry]) -> list[Entry]:
    """The unmarked lines above a list that is marked throughout are its title."""
    marked = [entry for entry in entries if _MARKER.match(entry.text)]
    title_lines = len(entries) - len(marked)
    is_title = title_lines <= MOST_TITLE_LINES and entries[title_lines:] == marked
    return marked if is_title else entries


def _is_marked(entries: list[Entry]) -> bool:
    return 2 * sum(bool(_MARKER.match(entry.text)) for entry in entries) > len(entries)


def _is_counted(numbers: list[re.Match[str] | None]) -> bool:
    counted = [int(number[1]) for number in numbers if number]
    return len(counted) > 1 and counted == list(range(1, len(numbers) + 1))


def _holds_more_items(line: str) -> bool:
    marker = _MARKER.match(line)
    rest = line[marker.end() :].strip() if marker else line.strip()
    return "\t" in rest or any(_MARKER.match(item) for item in re.split("[,;]", rest)[1:])


def _read_delimited(lines: list[str]) -> list[Entry]:
    lines = [_QUOTATION_OR_SEPARATOR.sub(_plain, line) for line in lines]
    delimiter = _delimiter(lines)
    rows = _without_row_numbers(split_rows(lines, delimiter))
    if sum(len(row.filled) for row in rows) > MAX_ENTRIES:
        raise too_many_themes()
    crowded = [row for row in rows if len(row.filled) > 1]
    if crowded and len(rows) > 1 and not _is_running_list(rows, crowded, lines, delimiter):
        raise ambiguous(crowded[0].line, lines[crowded[0].line - 1])
    return [Entry(row.line, cell) for row in rows for cell in row.filled]


def _plain(found: re.Match[str]) -> str:
    return OTHER_SEPARATORS.get(found[0], found[0])


def _delimiter(lines: list[str]) -> str:
    bare = _QUOTATION.sub('""', "\n".join(line.strip(" ") for line in lines))
    if any("\t" in line.strip() for line in bare.split("\n")):
        return "\t"
    if ";" not in bare:
        return ","
    # Semicolons may part themes that have a comma each, but a real mixture could mean anything.
    for number, line in enumerate(bare.split("\n"), 1):
        if any(cell.strip(", ").count(",") > (";" in line) * 2 for cell in line.split(";")):
            raise ambiguous(number, lines[number - 1])
    return ";"


def _without_row_numbers(rows: list[Row]) -> list[Row]:
    firsts = [row.filled[0].rstrip(".)") for row in rows]
    numbered = all(first.isdecimal() for first in firsts)
    if len(rows) > 1 and numbered and any(len(row.filled) > 1 for row in rows):
        return [Row(row.line, row.filled[1:]) for row in rows]
    return rows


def _is_running_list(rows: list[Row], crowded: list[Row], lines: list[str], delimiter: str) -> bool:
    """Tell themes that run on from line to line from a table, or from "Paris, France"."""
    if delimiter == "\t":
        return False
    same_width = all(len(above.cells) == len(below.cells) for above, below in pairwise(rows))
    typed = f"{delimiter} " in lines[crowded[0].line - 1]
    if all(not row.cells[-1] for row in rows[:-1]) and (typed or not same_width):
        return True
    widest = max(len(row.filled) for row in crowded)
    if len(rows) >= _ROWS_THAT_MAKE_A_TABLE and (widest == 2 or (same_width and not typed)):
        return False
    return 2 * len(crowded) >= len(rows)
