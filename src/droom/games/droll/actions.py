"""What a player and the host may do. A die is named by its owner: the first of its crew."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from droom.engine import Tagged
from droom.games.droll.faces import FACE_SIZE, FACES

GUESS_LENGTH = 60

SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=9999)]
FaceNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=FACES)]
Points: TypeAlias = Annotated[
    list[Annotated[int, Meta(ge=0, le=FACE_SIZE)]], Meta(min_length=2, max_length=4000)
]
"""One line of a face."""


def _check_pairs(points: list[int]) -> None:
    if len(points) % 2:
        raise ValueError("a line needs a y for every x")


class Choose(Tagged):
    theme: Annotated[int, Meta(ge=0, le=1)]


class Stroke(Tagged, omit_defaults=True):
    face: FaceNumber
    points: Points
    continues: bool = False
    """Lengthens the face's last line, so that a line sent in parts is undone as one."""

    def __post_init__(self) -> None:
        _check_pairs(self.points)


class Erase(Tagged):
    face: FaceNumber
    lines: Annotated[list[Annotated[int, Meta(ge=0, le=99_999)]], Meta(max_length=2000)]
    """Positions among the lines now on the face."""


class Clear(Tagged):
    face: FaceNumber


class Undo(Tagged):
    face: FaceNumber


class Copy(Tagged):
    source: FaceNumber
    face: FaceNumber


class Fill(Tagged):
    """Put whole drawings on the faces that are still blank, and be ready. For programs."""

    drawings: Annotated[
        list[Annotated[list[Points], Meta(max_length=1000)]], Meta(max_length=FACES)
    ]

    def __post_init__(self) -> None:
        for drawing in self.drawings:
            for points in drawing:
                _check_pairs(points)


class Guess(Tagged, omit_defaults=True):
    die: SeatNumber
    text: Annotated[str, Meta(max_length=GUESS_LENGTH)]
    typing: bool = False
    """Counts if time runs out, but does not start the short game's countdown."""
    saw: Annotated[list[Annotated[str, Meta(max_length=40)]], Meta(max_length=2)] = []
    """What a bot made out on the die, by the names in `objects.tsv`."""


class Ready(Tagged):
    ready: bool = True


class Consider(Tagged):
    """Hold the die on show while making up one's mind to call a vote."""

    asking: bool = True


class Challenge(Tagged):
    """Ask the table to turn over the verdict on one guess, and on all that equal it."""

    guesser: SeatNumber


class CallFoul(Tagged):
    pass


class Vote(Tagged):
    agree: bool


Edit: TypeAlias = Stroke | Erase | Clear | Undo | Copy
Action: TypeAlias = Choose | Edit | Fill | Guess | Ready | Consider | Challenge | CallFoul | Vote


class Decide(Tagged):
    """Say whether a guess counts or, without a guesser, whether the die is a foul."""

    die: SeatNumber
    guesser: SeatNumber | None
    yes: bool


class MoveOn(Tagged):
    """End what the clock is timing."""

    decision: int


HostAction: TypeAlias = Decide | MoveOn
