"""What the host may choose."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from droom.engine import Options, option
from droom.games.droll.words import Language

USUAL_SECONDS = 120
MOST_TURNS = 8
MOST_SEEN_CARDS = 200
MOST_ALONE = 40
MOST_ALONE_IN_A_TOURNAMENT = 12

_SECONDS = (45, 60, 90, 120, 180, 300, 0)

CardNumbers: TypeAlias = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=9999)], ...], Meta(max_length=MOST_SEEN_CARDS)
]


class DrollOptions(Options, frozen=True):
    turns: Annotated[
        int, option(low=1, high=MOST_TURNS, choices=(1, 2, 3, 4, 6, 8), group="more")
    ] = 4
    easy: bool = False
    """Of the deck, only themes that a child of six knows, each with a picture."""
    language: Annotated[Language, option(group="more")] = "en"
    draw_seconds: Annotated[int, option(low=0, high=900, choices=_SECONDS, pace=(60, 180))] = (
        USUAL_SECONDS
    )
    guess_seconds: Annotated[int, option(low=0, high=900, choices=_SECONDS, pace=(45, 180))] = (
        USUAL_SECONDS
    )
    short: Annotated[bool, option(group="more")] = False
    own_themes_only: Annotated[bool, option(group="upload")] = False
    seen_cards: Annotated[CardNumbers, option(group="custom")] = ()
    """Cards of the deck that are dealt only after those that are new to the players."""
    crews_above: Annotated[
        int, option(low=MOST_ALONE_IN_A_TOURNAMENT, high=MOST_ALONE, group="custom")
    ] = MOST_ALONE
    """With more seats than this, several people draw one die."""
