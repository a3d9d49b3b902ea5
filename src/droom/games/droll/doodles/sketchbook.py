"""The pictures that bots can draw, read from `pictures/*.toml`.

A picture is SVG path data in a box about 100 wide, with these additions:

    O x,y r        a circle; `O x,y rx,ry` is an ellipse
    R x,y w,h      a rectangle
    B x,y x,y ...  a bump to each point in turn, bulging outwards when going clockwise
    |              what follows is drawn twice, mirrored about x = 50
    @30            at the start: the whole picture leans 30 degrees clockwise
"""

import cmath
import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import TypeAlias

from svgelements import Linear, Path, PathSegment

Outline: TypeAlias = tuple[complex, ...]
"""One pen stroke, as points x + yj. A corner is given twice, so that smoothing keeps it."""

_POINTS_PER_UNIT_OF_CURVE = 1 / 4
_POINTS_PER_UNIT_OF_LINE = 1 / 10
_CORNER_RADIANS = 0.5


def pages() -> Mapping[str, Mapping[str, str]]:
    found = sorted((files(__package__) / "pictures").iterdir(), key=lambda page: page.name)
    return {p.name.removesuffix(".toml"): tomllib.loads(p.read_text("utf-8")) for p in found}


@cache
def sketchbook() -> Mapping[str, str]:
    """The source of every picture, by the name of its object."""
    return {name: source for page in pages().values() for name, source in page.items()}


@cache
def trace(source: str) -> tuple[Outline, ...]:
    """The strokes of a picture, centred on 0 and scaled so that its longer side is 1."""
    lean = re.match(r"@(-?\d+)", source)
    plain, _, mirrored = source[lean.end() if lean else 0 :].partition("|")
    outlines = list(_outlines(plain))
    for outline in _outlines(mirrored):
        outlines += [outline, tuple(100 - point.conjugate() for point in outline)]
    turn = cmath.rect(1, math.radians(int(lean[1]))) if lean else 1
    return _fitted([tuple(point * turn for point in outline) for outline in outlines])


def _fitted(outlines: list[Outline]) -> tuple[Outline, ...]:
    xs = [point.real for outline in outlines for point in outline]
    ys = [point.imag for outline in outlines for point in outline]
    centre = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    size = max(max(xs) - min(xs), max(ys) - min(ys))
    return tuple(tuple((point - centre) / size for point in outline) for outline in outlines)


def _outlines(source: str) -> Iterator[Outline]:
    path_data = re.sub(r"([ORB])([-\d., ]+)", _as_path_data, source)
    for stroke in re.findall(r"M[^M]+", path_data):
        points: list[complex] = []
        heading = 0j
        for segment in Path(stroke)[1:]:
            fine = _points_along(segment, steps=32)
            length = sum(abs(b - a) for a, b in pairwise(fine))
            if length == 0:
                continue
            if not points or abs(cmath.phase((fine[1] - fine[0]) / heading)) > _CORNER_RADIANS:
                points.append(fine[0])
            if isinstance(segment, Linear):
                steps = math.ceil(length * _POINTS_PER_UNIT_OF_LINE)
            else:
                steps = 3 + round(length * _POINTS_PER_UNIT_OF_CURVE)
            points += _points_along(segment, steps)[1:]
            heading = fine[-1] - fine[-2]
        yield tuple(points)


def _points_along(segment: PathSegment, steps: int) -> list[complex]:
    return [complex(x, y) for x, y in segment.npoint([step / steps for step in range(steps + 1)])]


def _as_path_data(shorthand: re.Match[str]) -> str:
    numbers = [float(number) for number in shorthand[2].replace(",", " ").split()]
    if shorthand[1] == "B":
        ends = zip(numbers[::2], numbers[1::2], strict=True)
        return "".join(f"A1,1 0 0 1 {x},{y} " for x, y in ends)
    x, y, width, height = *numbers[:3], numbers[-1]
    if shorthand[1] == "R":
        return f"M{x},{y} h{width} v{height} h{-width} Z "
    half = f"A{width},{height} 0 0 0 {x}"
    return f"M{x},{y - height} {half},{y + height} {half},{y - height} "
