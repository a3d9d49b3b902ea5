"""Turning results into standings."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any


def places_by(results: Sequence[Any]) -> list[int]:
    """Each result's place, the highest first. Level results share one: 9, 9, 4 gives 1, 1, 3."""
    rising = sorted(results)
    return [1 + len(rising) - bisect_right(rising, result) for result in results]
