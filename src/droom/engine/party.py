"""Who is about to play, for the options that follow from that."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct

from droom.engine.roster import Seat


class Party(Struct, frozen=True):
    players: int = 0
    """How many want a seat, bots included."""
    family_safe: bool = False
    host_plays: bool = True
    language: str = "en"
    listed: Mapping[str, int] = {}
    """By game, how many items the host's list has."""
    choices: Mapping[str, Mapping[str, Any]] = {}
    """By game, the options that the host chose."""
    played: Mapping[int, Collection[str]] = {}
    """By person, the games that they have played in this room."""
    held: bool = False
    """They sit at one table of a tournament."""
    partners: int = 0
    """How many more people share the seats."""
    notes: Mapping[str, Any] = {}
    """What earlier games in this room left in `step.notes`."""

    def needs_lesson(self, game_id: str, seats: Iterable[Seat]) -> bool:
        """Whether most of the people in these seats are new to the game."""
        people = [each for seat in seats if not (seat.bot or seat.gone) for each in seat.people]
        return 2 * sum(game_id not in self.played.get(each, ()) for each in people) > len(people)
