"""Turns text into a grid: markup and headings come off, and lines are cut at their separator."""

import csv
import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from markdown_it import MarkdownIt

from droom.words.languages import heading_pattern, in_any_language
from droom.words.lists.errors import MAX_CELLS, PackError
from droom.words.lists.grid import ROWS_TO_A_HEADER, LeftOut, Row, is_header

_MARKDOWN = MarkdownIt("zero").enable(["heading", "table"]).disable("inline")
_INLINE = MarkdownIt(options_update={"maxNesting": 3}).disable("escape")
# M*A*S*H and "<your name>" have none, and no item is as long as this.
_MARKUP = re.compile(r"(?=.{,2000}$).*?((^|[\s,;])[*_`]{1,3}[^\s*_]|\]\(|</\w|<br|&#?\w+;)")
_COMMENT = re.compile(r'```|//|#[a-z ]+:|"?sep=')
_YAML_LIST = re.compile(r"(?m)^(words|themes):(\n +- .*)+")
_TITLE = re.compile(rf"(?i)[^,;\t]{{,99}}\b({heading_pattern('title')})\b[^,;\t]{{,99}}[,;\t]*")
_LABEL = re.compile(r'[^,;\t":]{1,40}: (?=[^,;]*[,;])')
# U+F0B7 and U+F0A7 are the bullets that Word leaves in copied text.
_BULLET = r"[•·◦▪▫■□●○‣⁃➢►→✓✔☐\uf0b7\uf0a7]|[-–—*+>](?=\s)|\[[ xX]\]"
_NUMBER = r"[(#]?\d{1,5}(?:\.?\)|[.:、](?!\d)| ?[-–](?=\s))|\(?[a-zA-Z]\)|[a-z]\.(?=\s)|o(?=\t|$)"
_MARKER = re.compile(rf"(?:(?:{_BULLET}|{_NUMBER}|[-*]) *){{1,5}}")
_LINES_OF_A_CELL = 20
_WIDEST_TYPED_TABLE = 3
_COMMAS = ";,；，、؛،"
_BEFORE_A_NOTE = ("|", " - ", " – ", " — ", " = ", ": ", "#")
_AND = in_any_language(lambda its: f"{its.and_word}|{its.or_word}")
# As in "cats, dogs, and fish" or "cats, dogs and fish."
_BEFORE_THE_LAST = re.compile(rf"^(?:{_AND}) | (?:{_AND}) (?=.{{,60}}\.$)|(?<=[^\W\dA-Z]{{3}})\.$")


def read_text(text: str, left: list[LeftOut], *, is_prose: bool, is_whole: bool) -> list[Row]:
    """In prose, a comma with a space after it cuts no line. With `is_whole`, nothing does."""
    every = enumerate((without_markup(line.strip(" \ufeff\x1a")) for line in text.split("\n")), 1)
    lines = {n: line for n, line in every if line.strip(",;\t ")}
    top = [*lines.values()][:ROWS_TO_A_HEADER]
    header = next((mark for line in top for mark in "\t;,|" if is_header(line.split(mark))), "")
    headings, table = _markdown(text, lines)
    if not (table or header):
        headings |= _titles({n: it for n, it in lines.items() if n not in headings}, is_prose)
    left += [LeftOut(n, lines.pop(n).lstrip("# "), "heading") for n in headings & lines.keys()]
    if table:
        return [Row(0, table[0].cells), *table]
    if is_whole or header:
        return _cut(lines, "" if is_whole else header, is_prose)
    is_marked = _most(_MARKER, lines.values())
    has_labels = not is_marked and _most(_LABEL, lines.values())
    for n, line in () if is_prose else lines.items():
        if is_marked:
            lines[n] = re.sub(r" (?=\d{1,3}[.)] )", "\t", line)
        elif has_labels and ": " in line:
            label, lines[n] = line.split(": ", 1)
            left.append(LeftOut(n, label, "heading"))
    mark = _separator(lines.values(), keeps_commas=is_prose or is_marked)
    rows = _cut(lines, mark, is_prose)
    # A table has most of its rows of one width, and few columns if it is typed with spaces.
    widest = _WIDEST_TYPED_TABLE if all(f"{mark} " in it for it in lines.values()) else MAX_CELLS
    even = max(Counter(len(it) for _, it in rows if 1 < len(it) <= widest).values(), default=0)
    if mark and (len(rows) == 1 or has_labels or (mark in _COMMAS and 2 * even <= len(rows))):
        return [Row(line, [item]) for line, cells in rows for item in _items(cells)]
    # Two formats have fixed columns and no header: flashcards, and what `droom pack` prints.
    if "#separator:" in text:
        return [Row(0, ["front", "notes"]), *rows]
    is_ours = mark == "\t" and any(len(row.cells) == 1 for row in rows[1:])
    return [Row(0, ["theme", "also"]), *rows] if is_ours else rows


def unmarked(rows: list[Row]) -> list[Row]:
    """Take off quotation marks, bullets, and numbers if most rows have one (not "1. Mai" alone)."""
    if sum(len(cells) - cells.count("") for _, cells in rows) > MAX_CELLS:
        raise PackError("too_many")
    firsts = [cells[0] for _, cells in rows]
    mark = _MARKER.pattern if _most(_MARKER, firsts) else f"(?:(?:{_BULLET}) *){{1,5}}"
    # 1 Direction, 2 Fast 2 Furious and 3 Musketeers are not yet a numbered list.
    if len(rows) > 3 and all(it.lstrip("#").startswith(f"{n} ") for n, it in enumerate(firsts, 1)):
        mark = r"#?\d+ +"
    cell = re.compile(rf"""(?s)\A(?:{mark})?(?:["“„«‘']([^"“”«»]*)["”“»’']\Z|(.*))""")
    return [Row(line, [it and cell.sub(r"\1\2", it) for it in cells]) for line, cells in rows]


def _most(pattern: re.Pattern[str], lines: Collection[str]) -> bool:
    return 2 * sum(bool(pattern.match(line)) for line in lines) > len(lines)


def without_markup(text: str) -> str:
    if not _MARKUP.match(text):
        return text
    parts = _INLINE.parseInline(re.sub("<(br|div|p)", r" \g<0>", text))[0].children or []
    return "".join(part.content for part in parts if part.type != "html_inline")


def _markdown(text: str, lines: dict[int, str]) -> tuple[set[int], list[Row]]:
    """Return the lines that are no part of the list, and the rows of any tables."""
    headings, table = {n for n, line in lines.items() if _COMMENT.match(line)}, []
    for opening, token in pairwise(_MARKDOWN.parse(text) if re.search("[#|]", text) else []):
        if token.type == "tr_open" and token.map:
            table.append(Row(token.map[0] + 1, []))
        elif opening.type in ("th_open", "td_open"):
            table[-1].cells.append(without_markup(token.content))
        elif opening.type == "heading_open" and opening.map:
            headings.add(opening.map[0] + 1)
    if found := _YAML_LIST.search(text):
        first = text.count("\n", 0, found.start()) + 2
        headings = lines.keys() - range(first, first + found[0].count("\n"))
    return lines.keys() - {row.line for row in table} if table else headings, table


def _titles(lines: dict[int, str], is_prose: bool) -> set[int]:
    """Where items are marked to the end, the other lines. Else a title, and lines ending in ":"."""
    plain, last = {n for n, line in lines.items() if not _MARKER.match(line)}, max(lines, default=0)
    if 2 * len(plain) < len(lines) and (last not in plain or lines[last].endswith((*".!?",))):
        return plain
    title = {n for n in [*lines][:-1][:1] if _TITLE.fullmatch(lines[n])}
    return set() if is_prose else title | {n for n, line in lines.items() if line.endswith(":")}


def _separator(lines: Collection[str], *, keeps_commas: bool) -> str:
    """A tab, or else the mark that most lines have: of equals, a semicolon or the earliest."""
    ignored = r'"[^"]*"|\d,\d{3} ' + "|[,;:] |[；，、؛،]" * keeps_commas
    bare = [re.sub(ignored, "_", line).strip(_COMMAS + "\t") for line in lines]
    text = "\n".join(bare)
    counts = {mark: sum(mark in line for line in bare) for mark in (*_COMMAS, *_BEFORE_A_NOTE)}
    marks = [mark for mark, count in counts.items() if 2 * count > max(len(lines), 2)]
    # A comma now and then is part of a theme: "Paris, France".
    if not keeps_commas:
        marks += [
            it for it in _COMMAS if counts[it] and (it == ";" or text.count(it) >= len(lines))
        ]
    best = max(marks, key=lambda it: (counts[it], it == ";", -text.find(it)), default="")
    return "\t" if "\t" in text else best


def _cut(lines: dict[int, str], mark: str, is_prose: bool) -> list[Row]:
    """Cut as a spreadsheet would. Quotation marks round only a part of a cell are part of it."""
    rows, end, delimiter = [], 0, mark if len(mark) == 1 else "\v"
    for n, line in lines.items():
        line = line.replace(mark, delimiter, 1) if mark else line.strip(",;\t")
        # The comma of "20,000 Leagues" is hidden from the reader.
        lines[n] = re.sub(r"(?<=\d),(?=0\d\d [^\W\d])", "\0", line) + "\n"
    for n in (n for n in lines if n > end):
        ahead = (lines.get(n + more, "\n") for more in range(_LINES_OF_A_CELL))
        reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, end = next(reader), n + reader.line_num - 1
        except csv.Error:
            if lines[n].count('"') % 2 and not is_prose:
                raise PackError("bad_quote", line=n) from None
            cells = lines[n].split(delimiter)
        rows.append(Row(n, [cell.replace("\0", ",").strip() for cell in cells]))
    return unmarked([row for row in rows if "".join(row.cells).strip("-:")])


def _items(cells: list[str]) -> list[str]:
    """The other separators part items too, but one comma is part of its theme: Paris, France."""
    cells = cells[:-1] + _BEFORE_THE_LAST.split(cells[-1]) if cells[1:] else cells
    parts = (re.split("[；，、؛،]|; " + "|, " * (it.count(", ") > 1), it) for it in cells)
    return [item for items in parts for item in items if item]
