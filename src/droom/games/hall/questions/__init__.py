"""The questions: a folder for each language, whose files match line for line."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from droom.words.languages import LANGUAGES
from droom.words.spelling import letters
from droom.words.theme import Theme

Deck: TypeAlias = Literal["name-it", "who-here", "openings", "stock"]

NAME = "{name}"
"""Stands for a player in an opening. Pages fill it in, so that it follows a rename."""

_FOLDER = Path(__file__).parent
DECK_LANGUAGES = tuple(language for language in LANGUAGES if (_FOLDER / language).is_dir())

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[DECK_LANGUAGES]


@cache
def deck(name: Deck, language: str) -> Sequence[Theme]:
    """A line is a text, or `text = likely, likely/synonym` with the most likely answer first."""
    lines = (_FOLDER / language / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    parts = (line.partition(" = ") for line in lines)
    return tuple(Theme(text, tuple(filter(None, also.split(", ")))) for text, _, also in parts)


def asks_who(text: str) -> bool:
    """Whether it begins with the words that all who-here questions of some language begin with."""
    return letters(text).startswith(_who_here())


@cache
def _who_here() -> tuple[str, ...]:
    def shared_start(questions: Sequence[Theme]) -> str:
        columns = zip(*(question.text.split() for question in questions), strict=False)
        return "".join(words[0] for words in takewhile(lambda row: len(set(row)) == 1, columns))

    return tuple(letters(shared_start(deck("who-here", each))) for each in DECK_LANGUAGES)
