"""The languages: one for each folder here, and those of `stemmed.toml`, which only the judge has.

`en/language.toml` explains the fields.
"""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec
from msgspec import Struct

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.toml")))
_STEMMED = tomllib.loads((FOLDER / "stemmed.toml").read_text(encoding="utf-8"))
JUDGED_LANGUAGES = tuple(sorted({*LANGUAGES, *_STEMMED}))

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]
    """The type of an option that chooses a language."""


class GivenNames(Struct, forbid_unknown_fields=True):
    pattern: str
    colours: str
    things: str


class Grammar(Struct, kw_only=True, forbid_unknown_fields=True):
    """What the judge knows of a language, besides its lexicon."""

    stemmer: str
    and_word: str = "&"
    keyboard: str = ""
    small_words: frozenset[str] = frozenset()
    roman_ordinals: tuple[str, ...] = ()
    umlauts: bool = False
    abbreviations: dict[str, str] = {}
    sounds: dict[str, str] = {}
    by_ear: dict[str, str] = {}
    plurals: dict[str, str] = {}
    other_endings: dict[str, str] = {}


class Rules(Grammar, kw_only=True):
    name: str
    or_word: str
    ordinal_endings: str
    given_names: GivenNames
    headings: dict[str, str] = {}


@cache
def grammar(language: str) -> Grammar:
    """Raises ValueError for a language that the judge does not have."""
    if language not in JUDGED_LANGUAGES:
        choices = ", ".join(JUDGED_LANGUAGES)
        raise ValueError(f"There is no language {language!r}; choose from {choices}.")
    return (
        rules(language) if language in LANGUAGES else msgspec.convert(_STEMMED[language], Grammar)
    )


@cache
def rules(language: str) -> Rules:
    """Return what the file of one of `LANGUAGES` says."""
    path = FOLDER / language / "language.toml"
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Rules)
    except ValueError as error:
        raise ValueError(f"{path} is not valid: {error}") from error


def in_any_language(pattern_of: Callable[[Rules], str | None]) -> str:
    """Return a regular expression for what people may type whatever the room's language."""
    return "|".join(filter(None, (pattern_of(rules(language)) for language in LANGUAGES)))


def heading_pattern(kind: str) -> str:
    """Return a regular expression for one kind of heading in a host's list."""
    return in_any_language(lambda its: its.headings.get(kind))


def given_name(number: int, language: str) -> str:
    """Return a name such as Blue Comet, in English if the language is unknown."""
    names = rules(language if language in LANGUAGES else "en").given_names
    colour, thing = (
        each[number % len(each)] for each in (names.colours.split(), names.things.split())
    )
    return names.pattern.format(colour=colour, thing=thing)
