"""A game of Clans, secrets included."""

from droom.games.stones.clans.board import Bar, Disk
from droom.games.stones.kit import Card
from droom.games.stones.table import TableState


class ClansState(TableState):
    deck: list[Card]
    hands: list[list[Card]]
    first_seat: int
    bars: list[Bar]
    disks: list[Disk] = []
    turns_taken: int = 0
