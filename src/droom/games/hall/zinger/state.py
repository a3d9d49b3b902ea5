"""Zinger's options, moves, state and view."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from droom.engine import Draftable, Tagged, option, typed
from droom.games.hall.table import Alike, HallOptions, HallState, HallView

LONGEST_ANSWER = 80


class ZingerOptions(HallOptions, frozen=True):
    rounds: Annotated[int, option(low=1, high=10, choices=(1, 2, 3, 4, 6))] = 3
    answer_seconds: Annotated[
        int, option(low=0, high=600, choices=(40, 60, 90, 120, 0), pace=(40, 120))
    ] = 60
    vote_seconds: Annotated[
        int, option(low=0, high=300, choices=(15, 20, 30, 45, 0), pace=(15, 45))
    ] = 20


class Answer(Draftable):
    text: Annotated[str, typed(LONGEST_ANSWER)]


class Vote(Tagged):
    answer: int | None
    """The `id` of a line; None to abstain."""


Action: TypeAlias = Answer | Vote


class Question(Struct, frozen=True, omit_defaults=True):
    text: str
    language: str
    about: tuple[int, int] | None = None
    """Whom `{name}` in the text stands for: a seat, and which of the people in it."""


class Entry(Alike, frozen=True):
    showings: int = 0
    """On how many ballots of the heats it stood, of those that were cast."""
    heat_votes: int = 0
    voters: tuple[int, ...] = ()
    """In the final."""
    points: int = 0


class Best(Struct, frozen=True):
    """A round's best answers, for the results."""

    question: Question
    entries: tuple[Entry, ...]


Phase: TypeAlias = Literal["writing", "heat", "final", "count"]


class ZingerState(HallState, kw_only=True):
    answer_seconds: int = 0
    vote_seconds: int = 0
    phase: Phase = "writing"
    heat: int = 0
    """From 1, once this round has had one."""
    question: Question = Question("", "")
    entries: list[Entry] = []
    """In a random order. One that has been taken out keeps its place, with no seats."""
    heats: dict[int, list[int]] = {}
    """By seat, the entries on its ballot in this heat."""
    finalists: list[int] = []
    voters: list[int] = []
    """The seats that have yet to vote."""
    votes: dict[int, int] = {}
    best: list[Best] = []


class Line(Struct):
    """An answer without its authors."""

    id: int
    text: str
    ours: bool = False
    """It is this seat's, or its team's."""


class ZingerView(HallView, kw_only=True):
    phase: Phase | Literal["checking", "over"]
    """While `checking`, the host of a family-safe room reads the answers."""
    heat: int
    question: Question
    lines: list[Line] = []
    voted: int | None = None
    count: list[Entry] = []
    """The finalists, the best last."""
    best: list[Best] = []
    """Once the game is over."""
    moves: list[Action] = []
