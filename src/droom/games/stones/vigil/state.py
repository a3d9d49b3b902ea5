"""A game of Vigil, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from droom.engine import SimpleState
from droom.games.stones.kit import Card

Ending: TypeAlias = Literal["omen", "empty"]


class Watch(Struct):
    """One of the five vigils."""

    deck: list[Card]
    circle: list[int]
    hauls: list[int]
    """What each seat has banked from this vigil."""
    cards: list[Card] = []
    carried: int = 0
    """Everyone in the circle has been there for every card, so all carry the same."""
    altar: int = 0
    undecided: list[int] = []
    leaving: list[int] = []
    """Secret until nobody is undecided."""


class VigilState(SimpleState):
    vigil: int
    watch: Watch
    banks: list[int]
    best_hauls: list[int]
    endings: list[Ending] = []
