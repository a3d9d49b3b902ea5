"""The ink on the faces of a die."""

from typing import TypeAlias

FACES = 6
FACE_SIZE = 1000

Line: TypeAlias = list[int]
"""x, y, x, y and so on, from 0 at the top left to FACE_SIZE. A dot has one point."""

Face: TypeAlias = list[Line]
