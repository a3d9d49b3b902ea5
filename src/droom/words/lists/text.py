"""Splits text into rows: a table by its separator, a list by its lines, bullets or commas."""

import csv
import html
import re

from droom.words.languages import in_any_language
from droom.words.lists import columns
from droom.words.lists.columns import Row, Table, are_words, heading_pattern, is_header
from droom.words.lists.errors import MAX_ROWS, MAX_THEME_LETTERS, PackError, excerpt
from droom.words.spelling import fold

OTHER_SEPARATORS = dict.fromkeys("\uff0c\u3001\u060c", ", ") | dict.fromkeys("\uff1b\u061b", "; ")
"""The commas and semicolons of Chinese, Japanese and Arabic, each with its plain twin."""

# U+F0B7 and U+F0A7 are the bullets that Word leaves in copied text.
_BULLET = r"[•·◦▪▫■□●○‣⁃➢►→✓✔☐\uf0b7\uf0a7]|[-–—*+>](?=\s)|\[[ xX]\]"
_NUMBER = r"[(#]?\d{1,5}(?:\.?\)|[.:\u3001](?!\d)| ?[-–](?=\s)|\t)|\(?[a-zA-Z]\)|[a-z]\.(?=\s)|o\t"
_BULLETS = re.compile(rf"\s*(?:(?:{_BULLET})\s*){{1,5}}")
_MARKER = re.compile(rf"\s*(?:(?:{_BULLET}|{_NUMBER}|-|\*(?!.*\*))\s*){{1,5}}")
_BARE_NUMBER = re.compile(r"\s*#?(\d{1,5})\s+(?=[^\s–-])")
# 1 Direction, 2 Fast 2 Furious and 3 Musketeers are not yet a numbered list.
_FEWEST_BARE_NUMBERS = 4
_ROWS_THAT_MAKE_A_TABLE = 3

_COMMENT = re.compile(r'#+\s|#[a-z ]+:|//|"?sep=.')
_HEADING = re.compile(r".*:[*_]*\s*$")
_TITLE = re.compile(rf"[^,;\t]*\b({heading_pattern('title')})\b[^,;\t]*")
_LABEL = re.compile(rf"^({heading_pattern('label')}) ?:", re.IGNORECASE)
_CATEGORY = re.compile(r'[^,;\t":]{1,40}:[*_]* ')
_SENTENCE = re.compile(r"(\S+ ){4}.*[.!?]|.*[.!?] .*[.!?]")
_AND_OR = in_any_language(lambda its: f"{its.and_word}|{its.or_word}")
_LAST_ITEM = re.compile(rf"(^|\s)(&|{_AND_OR})\s")
_ESCAPE = "\x1b"
# What the CSV reader must take as it stands: the comma of "20,000 Leagues", and its own escape.
_LITERAL = re.compile(rf"(?<=\d),(?=0\d\d [^\W\d])|{_ESCAPE}")
_QUOTATION = re.compile(r'"[^"\n]*"')
_QUOTED_OR_OTHER = re.compile(f"{_QUOTATION.pattern}|[{''.join(OTHER_SEPARATORS)}]")


def read_text(text: str, *, has_columns: bool) -> Table:
    """Raises PackError if the text can be read in more than one way."""
    if re.search("^#html:true", text, re.MULTILINE):
        text = html.unescape(re.sub("<[^<>\n]*>", " ", text))
    lines = text.replace("\ufeff", "").rstrip("\x1a\n ").split("\n")
    lines = ["" if not line.strip(",;\t ") or _COMMENT.match(line) else line for line in lines]
    filled = [line for line in lines if line]
    if len(filled) > MAX_ROWS:
        raise PackError("too_many")
    for index, line in enumerate(filled[: columns.MOST_ROWS_TO_A_HEADER]):
        separator = max("\t;,|", key=line.count)
        if separator in line and is_header(line.split(separator), at_top=not index):
            return Table(_split(lines, separator))

    lines = _without_headings(lines)
    if items := _marked_items(lines):
        return Table(items, header=[])
    lines = [_QUOTED_OR_OTHER.sub(lambda m: OTHER_SEPARATORS.get(m[0], m[0]), it) for it in lines]
    separator = _separator(lines)
    rows = _split(lines, separator)
    widths = [sum(map(bool, row.cells)) for row in rows]
    if sum(widths) > 2 * MAX_ROWS:
        raise PackError("too_many")
    if (has_columns and len(rows) > 1) or _is_table(rows, lines, separator):
        table = Table(rows)
        is_ours = separator == "\t" and "#separator:" not in text and _has_answers(table)
        return Table(rows, header=["theme", "also"]) if is_ours and not has_columns else table
    if separator == "," and sum(widths) < 2 * len(rows) <= 4 * widths.count(1):
        # In a list of lines, "Paris, France" is one theme.
        return Table([Row(line, [", ".join(filter(None, cells))]) for line, cells in rows])
    return Table([Row(line, [cell]) for line, cells in rows for cell in _items(cells)])


def read_lines(text: str) -> Table:
    """Each line is one item, whatever its commas."""
    if len(lines := text.split("\n")) > MAX_ROWS:
        raise PackError("too_many")
    return Table([Row(n, [line]) for n, line in enumerate(lines, 1) if line.strip()], header=[])


def unmarked(cells: list[str]) -> list[str]:
    """Take off bullets, and numbers if the list is numbered ("1. Mai" alone keeps its own)."""
    counted = [int(found[1]) if (found := _BARE_NUMBER.match(cell)) else 0 for cell in cells]
    is_counted = len(cells) >= _FEWEST_BARE_NUMBERS and counted == [*range(1, len(cells) + 1)]
    marker = _BARE_NUMBER if is_counted else _MARKER if _is_marked(cells) else _BULLETS
    return [cell[found.end() :] if (found := marker.match(cell)) else cell for cell in cells]


def _is_marked(cells: list[str]) -> bool:
    return 2 * sum(bool(_MARKER.match(cell)) for cell in cells) > len(cells)


def _without_headings(lines: list[str]) -> list[str]:
    lines = ["" if _HEADING.match(line) else _LABEL.sub("", line) for line in lines]
    filled = [line for line in lines if line]
    top = fold(filled[0][:200]).strip(",;\t ") if len(filled) > 1 else ""
    if _TITLE.fullmatch(top) or is_header([top], at_top=True):
        lines[lines.index(filled.pop(0))] = ""
    labelled = [line for line in filled if _CATEGORY.match(line) and re.search("[,;]", line)]
    # Alone, "Star Wars: A New Hope, Jaws" has no label.
    is_sure = len(labelled) > 1 or any(line.partition(":")[0].isalpha() for line in labelled)
    if is_sure and 2 * len(labelled) > len(filled) and not _is_marked(filled):
        return [line[found.end() :] if (found := _CATEGORY.match(line)) else line for line in lines]
    return lines


def _marked_items(lines: list[str]) -> list[Row]:
    """The items of a list with a bullet or number on most lines, each line being one item."""
    rows = [Row(number, [line.strip()]) for number, line in enumerate(lines, 1) if line.strip()]
    marks = {row.line: found for row in rows if (found := _MARKER.match(row.cells[0]))}
    rows = [row for row in rows if row.line in marks or not _SENTENCE.match(row.cells[0][:200])]
    for found in marks.values():
        rest = found.string[found.end() :]
        if "\t" in rest or any(_MARKER.match(item) for item in re.split("[,;]", rest)[1:]):
            return []
    if 2 * len(marks) <= len(rows):
        return []
    if any(row.line - 1 in marks and row.line not in marks for row in rows):
        return rows
    # Where items are marked throughout, the other lines above them are titles.
    last = max(marks)
    return [row for row in rows if row.line in marks or row.line > last]


def _separator(lines: list[str]) -> str:
    bare = _QUOTATION.sub('""', "\n".join(line.strip() for line in lines))
    if "\t" in bare:
        return "\t"
    if bare.lstrip().startswith("|"):
        return "|"
    if ";" not in bare:
        return ","
    # Semicolons may part themes that have a comma each, but a real mixture could mean anything.
    for number, line in enumerate(bare.split("\n"), 1):
        if any(cell.strip(", ").count(",") > (";" in line) * 2 for cell in line.split(";")):
            raise PackError("ambiguous", line=number, text=excerpt(lines[number - 1]))
    return ";"


def _split(lines: list[str], separator: str) -> list[Row]:
    """Split as a spreadsheet would, leaving out rows that hold only rules and separators."""
    rows, start = [], 0
    # An open quotation takes in the added last line, which gives it away.
    ended = [_LITERAL.sub(rf"{_ESCAPE}\g<0>", line) + "\n" for line in [*lines, ""]]
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, escapechar=_ESCAPE)
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A cell may hold a line break, but only if it is quoted properly.
                record = lines[start : reader.line_num]
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if "".join(cells).strip().strip("-:"):
                rows.append(Row(start + 1, [cell.strip() for cell in cells]))
            start = reader.line_num
    except csv.Error:
        # The reader's only other complaint is a cell of enormous length.
        problem = "bad_quote" if '"' in lines[start] else "theme_too_long"
        raise PackError(problem, line=start + 1, text=excerpt(lines[start])) from None
    return rows


def _is_table(rows: list[Row], lines: list[str], separator: str) -> bool:
    """Tell columns from themes that run on from line to line."""
    if len(rows) < 2 or separator in "\t|":
        return len(rows) > 1
    if all(row.cells[0].rstrip(".)").isdecimal() and any(row.cells[1:]) for row in rows):
        return True
    width = len(rows[-1].cells)
    is_typed = f"{separator} " in lines[rows[-1].line - 1]
    is_even = all(len(row.cells) == width for row in rows[1:]) and len(rows[0].cells) in (1, width)
    is_long = len(rows) >= _ROWS_THAT_MAKE_A_TABLE
    return is_long and is_even and (width == 2 or (width > 2 and not is_typed))


def _has_answers(table: Table) -> bool:
    """Whether this is as `droom pack` prints: each theme, then its other answers."""
    themes, answers = table.samples.get(0, []), table.samples.get(1, [])
    is_short = all(len(cell) <= MAX_THEME_LETTERS and cell.count(" ") < 5 for cell in answers)
    is_ragged = len({len(row.cells) for row in table.rows}) > 1
    has_words = are_words(themes) and (is_ragged or (is_short and are_words(answers)))
    return has_words and not table.header and all(all(row.cells) for row in table.rows)


def _items(cells: list[str]) -> list[str]:
    """A line of several may end as a sentence does: "cats, dogs, and fish." """
    *items, last = [cell for cell in cells if cell]
    if items and re.search(r"[^\W\dA-Z]{2}\.$", last[-3:]):
        return [*items, *_LAST_ITEM.sub("\n", last[:-1], count=1).strip().split("\n", 1)]
    return [*items, last[found.end() :] if items and (found := _LAST_ITEM.match(last)) else last]
