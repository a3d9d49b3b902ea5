"""What Droll's bots draw, and how they guess. A theme id is its place in the built-in deck."""

from .drawing import draw_clues
from .faces import Face, Stroke
from .guessing import guess_theme

__all__ = ["Face", "Stroke", "draw_clues", "guess_theme"]
