"""The limits of a theme pack, and its refusals."""

from droom.engine import Refused, clean_text

MAX_PACK_BYTES = 2**20
MAX_THEMES = 10_000
MAX_THEME_LETTERS = 60
MAX_OTHER_ANSWERS = 30
MAX_ROWS, MAX_CELLS = 5 * MAX_THEMES, 15 * MAX_THEMES
"""Repeats do not count as themes, but more than this would make the host wait for the refusal."""

_REASONS = {
    "too_big": "This file is over {limit_mb} MB. Save only the themes, as plain text or CSV.",
    "too_many": "This list has over {limit:,} themes. Split it into shorter lists.",
    "too_many_answers": 'Line {line} gives "{text}" over {limit} other answers. Remove some.',
    "theme_too_long": 'Line {line} has a theme over {limit} characters long: "{text}". '
    "Shorten it, or put each theme on a line of its own.",
    "empty": "This list has no themes. Write one theme on each line.",
    "not_text": "This file is not a list (format: {kind}). Save it as plain text (.txt) or CSV.",
    "workbook": "This workbook is damaged, locked or too large. Save its themes as CSV.",
    "json": "This file begins as JSON but is not valid ({reason}).",
    "encoding": "Line {line} has a damaged character. Type it again and save the file as UTF-8.",
    "bad_quote": "Line {line} opens a quotation mark that is never closed. Close or remove it.",
    "language": 'There is no language "{text}". Choose from {known}.',
    "column": "Which column holds the themes?\n{columns}",
}
_LIMITS = {"too_many": MAX_THEMES, "too_many_answers": MAX_OTHER_ANSWERS}


class PackError(Refused):
    """A pack that cannot be read. Its code is `pack_` and the problem."""

    def __init__(self, problem: str, **details: str | int) -> None:
        details = {"limit": _LIMITS[problem], **details} if problem in _LIMITS else details
        super().__init__(f"pack_{problem}", _REASONS[problem].format(**details), **details)


def excerpt(text: str) -> str:
    """Return enough of `text` to find it by."""
    return text if len(text := clean_text(text[:400])) <= 40 else text[:40] + "…"
