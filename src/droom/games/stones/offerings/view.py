"""What one viewer may know."""

from collections.abc import Sequence

from msgspec import Struct

from droom.games.stones.kit import Card
from droom.games.stones.offerings.state import OfferingsState, Outcome


class OfferingsView(Struct):
    seat: int | None
    cards: list[Card]
    takers: list[int | None]
    """Who took each card that has been settled."""
    last: Outcome | None
    bidding: bool
    """Whether the first unsettled card is on offer; if not, the table is looking at `last`."""
    awaited: list[int]
    sealed: list[int | None]
    """By seat: the sealed bids that this viewer may see."""
    bids_left: list[list[int]]
    playable: list[int]
    scores: list[int]
    gone: list[int]


def view_of(
    state: OfferingsState, viewer: int | None, awaited: Sequence[int], *, face_up: bool = False
) -> OfferingsView:
    sealed = state.sealed or [None] * len(state.scores)
    return OfferingsView(
        seat=viewer,
        cards=list(state.cards),
        takers=[outcome.taker for outcome in state.outcomes],
        last=state.outcomes[-1] if state.outcomes else None,
        bidding=bool(awaited),
        awaited=list(awaited),
        sealed=[bid if face_up or seat == viewer else None for seat, bid in enumerate(sealed)],
        bids_left=[list(bids) for bids in state.bids_left],
        playable=list(state.bids_left[viewer]) if viewer is not None and viewer in awaited else [],
        scores=list(state.scores),
        gone=list(state.gone),
    )
