"""Drumbl, a shedding card game for two to five."""

from droom.games.drumbl.game import Drumbl

__all__ = ["Drumbl"]
