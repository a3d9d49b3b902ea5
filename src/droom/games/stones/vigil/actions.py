"""What a player may do."""

from typing import TypeAlias

from droom.engine import Tagged


class Stay(Tagged):
    pass


class Leave(Tagged):
    pass


Action: TypeAlias = Stay | Leave
