"""What is to be guessed."""

from msgspec import Struct


class Theme(Struct, frozen=True):
    """A word or phrase, and the other answers that count for it."""

    text: str
    also: tuple[str, ...] = ()
