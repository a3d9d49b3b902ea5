"""Zinger: make the room laugh."""

from droom.games.hall.zinger.game import Zinger

__all__ = ["Zinger"]
