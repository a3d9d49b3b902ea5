"""What the host may choose."""

from droom.engine import Options
from droom.games.stones.table import DecisionSeconds

CHOICE_SECONDS = 10


class VigilOptions(Options, frozen=True):
    decision_seconds: DecisionSeconds = CHOICE_SECONDS
