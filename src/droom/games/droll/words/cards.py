"""The built-in deck."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from droom.games.droll.words.theme import Theme, parse_language


@cache
def deck(language: str) -> Sequence[Theme]:
    """Return the deck's themes. An index means the same theme in every language.

    Card n holds themes 2n and 2n + 1. Raises ValueError for an unknown language.
    """
    source = files(__package__) / "data" / f"deck-{parse_language(language)}.txt"
    return tuple(map(_parse_theme, source.read_text(encoding="utf-8").splitlines()))


def _parse_theme(line: str) -> Theme:
    text, _, also = line.partition(": ")
    return Theme(text, tuple(also.split(", ")) if also else ())
