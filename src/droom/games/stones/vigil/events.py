"""What the table is told."""

from typing import TypeAlias

from droom.engine import Tagged
from droom.games.stones.kit import Card
from droom.games.stones.vigil.state import Ending


class VigilBegan(Tagged):
    vigil: int


class CardTurned(Tagged):
    card: Card
    adds: int
    """To what is carried for a day card, and to the altar for an omen."""
    fatal: bool


class ChoicesShown(Tagged):
    leavers: list[int]
    carried: int
    share: int
    """Of the altar, for each leaver."""


class VigilEnded(Tagged):
    ending: Ending
    caught: list[int]
    carried: int
    """What each of them loses."""


Event: TypeAlias = VigilBegan | CardTurned | ChoicesShown | VigilEnded
