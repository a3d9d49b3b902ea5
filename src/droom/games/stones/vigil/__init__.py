"""Vigil: press your luck until the omens pair up."""

from droom.games.stones.vigil.game import Vigil

__all__ = ["Vigil"]
