"""The limits of a theme pack, and its refusals."""

from typing import Literal, TypeAlias

PackProblem: TypeAlias = Literal[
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
MAX_THEME_LETTERS = 60
MAX_OTHER_ANSWERS = 30

_QUOTED_LETTERS = 40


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


def too_many_answers(line: int, text: str) -> PackError:
    message = f'Line {line} gives "{text}" over {MAX_OTHER_ANSWERS} other answers. Remove some.'
    return PackError(
        "pack_too_many_answers", message, line=line, text=text, limit=MAX_OTHER_ANSWERS
    )


def too_long(line: int, text: str) -> PackError:
    text = _excerpt(text)
    message = (
        f'Line {line} has a theme over {MAX_THEME_LETTERS} characters long: "{text}". '
        "Shorten it, or put each theme on a line of its own."
    )
    return PackError("pack_theme_too_long", message, line=line, text=text, limit=MAX_THEME_LETTERS)


def bad_quote(line: int) -> PackError:
    message = f"Line {line} opens a quotation mark that is never closed. Close or remove it."
    return PackError("pack_bad_quote", message, line=line)


def ambiguous(line: int, text: str) -> PackError:
    """The refusal of a line that could be one theme, several, or a theme and its answers."""
    text = _excerpt(text)
    message = (
        f'Line {line} is ambiguous: "{text}" could be one theme or several. Put one theme on each '
        'line, in quotation marks if it has a comma, or head the columns "theme" and "also".'
    )
    return PackError("pack_ambiguous", message, line=line, text=text)


def not_text(kind: str) -> PackError:
    what = "not text" if kind == "?" else f"in {kind} format, not plain text"
    message = f"This file is {what}. Save the list as plain text (.txt) or CSV, or paste it."
    return PackError("pack_not_text", message, kind=kind)


def bad_encoding(text_before: str) -> PackError:
    line = text_before.count("\n") + 1
    message = (
        f"Line {line} has a character that is damaged or in an unknown encoding. "
        "Type it again and save the file as UTF-8."
    )
    return PackError("pack_encoding", message, line=line)


def _excerpt(text: str) -> str:
    """Return enough of `text` to find it by."""
    text = " ".join(text.split())
    return text if len(text) <= _QUOTED_LETTERS else text[:_QUOTED_LETTERS] + "…"
