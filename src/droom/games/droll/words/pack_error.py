"""The refusal of a theme pack."""

from typing import Literal

PackProblem = Literal[
    "pack_too_big",
    "pack_too_many",
    "pack_too_many_answers",
    "pack_empty",
    "pack_not_text",
    "pack_encoding",
    "pack_ambiguous",
    "pack_bad_quote",
    "pack_theme_too_long",
]

MAX_THEMES = 10_000


class PackError(ValueError):
    """A pack that cannot be read.

    `message` says why in English; `code` and `details` let a page say it in another language.
    """

    def __init__(self, code: PackProblem, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


def too_many_themes() -> PackError:
    message = f"This list has over {MAX_THEMES:,} themes. Split it into shorter lists."
    return PackError("pack_too_many", message, limit=MAX_THEMES)
