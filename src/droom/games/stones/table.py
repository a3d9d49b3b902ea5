"""What the three games share: their one option and their pace."""

from typing import Annotated

from droom.engine import Options, option
from droom.engine.together import slowest_seconds

VIGIL_SECONDS = 10
USUAL_SECONDS_A_MOVE = 3

_SECONDS = option(low=0, high=600, choices=(5, 10, 30, 60, 0))


class StoneOptions(Options, frozen=True):
    decision_seconds: Annotated[int, _SECONDS, option(pace=(10, 60))] = 30


class VigilOptions(Options, frozen=True):
    decision_seconds: Annotated[int, _SECONDS, option(pace=(5, 30))] = VIGIL_SECONDS


def minutes_for(
    decisions: float, decision_seconds: int, pause_seconds: float, deciders: int = 1
) -> float:
    each = slowest_seconds(USUAL_SECONDS_A_MOVE, deciders, decision_seconds)
    return (decisions * each + pause_seconds) / 60
