"""What a game knows about who sits in its seats."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
Presence: TypeAlias = Literal["here", "away", "bot", "gone", "no_device"]

PEOPLE_A_SEAT = 3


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
    """Has left. If they come back, a game that has put them out keeps them out."""
    host: bool = False
    no_device: bool = False
    """A person who can play only away from the screen. Only a holder's roster has any."""
    removed: bool = False
    """Gone because the host sent them away."""
    partners: tuple[int, ...] = ()
    """The others who share the seat."""
    partly_removed: bool = False
    """One of its people was sent away, and with them all that the seat had typed and drawn."""
    team: int | None = None
    """Set in a game that is played in a tournament."""

    @property
    def people(self) -> tuple[int, ...]:
        return self.member, *self.partners

    @property
    def presence(self) -> Presence:
        if self.gone:
            return "gone"
        if self.bot is not None:
            return "bot"
        if self.no_device:
            return "no_device"
        return "here" if self.away_since_ms is None else "away"

    @property
    def is_connected_person(self) -> bool:
        return self.presence == "here"


Roster: TypeAlias = Sequence[Seat]


def are_allies(roster: Roster, seat: int, other: int) -> bool:
    """Whether they cannot give each other points. Two teams would then always tie, and so can."""
    team = roster[seat].team
    if seat == other or team is None or team != roster[other].team:
        return seat == other
    return len({each.team for each in roster} - {None}) > 2
