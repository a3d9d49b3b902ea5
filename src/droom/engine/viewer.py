"""Who is looking at a game."""

from typing import Literal, TypeAlias

from msgspec import Struct

Role: TypeAlias = Literal["player", "host", "watcher", "screen"]


class Viewer(Struct, frozen=True):
    seat: int | None
    """A player has one, and a host may."""
    role: Role = "player"

    @classmethod
    def at(cls, seat: int | None) -> "Viewer":
        """Whoever has that seat; with none, a watcher."""
        return WATCHER if seat is None else cls(seat)


WATCHER = Viewer(None, "watcher")
SCREEN = Viewer(None, "screen")
HOST = Viewer(None, "host")
"""A host who has no seat."""
