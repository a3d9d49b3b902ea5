"""What a game knows about who sits in its seats."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]


class Seat(Struct, frozen=True):
    member: int = 0
    """The room's id for whoever sits here. It outlasts reseating, so options may refer to it."""
    bot: Level | None = None
    """Set while a bot plays the seat, also when it stands in for an absent person."""
    away_since_ms: int | None = None
    """The game time at which this person dropped or left; None while someone is playing.

    A room tells of a drop a few seconds late, so a game never hears of a reload.
    """
    gone: bool = False
    """Left for good. Never goes back to False."""
    host: bool = False

    @property
    def is_connected_person(self) -> bool:
        return self.bot is None and self.away_since_ms is None


Roster: TypeAlias = Sequence[Seat]
