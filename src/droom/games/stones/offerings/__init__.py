"""Offerings: sealed bids for ten cards."""

from droom.games.stones.offerings.game import Offerings

__all__ = ["Offerings"]
