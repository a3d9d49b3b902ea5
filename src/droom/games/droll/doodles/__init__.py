"""What Droll's bots draw, and how they guess. A theme id is its place in the built-in deck."""

from droom.games.droll.doodles.drawing import draw_clues
from droom.games.droll.doodles.guessing import guess_theme

__all__ = ["draw_clues", "guess_theme"]
