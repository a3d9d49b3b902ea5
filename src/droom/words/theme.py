"""What is to be guessed."""

from msgspec import UNSET, Struct, UnsetType


class Theme(Struct, frozen=True):
    """A word or phrase, and the other answers that count for it."""

    text: str
    also: tuple[str, ...] = ()
    language: str | UnsetType = UNSET
    """The language to judge it in, where the host named one for their list."""
