"""What a tournament tells its viewers."""

from typing import TypeAlias

from droom.engine import Tagged
from droom.engine.holding import Happened as Happened
from droom.engine.holding import TableFinished as TableFinished


class TiebreakerChosen(Tagged):
    game: str


class GamePicked(Tagged):
    team: int
    game: str
    variant: str | None


class PlayerNamed(Tagged):
    team: int
    seat: int


class LastCall(Tagged):
    """Most tables have finished, and the rest are ended in this many seconds."""

    seconds: int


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
    | LastCall
    | Scored
    | Corrected
    | Joined
    | TeamLeft
)
