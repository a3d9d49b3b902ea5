"""Reads a host's own list of themes."""

import re

import regex

from droom.engine import clean_text
from droom.games.droll.words.pack import errors
from droom.games.droll.words.pack.columns import Row, kind_of
from droom.games.droll.words.pack.errors import PackError, excerpt
from droom.games.droll.words.pack.files import read_tables
from droom.games.droll.words.pack.text import OTHER_SEPARATORS, unmarked
from droom.games.droll.words.spelling import lower_case
from droom.games.droll.words.theme import Theme

_BETWEEN_ANSWERS = re.compile(rf"[,;|/\t\n{''.join(OTHER_SEPARATORS)}]")
_QUOTED = re.compile(r"""["“„«‘']\s*([^"“”«»]*?)\s*["”“»’']""")
# What follows a theme in bold is a remark on it: "**Pirates** - ships and parrots".
_EMPHASIS = re.compile(r"(\*\*|__|[*_`])([^*_`]+?):?\1(?:\W.*)?")
_PLAIN = re.compile("( ?[0-9A-Za-zÀ-ÿ]++)+")
_MEANINGFUL = regex.compile(r"[\p{L}\p{N}\p{So}]")
_SPACING = regex.compile(r"(?!#)[\p{P}\p{DI} ]")


def read_pack(data: bytes, column: str | None = None) -> list[Theme]:
    """Return the themes of a pasted or uploaded list, in order, without repeats or blanks.

    `column` is the name or number of a table's column, or "all". Raises PackError if the list is
    too big, empty or not a list, or if the column is not plain.
    """
    if len(data) > errors.MAX_PACK_BYTES:
        raise PackError("too_big", limit_mb=1)
    tables = read_tables(data, has_columns=column is not None)
    # A workbook's other sheets are notes.
    headed = [table for table in tables if table.named("theme", "word", "words")]
    tables = headed or sorted(tables, key=lambda table: -len(table.rows))[:1]
    entries = [entry for table in tables for entry in table.entries(column)]
    if sum(len(entry.cells) for entry in entries) > 2 * errors.MAX_ROWS:
        raise PackError("too_many")
    if not (themes := _collect(entries)):
        raise PackError("empty")
    return themes


def _collect(entries: list[Row]) -> list[Theme]:
    # Each theme's answers, itself first, under what tells them apart: Bar is not Bär.
    themes: dict[str, dict[str, str]] = {}
    for entry, cell in zip(entries, unmarked([entry.cells[0] for entry in entries]), strict=True):
        text = _tidy(cell, entry.line)
        if not text or (len(text) <= len("themes") and kind_of(text) == "theme"):
            continue
        key = _key(text)
        answers = themes.setdefault(key, {key: text})
        for other in dict.fromkeys(_BETWEEN_ANSWERS.split("\t".join(entry.cells[1:]))):
            if other and (answer := _tidy(other, entry.line)):
                answers.setdefault(_key(answer), answer)
            if len(answers) - 1 > errors.MAX_OTHER_ANSWERS:
                raise PackError("too_many_answers", line=entry.line, text=text)
        if len(themes) > errors.MAX_THEMES:
            raise PackError("too_many")
    return [Theme(text, tuple(also)) for text, *also in map(dict.values, themes.values())]


def _tidy(cell: str, line: int) -> str:
    """Return the cell's words, or nothing if it holds only punctuation, such as a ruled line."""
    # Most cells are plain words, and the longest list must not wait for the rest of this.
    text = cell.strip() if _PLAIN.fullmatch(cell) else _without_markup(clean_text(cell))
    if len(text) > errors.MAX_THEME_LETTERS:
        raise PackError("theme_too_long", line=line, text=excerpt(text))
    return text


def _without_markup(text: str) -> str:
    text = text.strip(",; ") if _MEANINGFUL.search(text) else ""
    if emphasised := _EMPHASIS.fullmatch(text):
        text = unmarked([emphasised[2].strip()])[0]
    quoted = len(text) <= 2 * errors.MAX_THEME_LETTERS and _QUOTED.fullmatch(text)
    return quoted[1] if quoted else text


def _key(text: str) -> str:
    return lower_case(text) if text.isalnum() else _SPACING.sub("", lower_case(text))
