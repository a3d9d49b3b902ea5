"""Flock's options, moves, state and view."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from droom.engine import Draftable, Tagged, option, typed
from droom.games.hall.table import Alike, HallOptions, HallState, HallView

LONGEST_ANSWER = 30


class FlockOptions(HallOptions, frozen=True):
    rounds: Annotated[int, option(low=1, high=20, choices=(4, 6, 8, 12, 16))] = 8
    answer_seconds: Annotated[
        int, option(low=0, high=300, choices=(12, 20, 30, 45, 60, 0), pace=(12, 45))
    ] = 20


class Answer(Draftable):
    text: Annotated[str, typed(LONGEST_ANSWER)]


class Point(Tagged):
    seat: int


class Hold(Tagged):
    """Keep the flocks on show while the host chooses some to join."""

    round: int


class Join(Tagged):
    """Make one of the flocks that these seats are in, and end the hold."""

    round: int
    seats: Annotated[list[int], Meta(max_length=100)]


Action: TypeAlias = Answer | Point
HostAction: TypeAlias = Hold | Join


class Question(Struct, frozen=True, omit_defaults=True):
    text: str
    language: str
    people: tuple[int, ...] = ()
    """In a who-here question, the seats to choose from."""


class Flock(Alike, frozen=True, omit_defaults=True):
    likely: str = ""
    """In a family-safe room, the question's own wording, which needs no pass."""
    person: int | None = None
    """The seat that they chose, in a who-here question."""


class Largest(Struct, frozen=True):
    """A round's largest flock, for the results."""

    question: Question
    flock: Flock
    """With only a few of its members."""
    size: int


Phase: TypeAlias = Literal["asking", "reveal", "held", "settled"]
"""A reveal is `held` while the host chooses flocks to join, and `settled` after that."""


class FlockState(HallState, kw_only=True):
    phase: Phase = "asking"
    question: Question = Question("", "")
    likely: tuple[str, ...] = ()
    pointed: dict[int, int] = {}
    flocks: list[Flock] = []
    """The smallest first."""
    largest: list[Largest] = []


class FlockView(HallView, kw_only=True):
    phase: Phase | Literal["over"]
    question: Question
    pointed: int | None = None
    """Whom this seat has chosen, until the reveal."""
    flocks: list[Flock] = []
    largest: list[Largest] = []
    """Once the game is over."""
    moves: list[Action] = []
