"""Flock: think like the others."""

from droom.games.hall.flock.game import Flock

__all__ = ["Flock"]
