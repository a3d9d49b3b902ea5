"""A game of Offerings, secrets included."""

from msgspec import Struct

from droom.engine import SimpleState
from droom.games.stones.kit import Card


class Outcome(Struct, frozen=True):
    """How the bidding for one card came out."""

    card: Card
    bids: tuple[int, ...]
    cancelled: tuple[int, ...]
    """The seats whose bids were equal to another's."""
    taker: int | None


class OfferingsState(SimpleState):
    cards: list[Card]
    bids_left: list[list[int]]
    """A sealed bid stays here until it is revealed."""
    sealed: list[int | None] | None
    """None while the table looks at the last outcome."""
    scores: list[int]
    outcomes: list[Outcome] = []
