"""Reads a host's own list of themes."""

import re
import unicodedata

from droom.games.droll.words.pack_error import (
    MAX_OTHER_ANSWERS,
    MAX_THEME_LETTERS,
    MAX_THEMES,
    PackError,
    too_long,
    too_many_answers,
    too_many_themes,
)
from droom.games.droll.words.pack_list import read_list
from droom.games.droll.words.pack_rows import MAX_ENTRIES, OTHER_SEPARATORS, Entry
from droom.games.droll.words.pack_table import is_column_name, read_table
from droom.games.droll.words.pack_text import decode
from droom.games.droll.words.spelling import letters
from droom.games.droll.words.theme import Theme

MAX_PACK_BYTES = 2**20

_EXCEL_SEPARATOR_HINT = re.compile(r'\A"?sep=."?[,;\t]*$', re.MULTILINE)
_BETWEEN_ANSWERS = re.compile(rf"[,;|/\n{''.join(OTHER_SEPARATORS)}]")
_QUOTED = re.compile(r"""["“„«‘']\s*([^"“”«»]*?)\s*["”“»’']""")


def read_pack(data: bytes) -> list[Theme]:
    """Return the themes of a pasted or uploaded list, in order, without repeats or blanks.

    Raises PackError if the list is too big, empty, not text, or can be read in more than one way.
    """
    if len(data) > MAX_PACK_BYTES:
        message = "This file is over 1 MB. Save only the themes, as plain text or CSV."
        raise PackError("pack_too_big", message, limit_mb=1)
    lines = _EXCEL_SEPARATOR_HINT.sub("", decode(data).rstrip()).split("\n")
    if sum(bool(line.strip(",;\t ")) for line in lines) > MAX_ENTRIES:
        raise too_many_themes()
    table = read_table(lines)
    themes = _collect(read_list(lines) if table is None else table)
    if not themes:
        raise PackError("pack_empty", "This list has no themes. Write one theme on each line.")
    return themes


def _collect(entries: list[Entry]) -> list[Theme]:
    # Each theme's answers, itself first, under the letters by which the judge tells them apart.
    themes: dict[str, dict[str, str]] = {}
    for entry in entries:
        text = _tidy(entry.text, entry.line)
        if not text or is_column_name(text):
            continue
        key = letters(text)
        answers = themes.setdefault(key, {key: text})
        for cell in dict.fromkeys(_BETWEEN_ANSWERS.split(entry.also)):
            if answer := _tidy(cell, entry.line):
                answers.setdefault(letters(answer), answer)
        if len(answers) - 1 > MAX_OTHER_ANSWERS:
            raise too_many_answers(entry.line, text)
        if len(themes) > MAX_THEMES:
            raise too_many_themes()
    return [Theme(text, tuple(also)) for text, *also in map(dict.values, themes.values())]


def _tidy(cell: str, line: int) -> str:
    """Return the cell's words, or nothing if it holds only punctuation, such as a ruled line."""
    text = " ".join(cell.split()).strip(",; ")
    if not any(char.isalnum() or unicodedata.category(char) == "So" for char in text):
        return ""
    if len(text) <= MAX_THEME_LETTERS + 2 and (quoted := _QUOTED.fullmatch(text)):
        text = quoted[1]
    if len(text) > MAX_THEME_LETTERS:
        raise too_long(line, text)
    return text
