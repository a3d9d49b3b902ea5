"""What the table is told. Only `Drew.cards` is secret."""

from typing import Literal, TypeAlias

from droom.engine import Tagged
from droom.games.drumbl.cards import Colour
from droom.games.drumbl.state import Win

DrawReason: TypeAlias = Literal["turn", "bill", "demand"]


class Dealt(Tagged):
    round: int
    opener: int
    top: str


class Played(Tagged):
    seat: int
    card: str
    colour: Colour
    """The colour in force afterwards."""
    thrown: list[str]
    jumped_in: bool


class Drew(Tagged):
    seat: int
    count: int
    reason: DrawReason
    cards: list[str] | None
    """None for everyone but the seat that drew."""


class Kept(Tagged):
    seat: int


class Skipped(Tagged):
    seat: int


class Reversed(Tagged):
    direction: int


class Billed(Tagged):
    seat: int
    total: int


class Demanded(Tagged):
    seat: int
    wanted: Colour | int


class Swapped(Tagged):
    seat: int
    target: int


class Rotated(Tagged):
    seats: list[int]
    """Each gave its hand to the next in this list, and the last to the first."""


class Reshuffled(Tagged):
    """The pile, less its top card, became the deck."""


class TimedOut(Tagged):
    seat: int
    misses: int
    is_miss: bool = True
    """False when the clock is off, and the game moves for a player who has dropped."""


class KnockedOut(Tagged):
    seat: int


class Forfeited(Tagged):
    seat: int


class WentOut(Tagged):
    """A seat earned its place in a race."""

    seat: int
    place: int


class RoundWon(Tagged):
    seat: int
    how: Win
    points: int


Event: TypeAlias = (
    Dealt
    | Played
    | Drew
    | Kept
    | Skipped
    | Reversed
    | Billed
    | Demanded
    | Swapped
    | Rotated
    | Reshuffled
    | TimedOut
    | KnockedOut
    | Forfeited
    | WentOut
    | RoundWon
)
