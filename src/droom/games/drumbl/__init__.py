"""Drumbl, a shedding card game for two to eight."""

from droom.games.drumbl.game import Drumbl

__all__ = ["Drumbl"]
