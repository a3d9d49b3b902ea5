"""Turning results into standings."""

from collections.abc import Sequence
from typing import Any


def places_by(results: Sequence[Any]) -> list[int]:
    """Each result's place, the highest first. Level results share one: 9, 9, 4 gives 1, 1, 3."""
    return [1 + sum(other > result for other in results) for result in results]
