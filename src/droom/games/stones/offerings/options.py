"""What the host may choose."""

from droom.engine import Options
from droom.games.stones.table import DECISION_SECONDS, DecisionSeconds


class OfferingsOptions(Options, frozen=True):
    decision_seconds: DecisionSeconds = DECISION_SECONDS
