"""What a theme is, and the languages and verdicts that go with it."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

Language: TypeAlias = Literal["en", "fr", "de", "es"]
Verdict: TypeAlias = Literal["yes", "close", "no"]

LANGUAGES: tuple[Language, ...] = get_args(Language)


class Theme(Struct, frozen=True):
    """Something to draw, and the other answers that count for it."""

    text: str
    also: tuple[str, ...] = ()


def parse_language(code: str) -> Language:
    """Return `code` as a language, or raise ValueError if Droll has no words in it."""
    for language in LANGUAGES:
        if code == language:
            return language
    raise ValueError(f"Droll has no language {code!r}; choose one of {', '.join(LANGUAGES)}.")
