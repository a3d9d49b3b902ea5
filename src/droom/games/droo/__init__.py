"""Droo: a tournament of teams in which every round is a different game."""

from droom.games.droo.game import Droo

__all__ = ["Droo"]
