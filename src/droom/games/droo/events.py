"""What a tournament tells its viewers."""

from typing import Any, TypeAlias

from droom.engine import Tagged


class TiebreakerChosen(Tagged):
    game: str


class GamePicked(Tagged):
    team: int
    game: str
    variant: str | None


class PlayerNamed(Tagged):
    team: int
    seat: int


class Happened(Tagged):
    """An event of the game at a table, for those who see that table."""

    table: int
    event: Any


class TableFinished(Tagged):
    table: int


class Scored(Tagged):
    result: int


class Corrected(Tagged):
    result: int


class Joined(Tagged):
    seat: int
    team: int


class TeamLeft(Tagged):
    team: int


Event: TypeAlias = (
    TiebreakerChosen
    | GamePicked
    | PlayerNamed
    | Happened
    | TableFinished
    | Scored
    | Corrected
    | Joined
    | TeamLeft
)
