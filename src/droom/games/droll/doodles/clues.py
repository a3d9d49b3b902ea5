"""What the bots associate with each theme of the built-in deck."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Clues:
    """The objects that suggest a theme."""

    theme: str
    drawn: tuple[str, ...]
    """What a bot can draw for it, most telling first."""
    expected: tuple[str, ...]
    """What a bot looks for when it guesses: all of `drawn`, and more that people draw."""


@cache
def clue_lists() -> tuple[Clues, ...]:
    """The clues of every theme, by theme id."""
    lines = (files(__package__) / "clues.txt").read_text(encoding="utf-8").splitlines()
    return tuple(_parse(line) for line in lines if not line.startswith("#"))


def _parse(line: str) -> Clues:
    theme, _, objects = line.partition(": ")
    return Clues(
        theme,
        drawn=tuple(objects.partition(" | ")[0].split(", ")),
        expected=tuple(objects.replace(" | ", ", ").split(", ")),
    )
