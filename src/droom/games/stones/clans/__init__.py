"""Clans: area majority round the ring."""

from droom.games.stones.clans.game import Clans

__all__ = ["Clans"]
