"""The languages: one for each folder here. `en/language.toml` explains the fields."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec
from msgspec import Struct

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.toml")))

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]
    """The type of an option that chooses a language."""


class GivenNames(Struct, forbid_unknown_fields=True):
    pattern: str
    colours: str
    things: str


class Rules(Struct, forbid_unknown_fields=True):
    name: str
    stemmer: str
    keyboard: str
    small_words: frozenset[str]
    and_word: str
    or_word: str
    ordinal_endings: str
    given_names: GivenNames
    roman_ordinals: tuple[str, ...] = ()
    umlauts: bool = False
    sounds: dict[str, str] = {}
    plurals: dict[str, str] = {}
    other_endings: dict[str, str] = {}
    headings: dict[str, str] = {}


@cache
def rules(language: str) -> Rules:
    """Return what the language's file says. Raises ValueError if there is none."""
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}; choose from {', '.join(LANGUAGES)}.")
    path = FOLDER / language / "language.toml"
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Rules)
    except ValueError as error:
        raise ValueError(f"{path} is not valid: {error}") from error


def in_any_language(pattern_of: Callable[[Rules], str | None]) -> str:
    """Return a regular expression for what people may type whatever the room's language."""
    return "|".join(filter(None, (pattern_of(rules(language)) for language in LANGUAGES)))


def given_name(number: int, language: str) -> str:
    """Return a name such as Blue Comet, in English if the language is unknown."""
    names = rules(language if language in LANGUAGES else "en").given_names
    colour, thing = (
        each[number % len(each)] for each in (names.colours.split(), names.things.split())
    )
    return names.pattern.format(colour=colour, thing=thing)
