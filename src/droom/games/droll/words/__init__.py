"""Droll's deck, and the judge as it is with the deck's own answers."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from droom.words import judging
from droom.words.languages import LANGUAGES
from droom.words.phrases import phrase
from droom.words.theme import Theme

_DECKS = {path.stem: path for path in Path(__file__).parent.glob("decks/*.txt")}

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[tuple(language for language in LANGUAGES if language in _DECKS)]
    """The languages that have a deck."""


class DeckEntry(NamedTuple):
    """A theme, and the synonyms that do not count for it but are worth a vote."""

    theme: Theme
    near: tuple[str, ...]


@cache
def deck(language: Language) -> Sequence[Theme]:
    """Return the themes, in the same order in every language. Card n holds 2n and 2n + 1."""
    return tuple(entry.theme for entry in deck_entries(language))


def deck_entries(language: Language) -> list[DeckEntry]:
    """Read the deck's file, whose lines are `theme: accepted, accepted ~ near, near`."""
    lines = _DECKS[language].read_text(encoding="utf-8").splitlines() if language in _DECKS else []
    return [_parse_entry(line) for line in lines]


def judge(theme: str, guess: str, language: str = "en") -> judging.Verdict:
    """Like `droom.words.judging.judge`, but a theme of the deck brings the answers listed there."""
    return judge_theme(Theme(theme), guess, language)


def judge_theme(theme: Theme, guess: str, language: str = "en") -> judging.Verdict:
    language = theme.language or language
    name = phrase(theme.text[: judging.LONGEST_PHRASE], language).folded
    listed, near = _deck_by_name(language).get(name, (Theme(""), ()))
    return judging.judge(theme.text, guess, language, also=theme.also + listed.also, near=near)


def load_language(language: Language) -> None:
    """Read a language's deck and words now, so that the first turn does not wait for them."""
    judging.load_language(language)
    deck(language)
    _deck_by_name(language)


@cache
def _deck_by_name(language: Language) -> dict[str, DeckEntry]:
    return {phrase(entry.theme.text, language).folded: entry for entry in deck_entries(language)}


def _parse_entry(line: str) -> DeckEntry:
    accepted, _, near = line.partition(" ~ ")
    text, _, also = accepted.partition(": ")
    return DeckEntry(Theme(text, _parse_list(also)), _parse_list(near))


def _parse_list(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()
