"""What every step of the reader hands on: the rows of a grid, and what was left out of them."""

from typing import Literal, NamedTuple

Lines = dict[int, str]
"""The lines of a text that hold something, by their number in the file."""


class Row(NamedTuple):
    """Line 0 is a header that the format gives. Vertical tabs part a JSON array in a cell."""

    line: int
    cells: list[str]


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: Literal["heading", "repeat", "column", "other"]


def joined(cells: list[str]) -> str:
    return ", ".join(cell for cell in cells if cell)
