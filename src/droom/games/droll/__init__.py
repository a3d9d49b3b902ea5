"""Droll: draw clues on a die, walk round the table, and guess the other dice."""

from droom.games.droll.game import Droll
from droom.games.droll.words import judge

__all__ = ["Droll", "judge"]
