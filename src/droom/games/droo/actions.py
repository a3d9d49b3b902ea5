"""What a seat can do, and what the host can, seated or not."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from droom.engine import Tagged
from droom.games.droo.options import MOST, Id, Member, TeamNumber

Index: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
Level: TypeAlias = Annotated[list[TeamNumber], Meta(min_length=1, max_length=MOST)]
Order: TypeAlias = Annotated[list[Level], Meta(min_length=1, max_length=MOST)]
"""Teams from first to last. Those in one inner list finished level."""


class VoteGame(Tagged):
    game: Id
    variant: Id | None = None
    """None is the game's default."""


class Wish(Tagged):
    """In a crowd, those who do not pick may call for a game. It binds nobody."""

    game: Id
    variant: Id | None = None


class VotePlayer(Tagged):
    seat: Index
    member: Member | None = None
    """For a table game, which of those who share the seat; None is the first."""


class Ready(Tagged):
    """The player has read enough, and the round may begin."""


class Move(Tagged):
    """A move in the game at one's table."""

    action: Any


class Watch(Tagged):
    """From the host, this is for all who have no seat, and so for the shared screen."""

    table: Index


Action: TypeAlias = VoteGame | VotePlayer | Wish | Ready | Move | Watch


class Report(Tagged):
    order: Order


class Correct(Tagged):
    result: Index
    order: Order


class Decide(Tagged):
    """The host enters the decision of a team that has no device."""

    team: TeamNumber
    vote: VoteGame | VotePlayer


class FinishRound(Tagged):
    """The host ends the games at every table, each ranked by its position."""

    serial: int
    """From the view, so that a late tap does not end the next round."""


class AtTable(Tagged):
    """One of the host's own moves in the game at a table."""

    table: Index
    action: Any


HostAction: TypeAlias = Decide | Report | Correct | FinishRound | AtTable | Watch
