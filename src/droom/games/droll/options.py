"""What the host may choose."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from droom.engine import Options, option
from droom.games.droll.words import Language

USUAL_SECONDS = 120
MOST_TURNS = 8
MOST_SEEN_CARDS = 200

Seconds: TypeAlias = Annotated[int, option(low=0, high=900, choices=(45, 60, 90, 120, 180, 300, 0))]
CardNumbers: TypeAlias = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=9999)], ...], Meta(max_length=MOST_SEEN_CARDS)
]


class DrollOptions(Options, frozen=True):
    turns: Annotated[int, option(low=1, high=MOST_TURNS, choices=(1, 2, 3, 4, 6, 8))] = 4
    language: Language = "en"
    draw_seconds: Seconds = USUAL_SECONDS
    guess_seconds: Seconds = USUAL_SECONDS
    short: bool = False
    own_themes_only: Annotated[bool, option(group="upload")] = False
    seen_cards: Annotated[CardNumbers, option(group="custom")] = ()
    """Cards of the deck that are dealt only after those that are new to the players."""
