"""What the three games share: their one option, and the events that the engine tells for them."""

from typing import Annotated, TypeAlias

from droom.engine import Quit, TimedOut, option

DECISION_SECONDS = 30

DecisionSeconds: TypeAlias = Annotated[int, option(low=0, high=600, choices=(5, 10, 30, 60, 0))]

TableEvent: TypeAlias = TimedOut | Quit
