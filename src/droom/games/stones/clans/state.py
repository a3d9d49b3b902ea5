"""A game of Clans, secrets included."""

from droom.engine import SimpleState
from droom.games.stones.clans.board import Bar, Disk
from droom.games.stones.kit import Card


class ClansState(SimpleState):
    deck: list[Card]
    hands: list[list[Card]]
    first_seat: int
    bars: list[Bar]
    disks: list[Disk] = []
    turns_taken: int = 0
