"""Reads a host's own list, of themes or of plain lines."""

import re
from collections.abc import Callable, Mapping
from functools import partial

import regex

from droom.engine import ListReader, clean_text
from droom.words.lists import errors
from droom.words.lists.columns import Row, Table, kind_of
from droom.words.lists.errors import PackError, excerpt
from droom.words.lists.files import read_tables
from droom.words.lists.text import OTHER_SEPARATORS, read_lines, read_text, unmarked
from droom.words.spelling import lower_case
from droom.words.theme import Theme

_BETWEEN_ANSWERS = re.compile(rf"[,;|/\t\n{''.join(OTHER_SEPARATORS)}]")
_QUOTED = re.compile(r"""["“„«‘']\s*([^"“”«»]*?)\s*["”“»’']""")
# What follows a theme in bold is a remark on it: "**Pirates** - ships and parrots".
_EMPHASIS = re.compile(r"(\*\*|__|[*_`])([^*_`]+?):?\1(?:\W.*)?")
_PLAIN = re.compile("( ?[0-9A-Za-zÀ-ÿ]++)+")
_MEANINGFUL = regex.compile(r"[\p{L}\p{N}\p{So}]")
_SPACING = regex.compile(r"(?!#)[\p{P}\p{DI} ]")


class ThemeList(ListReader):
    """For a game's `lists`: short themes, each with the other answers that count for it."""

    def read(self, data: bytes, choices: Mapping[str, str]) -> list[Theme]:
        return read_pack(data, choices.get("column"))


class LineList(ListReader):
    """For a game's `lists`: a text a line, such as questions, without repeats or numbering."""

    def __init__(self, longest: int = 200) -> None:
        self._longest = longest

    def read(self, data: bytes, choices: Mapping[str, str]) -> list[str]:
        rows = _entries(data, choices.get("column"), read_lines)
        texts: dict[str, str] = {}
        for row, cell in zip(rows, unmarked([row.cells[0] for row in rows]), strict=True):
            if len(text := clean_text(cell)) > self._longest:
                raise PackError(
                    "theme_too_long", line=row.line, text=excerpt(text), limit=self._longest
                )
            if _MEANINGFUL.search(text):
                texts.setdefault(_key(text), text)
        if not 0 < len(texts) <= errors.MAX_THEMES:
            raise PackError("too_many" if texts else "empty")
        return list(texts.values())


class QuestionList(ListReader):
    """For a game's `lists`: a question a line, as a `Theme`, which the host can edit."""

    def __init__(self, longest: int = 200) -> None:
        self._lines = LineList(longest)

    def read(self, data: bytes, choices: Mapping[str, str]) -> list[Theme]:
        return [Theme(text) for text in self._lines.read(data, choices)]


def read_pack(data: bytes, column: str | None = None) -> list[Theme]:
    """Return the themes of a pasted or uploaded list, in order, without repeats or blanks.

    `column` is the name or number of a table's column, or "all". Raises PackError if the list is
    too big, empty or not a list, or if the column is not plain.
    """
    entries = _entries(data, column, partial(read_text, has_columns=column is not None))
    if not (themes := _collect(entries)):
        raise PackError("empty")
    return themes


def _entries(data: bytes, column: str | None, from_text: Callable[[str], Table]) -> list[Row]:
    if len(data) > errors.MAX_PACK_BYTES:
        raise PackError("too_big", limit_mb=1)
    tables = read_tables(data, from_text)
    # A workbook's other sheets are notes.
    headed = [table for table in tables if table.named("theme", "word", "words")]
    tables = headed or sorted(tables, key=lambda table: -len(table.rows))[:1]
    entries = [entry for table in tables for entry in table.entries(column)]
    if sum(len(entry.cells) for entry in entries) > 2 * errors.MAX_ROWS:
        raise PackError("too_many")
    return entries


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
