"""What the host may choose."""

from typing import Annotated, TypeAlias

from droom.engine import Options, option
from droom.games.droll.words import Language

USUAL_SECONDS = 120
# Six seats use 48 of the deck's 50 cards in eight turns.
MOST_TURNS = 8

Seconds: TypeAlias = Annotated[int, option(low=0, high=900, choices=(45, 60, 90, 120, 180, 300, 0))]


class DrollOptions(Options, frozen=True):
    turns: Annotated[int, option(low=1, high=MOST_TURNS, choices=(1, 2, 3, 4, 6, 8))] = 4
    language: Language = "en"
    draw_seconds: Seconds = USUAL_SECONDS
    guess_seconds: Seconds = USUAL_SECONDS
    short: bool = False
