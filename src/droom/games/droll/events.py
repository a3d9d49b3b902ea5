"""What the table is told. Every event is public."""

from typing import TypeAlias

from droom.engine import Tagged


class CardsDealt(Tagged):
    turn: int


class DrawingBegan(Tagged):
    pass


class Readied(Tagged):
    seat: int


class DiceRolled(Tagged):
    pass


class CountdownStarted(Tagged):
    seat: int


class DieShown(Tagged):
    owner: int


class VoteCalled(Tagged):
    caller: int
    guesser: int | None
    """Whose verdict is in question; None for a foul."""


class VoteClosed(Tagged):
    guesser: int | None
    carried: bool


Event: TypeAlias = (
    CardsDealt
    | DrawingBegan
    | Readied
    | DiceRolled
    | CountdownStarted
    | DieShown
    | VoteCalled
    | VoteClosed
)
