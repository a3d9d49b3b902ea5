"""What a player may do."""

from typing import TypeAlias

from droom.engine import Tagged


class Bid(Tagged):
    amount: int


Action: TypeAlias = Bid
