"""Takes off what is written round an item: Markdown, tags, bullets, numbers and quotation marks."""

import re
from collections.abc import Collection

from markdown_it import MarkdownIt

from droom.words.lists.errors import MAX_CELLS, PackError
from droom.words.lists.rows import Row

_INLINE = MarkdownIt(options_update={"maxNesting": 3}).disable("escape")
_LONGEST_MARKUP = 2000
# Emphasis, a link, a tag or an entity. M*A*S*H and "<your name>" have none.
_MARKUP = re.compile(r".*?((^|[\s,;])[*_`]{1,3}[^\s*_]|\]\(|</\w|<br|&#?\w+;)")
_SHORT_LINE = re.compile(rf".{{,{_LONGEST_MARKUP}}}$")
_TAG_BETWEEN_WORDS = re.compile("<(br|div|p)")

# U+F0B7 and U+F0A7 are the bullets that Word leaves in copied text.
_BULLET = r"[•·◦▪▫■□●○‣⁃➢►→✓✔☐\uf0b7\uf0a7]|[-–—*+>](?=\s)|\[[ xX]\]"
_NUMBER = r"[(#]?\d{1,5}(?:\.?\)|[.:、](?!\d)| ?[-–](?=\s))"
_LETTER = r"\(?[a-zA-Z]\)|[a-z]\.(?=\s)"
_HOLLOW_BULLET = r"o(?=\t|$)"
MARKER = re.compile(rf"(?:(?:{_BULLET}|{_NUMBER}|{_LETTER}|{_HOLLOW_BULLET}|[-*]) *){{1,5}}")
_BULLETS = re.compile(rf"(?:(?:{_BULLET}) *){{1,5}}")
_BARE_NUMBER = re.compile(r"#?\d+ +")
_QUOTED = re.compile("""["“„«‘']([^"“”«»]*)["”“»’']""")


def without_markup(text: str) -> str:
    """Return the words that Markdown or HTML would show."""
    if not (_SHORT_LINE.match(text) and _MARKUP.match(text)):
        return text
    spaced = _TAG_BETWEEN_WORDS.sub(r" \g<0>", text)
    parts = _INLINE.parseInline(spaced)[0].children or []
    return "".join(part.content for part in parts if part.type != "html_inline")


def unmarked(rows: list[Row]) -> list[Row]:
    """Take the list's marker and any quotation marks off each cell."""
    if sum(len(row.cells) - row.cells.count("") for row in rows) > MAX_CELLS:
        raise PackError("too_many")
    marker = _marker_of([row.cells[0] for row in rows])
    return [Row(line, [cell and _bare(cell, marker) for cell in cells]) for line, cells in rows]


def most_start_with(pattern: re.Pattern[str], lines: Collection[str]) -> bool:
    matching = [line for line in lines if pattern.match(line)]
    return len(matching) > len(lines) / 2


def _marker_of(first_cells: list[str]) -> re.Pattern[str]:
    """A bullet always comes off, but a number only if most rows have one: "1. Mai" alone stays."""
    if _counts_up(first_cells):
        return _BARE_NUMBER
    if most_start_with(MARKER, first_cells):
        return MARKER
    return _BULLETS


def _counts_up(cells: list[str]) -> bool:
    """It takes four: 1 Direction, 2 Fast 2 Furious and 3 Musketeers are not yet a numbered list."""
    if len(cells) < 4:
        return False
    return all(cell.lstrip("#").startswith(f"{number} ") for number, cell in enumerate(cells, 1))


def _bare(cell: str, marker: re.Pattern[str]) -> str:
    if marked := marker.match(cell):
        cell = cell[marked.end() :]
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1] if quoted else cell
