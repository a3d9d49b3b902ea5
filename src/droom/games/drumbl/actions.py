"""What a player may do."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from droom.engine import Tagged

# Only bounded here: the rules check a choice when it counts, and ignore it when it does not.
_Word: TypeAlias = Annotated[str, Meta(max_length=20)]
_Whole: TypeAlias = Annotated[int, Meta(ge=-9999, le=9999)]


class Draw(Tagged):
    """Draw a card, or pay the bill."""


class Keep(Tagged):
    """Keep the card just drawn."""


class Play(Tagged, omit_defaults=True):
    card: _Word
    colour: _Word | None = None
    """The next colour, for a wild; the colour demanded, for a fetch."""
    number: _Whole | None = None
    """The number demanded, for a dig."""
    target: _Whole | None = None
    """The seat to swap hands with."""
    throw: Annotated[list[_Word], Meta(max_length=40)] | None = None
    """The cards that a dump sheds."""


Action: TypeAlias = Draw | Keep | Play
