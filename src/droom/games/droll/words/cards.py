"""The built-in deck."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from droom.games.droll.words.theme import Language, Theme, parse_language


class DeckEntry(NamedTuple):
    """A theme, and the synonyms that do not count for it but are worth a vote."""

    theme: Theme
    near: tuple[str, ...]


@cache
def deck(language: str) -> Sequence[Theme]:
    """Return the deck's themes. An index means the same theme in every language.

    Card n holds themes 2n and 2n + 1. Raises ValueError for an unknown language.
    """
    return tuple(entry.theme for entry in deck_entries(parse_language(language)))


def deck_entries(language: Language) -> list[DeckEntry]:
    """Read the deck's file, whose lines are `theme: accepted, accepted ~ near, near`."""
    source = files(__package__) / "data" / f"deck-{language}.txt"
    return [_parse_entry(line) for line in source.read_text(encoding="utf-8").splitlines()]


def _parse_entry(line: str) -> DeckEntry:
    accepted, _, near = line.partition(" ~ ")
    text, _, also = accepted.partition(": ")
    return DeckEntry(Theme(text, _parse_list(also)), _parse_list(near))


def _parse_list(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()
