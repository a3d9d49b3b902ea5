"""What the table is told."""

from typing import TypeAlias

from droom.engine import Tagged
from droom.games.stones.kit import Card


class DiskPlaced(Tagged):
    seat: int
    card: Card


class BarPlaced(Tagged):
    seat: int
    before: int


class Drew(Tagged):
    """Told only to the seat that drew."""

    card: Card


Event: TypeAlias = DiskPlaced | BarPlaced | Drew
