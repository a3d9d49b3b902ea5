"""What the table is told."""

from typing import TypeAlias

from droom.engine import Tagged
from droom.games.stones.kit import Card
from droom.games.stones.offerings.state import Outcome


class Offered(Tagged):
    card: Card


class Sealed(Tagged):
    seat: int


class Revealed(Tagged):
    outcome: Outcome


Event: TypeAlias = Offered | Sealed | Revealed
