"""The ink on one face of a die."""

FACE_SIZE = 1000

Stroke = list[int]
"""x0, y0, x1, y1... from 0 to FACE_SIZE, with y down. A dot has one point."""

Face = list[Stroke]
