"""What one viewer may know."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from droom.engine import named
from droom.games.stones.kit import Card, Colour
from droom.games.stones.vigil import rules
from droom.games.stones.vigil.state import Ending, VigilState


class FaceUp(Struct):
    deck: list[Card]
    """The top card first."""
    leaving: list[int]
    undecided: list[int]


class VigilView(Struct):
    seat: int | None
    vigil: int
    endings: list[Ending]
    """How each vigil ended, this one too once it is over."""
    cards: list[Card]
    gifts: list[int]
    """What each of the cards added."""
    omens: list[Colour]
    deck_size: int
    fatal_cards: int
    """How many in the deck would end this vigil."""
    carried: int
    altar: int
    circle: list[int]
    awaited: list[int] | None
    """None while more than ten are."""
    choice: Literal["open", "stay", "leave"] | None
    """This viewer's, while the circle is choosing."""
    hauls: list[int]
    """What each seat has banked from this vigil."""
    scores: list[int]
    best_hauls: list[int]
    gone: list[int]
    face_up: FaceUp | None = None
    """Only in the history of a finished game."""


def view_of(
    state: VigilState, viewer: int | None, awaited: Sequence[int], *, face_up: bool = False
) -> VigilView:
    watch = state.watch
    omens = rules.omens(watch.cards)
    view = VigilView(
        seat=viewer,
        vigil=state.vigil,
        endings=list(state.endings),
        cards=list(watch.cards),
        gifts=[rules.gift(card) for card in watch.cards],
        omens=omens,
        deck_size=len(watch.deck),
        fatal_cards=0 if rules.has_ended(state) else rules.fatal_cards(omens),
        carried=watch.carried,
        altar=watch.altar,
        circle=list(watch.circle),
        awaited=named(awaited),
        choice=None,
        hauls=list(watch.hauls),
        scores=list(state.banks),
        best_hauls=list(state.best_hauls),
        gone=list(state.gone),
    )
    if viewer in awaited:
        view.choice = "open"
    elif awaited and viewer in watch.circle:
        view.choice = "leave" if viewer in watch.leaving else "stay"
    if face_up:
        view.face_up = FaceUp(watch.deck[::-1], sorted(watch.leaving), list(awaited))
    return view
