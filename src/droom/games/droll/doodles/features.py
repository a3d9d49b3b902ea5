"""Describe a drawing by where its lines run, in which direction, and where they bend."""

from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from droom.games.droll.faces import Face

Floats: TypeAlias = NDArray[np.float32]

_SAMPLES = 200
_GRID = 10
_DIRECTIONS = 6
_CHANNELS = _DIRECTIONS + 2
FEATURE_COUNT = _CHANNELS * _GRID * _GRID

# In standard deviations of the ink from its centre.
_CELL_CENTRES = np.linspace(-1.9, 1.9, _GRID, dtype=np.float32)
_BLUR = 0.24
_CHANNEL_ANGLES = np.linspace(0, np.pi, _DIRECTIONS, endpoint=False, dtype=np.float32)


@dataclass(frozen=True)
class Ink:
    """All of a drawing's points in the order drawn."""

    points: Floats
    """One row of x, y for each point."""
    pen_down: NDArray[np.bool_]
    """For each point but the last, whether a line joins it to the next."""

    @classmethod
    def of(cls, face: Face) -> "Ink":
        points = np.fromiter(chain.from_iterable(face), np.float32).reshape(-1, 2)
        stroke_of_point = np.repeat(np.arange(len(face)), [len(stroke) // 2 for stroke in face])
        return cls(points, np.diff(stroke_of_point) == 0)


def describe(ink: Ink) -> Floats | None:
    """FEATURE_COUNT numbers that ignore the drawing's place and size; None if it has no line."""
    steps = np.diff(ink.points, axis=0)
    lengths = np.hypot(steps[:, 0], steps[:, 1]) * ink.pen_down
    if not lengths.any():
        return None

    # A fixed number of samples, evenly spaced, makes a dense scribble cost no more than a sketch.
    travelled = np.cumsum(lengths, dtype=np.float64)
    marks = np.linspace(0.0001, 0.9999, _SAMPLES + 1) * travelled[-1]
    step = np.searchsorted(travelled, marks)
    short_of_end = ((travelled[step] - marks) / lengths[step]).astype(np.float32)
    samples = ink.points[step + 1] - steps[step] * short_of_end[:, None]
    joined = np.diff(np.cumsum(~ink.pen_down)[step]) == 0

    samples = _normalised(samples)
    # Directions come from sample to sample, not point to point, which a shaky finger would upset.
    chords = np.diff(samples, axis=0)
    angles = np.arctan2(chords[:, 1], chords[:, 0])
    channels = np.zeros((_SAMPLES, _CHANNELS), np.float32)
    alignment = np.square(np.cos(angles[:, None] - _CHANNEL_ANGLES))
    channels[:, :_DIRECTIONS] = alignment**4 * joined[:, None]
    channels[1:, -2] = (1 - np.cos(np.diff(angles))) * joined[1:] * joined[:-1] * 2
    channels[:, -1] = ~joined
    channels[1:, -1] += ~joined[:-1]
    channels[[0, -1], -1] = 1

    nearness = np.exp(-0.5 * np.minimum(((samples[:-1, :, None] - _CELL_CENTRES) / _BLUR) ** 2, 30))
    by_row = (channels[:, :, None] * nearness[:, None, 1]).reshape(_SAMPLES, -1)
    features: Floats = np.sqrt(by_row.T @ nearness[:, 0]).ravel()
    return features


def _normalised(samples: Floats) -> Floats:
    """Centred, and scaled halfway to square: proportions tell something, but people vary them."""
    centred = samples - samples.mean(axis=0)
    spread = np.sqrt(np.square(centred).mean(axis=0)) + 1e-3
    scaled: Floats = centred / np.sqrt(spread * spread.max())
    return scaled
