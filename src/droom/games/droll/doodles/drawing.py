"""Choose clues for a theme, and draw them with an unsteady hand."""

import cmath
import math
from random import Random

from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.faces import FACE_SIZE, FACES, Face, Line

_ALWAYS_DRAWN = 2

# Lengths are shares of the picture's longer side.
_WARP_WAVES = ((4.0, 0.016), (9.0, 0.007), (21.0, 0.003))  # radians per length, height
_SLIP = 0.003
_MAX_TILT_RADIANS = 0.11
_MAX_STRETCH = 0.07


def draw_clues(theme_id: int, rng: Random, most: int = FACES) -> list[Face]:
    """Up to five or six faces, each showing a different object that suggests the theme."""
    objects = clue_lists()[theme_id].drawn
    count = rng.choice((5, 6, 6))
    chosen = [*objects[:_ALWAYS_DRAWN], *rng.sample(objects[_ALWAYS_DRAWN:], count - _ALWAYS_DRAWN)]
    rng.shuffle(chosen)
    return [draw_object(name, rng) for name in chosen[:most]]


def draw_object(name: str, rng: Random) -> Face:
    """The sketchbook's picture of an object, a little different each time."""
    # Imported here because its SVG library is slow to load, and most servers start with no bot.
    from droom.games.droll.doodles.sketchbook import sketchbook, trace

    hand = _Hand(rng)
    strokes = []
    for outline in trace(sketchbook()[name]):
        # The pen lands slightly off for each stroke.
        slip = complex(rng.gauss(0, _SLIP), rng.gauss(0, _SLIP))
        strokes.append(_flattened([hand.place(point + slip) for point in outline]))
    return strokes


class _Hand:
    """One smooth distortion for a whole picture, so that lines that meet still meet."""

    def __init__(self, rng: Random) -> None:
        def any_direction(length: float) -> complex:
            return cmath.rect(length, rng.uniform(0, math.tau))

        self._waves = [
            (any_direction(frequency), rng.uniform(0, math.tau), any_direction(height))
            for frequency, height in _WARP_WAVES * 2
        ]
        self._width = rng.choice((-1, 1)) * (1 + rng.uniform(-_MAX_STRETCH, _MAX_STRETCH))
        tilt = rng.uniform(-_MAX_TILT_RADIANS, _MAX_TILT_RADIANS)
        self._size_and_tilt = cmath.rect(rng.uniform(0.72, 0.8), tilt)

    def place(self, point: complex) -> complex:
        point += sum(
            push * math.sin((point * frequency).real + phase)
            for frequency, phase, push in self._waves
        )
        return complex(point.real * self._width, point.imag) * self._size_and_tilt + (0.5 + 0.5j)


def _flattened(points: list[complex]) -> Line:
    return [
        min(max(round(share * FACE_SIZE), 0), FACE_SIZE)
        for point in points
        for share in (point.real, point.imag)
    ]
