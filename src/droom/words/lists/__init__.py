"""Reads a host's own list: a file becomes a grid, and one or all of its columns the items."""

import re
from collections.abc import Mapping

import regex
from msgspec import UNSET

from droom.engine import ListReader, clean_text
from droom.words.languages import JUDGED_LANGUAGES
from droom.words.lists import errors
from droom.words.lists.errors import PackError, excerpt
from droom.words.lists.files import read_grids
from droom.words.lists.grid import entries
from droom.words.lists.rows import LeftOut
from droom.words.spelling import lower_case
from droom.words.theme import Theme

_BETWEEN_ANSWERS = re.compile("[,;|/\t\v\n，、،；؛\u037e]")
_MEANINGFUL = regex.compile(r"[\p{L}\p{N}\p{So}]")
_SPACING = regex.compile(r"(?!#)[\p{P}\p{DI} ]")


class Reading(list[Theme]):
    """A file's items, with what else it held."""

    left_out: list[LeftOut]
    guessed_encoding: str
    """Empty for Unicode. A few accents cannot prove a code page, so the host must be told."""


class ThemeList(ListReader):
    """For a game's `lists`: short themes, each with the other answers that count for it."""

    _is_prose = False

    def __init__(self, longest: int | None = None) -> None:
        self.longest = longest or (200 if self._is_prose else errors.MAX_THEME_LETTERS)

    def read(self, data: bytes, choices: Mapping[str, str]) -> Reading:
        """The choices are `column`, `language` and `repeats`. Raises PackError."""
        column, language = choices.get("column"), choices.get("language")
        if language and language not in JUDGED_LANGUAGES:
            raise PackError("language", text=excerpt(language), known=", ".join(JUDGED_LANGUAGES))
        left: list[LeftOut] = []
        grids, guessed = read_grids(data, left, is_prose=self._is_prose, is_whole=column == "lines")
        found = [entry for rows in grids for entry in entries(rows, column, self.longest, left)]
        themes: dict[str | int, Theme] = {}
        for number, (line, cell, also, its_language) in enumerate(found):
            if not (text := self._tidy(cell, line)):
                continue
            if (key := number if choices.get("repeats") == "keep" else _key(text)) in themes:
                left.append(LeftOut(line, text, "repeat"))
            named = language or (its_language if its_language in JUDGED_LANGUAGES else UNSET)
            themes[key] = self._with_answers(themes.get(key, Theme(text, (), named)), also, line)
            if len(themes) > errors.MAX_THEMES or len(found) > errors.MAX_ROWS:
                raise PackError("too_many")
        if not (reading := Reading(themes.values())):
            raise PackError("empty")
        reading.guessed_encoding = guessed
        reading.left_out = sorted(
            part for part in left if part.line and _MEANINGFUL.search(part.text)
        )
        return reading

    def _with_answers(self, theme: Theme, cell: str, line: int) -> Theme:
        answers = {_key(text): text for text in (theme.text, *theme.also)} if cell else {}
        for other in dict.fromkeys(_BETWEEN_ANSWERS.split(cell)):
            if answer := self._tidy(other, line):
                answers.setdefault(_key(answer), answer)
            if len(answers) - 1 > errors.MAX_OTHER_ANSWERS:
                raise PackError("too_many_answers", line=line, text=excerpt(theme.text))
        return Theme(theme.text, (*answers.values(),)[1:], theme.language) if cell else theme

    def _tidy(self, cell: str, line: int) -> str:
        """Return the cell's words, or nothing if it has only punctuation, as a ruled line does."""
        if "\ufffd" in cell:
            raise PackError("encoding", line=line)
        text = clean_text(cell).strip(",; ")
        if len(text := text if _MEANINGFUL.search(text) else "") > self.longest:
            raise PackError("theme_too_long", line=line, text=excerpt(text), limit=self.longest)
        return text


class QuestionList(ThemeList):
    """The same for sentences: a line is one, whatever its commas and quotation marks."""

    _is_prose = True


class LineList(ListReader):
    """A `QuestionList` whose items are plain strings."""

    def __init__(self, longest: int = 200) -> None:
        self._questions = QuestionList(longest)

    def read(self, data: bytes, choices: Mapping[str, str]) -> list[str]:
        return [question.text for question in self._questions.read(data, choices)]


def _key(text: str) -> str:
    """What tells two themes apart. Bar is not Bär."""
    return lower_case(text) if text.isalnum() else _SPACING.sub("", lower_case(text))
