"""What a player may do."""

from typing import TypeAlias

from droom.engine import Tagged
from droom.games.stones.kit import Card


class Play(Tagged):
    card: Card


class PlaceBar(Tagged):
    before: int
    """The stone that will begin the new region."""


Action: TypeAlias = Play | PlaceBar
