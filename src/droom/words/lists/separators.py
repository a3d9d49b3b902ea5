"""Finds the mark that parts a text's cells, and cuts its lines there."""

import csv
import re
from collections.abc import Collection

from droom.words.languages import in_any_language
from droom.words.lists.errors import PackError
from droom.words.lists.header import ROWS_TO_A_HEADER, is_header
from droom.words.lists.markup import unmarked
from droom.words.lists.rows import Lines, Row

_OTHER_SCRIPTS_COMMAS = "；，、؛،"
COMMAS = ";," + _OTHER_SCRIPTS_COMMAS
_BEFORE_A_NOTE = ("|", " - ", " – ", " — ", " = ", ": ", "#")
_QUOTATION_OR_THOUSANDS = r'"[^"]*"|\d,\d{3} '
_PUNCTUATION = f"[,;:] |[{_OTHER_SCRIPTS_COMMAS}]"
_COMMA_IN_A_NUMBER = re.compile(r"(?<=\d),(?=0\d\d [^\W\d])")
# Control characters, which no list is written with.
_HIDDEN_COMMA = "\0"
_STAND_IN_DELIMITER = "\v"
_LINES_OF_A_CELL = 20
_AND = in_any_language(lambda language: f"{language.and_word}|{language.or_word}")
# As in "cats, dogs, and fish" or "cats, dogs and fish."
_BEFORE_THE_LAST = re.compile(rf"^(?:{_AND}) | (?:{_AND}) (?=.{{,60}}\.$)|(?<=[^\W\dA-Z]{{3}})\.$")


def separator_of_header(lines: Lines) -> str:
    """Return the mark that cuts one of the first lines into a header, or "" if none does."""
    for line in list(lines.values())[:ROWS_TO_A_HEADER]:
        for mark in "\t;,|":
            if is_header(line.split(mark)):
                return mark
    return ""


def likeliest_separator(lines: Collection[str], *, keeps_commas: bool) -> str:
    """A tab, or else the mark on most lines: of equals, a semicolon or the earliest. Or ""."""
    masked = [_masked(line, keeps_commas) for line in lines]
    text = "\n".join(masked)
    if "\t" in text:
        return "\t"
    lines_with = {mark: _count_lines_with(mark, masked) for mark in (*COMMAS, *_BEFORE_A_NOTE)}
    marks = [mark for mark, count in lines_with.items() if count > 1 and count > len(lines) / 2]
    if not keeps_commas:
        marks += [comma for comma in COMMAS if _parts_themes(comma, text, len(lines))]
    if not marks:
        return ""
    return max(marks, key=lambda mark: (lines_with[mark], mark == ";", -text.find(mark)))


def _masked(line: str, keeps_commas: bool) -> str:
    """Hide the marks that part nothing: in quotations, in numbers, and at the line's ends."""
    hidden = _QUOTATION_OR_THOUSANDS
    if keeps_commas:
        hidden += "|" + _PUNCTUATION
    return re.sub(hidden, "_", line).strip(COMMAS + "\t")


def _count_lines_with(mark: str, lines: list[str]) -> int:
    return len([line for line in lines if mark in line])


def _parts_themes(comma: str, text: str, line_count: int) -> bool:
    """Any semicolon does. A comma now and then is part of a theme: "Paris, France"."""
    if comma not in text:
        return False
    return comma == ";" or text.count(comma) >= line_count


def cut(lines: Lines, separator: str, *, is_prose: bool) -> list[Row]:
    """Cut as a spreadsheet would, and drop ruled lines. With no separator, a line is one cell."""
    delimiter = separator if len(separator) == 1 else _STAND_IN_DELIMITER
    ready = {number: _for_csv(line, separator, delimiter) for number, line in lines.items()}
    rows = []
    next_line = 1
    for number in ready:
        if number < next_line:
            continue
        cells, lines_read = _read_record(ready, number, delimiter, is_prose)
        next_line = number + lines_read
        cells = [cell.replace(_HIDDEN_COMMA, ",").strip() for cell in cells]
        if "".join(cells).strip("-:"):
            rows.append(Row(number, cells))
    return unmarked(rows)


def _for_csv(line: str, separator: str, delimiter: str) -> str:
    """`csv` cuts at a single character, and must not see the comma of "20,000 Leagues"."""
    line = line.replace(separator, delimiter, 1) if separator else line.strip(",;\t")
    return _COMMA_IN_A_NUMBER.sub(_HIDDEN_COMMA, line) + "\n"


def _read_record(lines: Lines, first: int, delimiter: str, is_prose: bool) -> tuple[list[str], int]:
    """Return a row's cells, and how many lines it took: a quoted cell may run over several."""
    ahead = (lines.get(number, "\n") for number in range(first, first + _LINES_OF_A_CELL))
    reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        has_open_quote = lines[first].count('"') % 2 == 1
        if has_open_quote and not is_prose:
            raise PackError("bad_quote", line=first) from None
        # Quotation marks round only a part of a cell are part of it.
        return lines[first].split(delimiter), 1


def items_of(cells: list[str]) -> list[str]:
    """Return the items of a line that runs on like a sentence, without its closing "and"."""
    if len(cells) > 1:
        cells = cells[:-1] + _BEFORE_THE_LAST.split(cells[-1])
    return [item for cell in cells for item in _cut_at_other_commas(cell) if item]


def _cut_at_other_commas(cell: str) -> list[str]:
    """The other separators part items too, but one comma is part of its theme: Paris, France."""
    commas = f"[{_OTHER_SCRIPTS_COMMAS}]|; "
    if cell.count(", ") > 1:
        commas += "|, "
    return re.split(commas, cell)
