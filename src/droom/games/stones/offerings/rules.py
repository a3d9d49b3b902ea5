"""Laying out the cards, bidding, and who takes what."""

from collections.abc import Sequence

from droom.engine import Refused, Step
from droom.games.stones.kit import DAY_CARDS, NIGHT_CARDS, Card, is_night
from droom.games.stones.offerings.events import Offered, Revealed, Sealed
from droom.games.stones.offerings.state import OfferingsState, Outcome
from droom.games.stones.table import StoneOptions

DAYS_OFFERED = 7
NIGHTS_OFFERED = 3
BIDS = range(1, DAYS_OFFERED + NIGHTS_OFFERED + 1)
REVEAL_SECONDS = 3.4
REVEAL_SECONDS_A_SEAT = 0.2


def lay_out(options: StoneOptions, step: Step) -> OfferingsState:
    cards = step.rng.sample(DAY_CARDS, DAYS_OFFERED) + step.rng.sample(NIGHT_CARDS, NIGHTS_OFFERED)
    step.rng.shuffle(cards)
    state = OfferingsState(
        cards=cards,
        bids_left=[list(BIDS) for _ in step.roster],
        sealed=None,
        scores=[0] * len(step.roster),
        decision_seconds=options.decision_seconds,
    )
    offer_next_card(state, step)
    return state


def offer_next_card(state: OfferingsState, step: Step) -> None:
    state.sealed = [None] * len(state.scores)
    step.tell_all(Offered(state.cards[len(state.outcomes)]))


def yet_to_bid(state: OfferingsState) -> list[int]:
    return [seat for seat, bid in enumerate(state.sealed or ()) if bid is None]


def seal_bid(state: OfferingsState, seat: int, amount: int, step: Step) -> None:
    if state.sealed is None or amount not in state.bids_left[seat]:
        raise Refused("bid_not_held", "You do not have that bid. Each of 1 to 10 is used once.")
    state.sealed[seat] = amount
    step.tell_all(Sealed(seat))
    bids = [bid for bid in state.sealed if bid is not None]
    if len(bids) == len(state.sealed):
        _reveal(state, bids, step)


def settle(card: Card, bids: Sequence[int]) -> Outcome:
    """Equal bids cancel. Of the rest, the highest takes a day card and the lowest a night card."""
    cancelled = tuple(seat for seat, bid in enumerate(bids) if bids.count(bid) > 1)
    standing = [seat for seat in range(len(bids)) if seat not in cancelled]
    pick = min if is_night(card) else max
    return Outcome(card, tuple(bids), cancelled, pick(standing, key=bids.__getitem__, default=None))


def reveal_seconds(seats: int) -> float:
    return REVEAL_SECONDS + REVEAL_SECONDS_A_SEAT * seats


def _reveal(state: OfferingsState, bids: Sequence[int], step: Step) -> None:
    outcome = settle(state.cards[len(state.outcomes)], bids)
    for bids_left, bid in zip(state.bids_left, bids, strict=True):
        bids_left.remove(bid)
    if outcome.taker is not None:
        state.scores[outcome.taker] += outcome.card
    state.outcomes.append(outcome)
    state.sealed = None
    state.clock = step.pause(reveal_seconds(len(bids)))
    step.tell_all(Revealed(outcome))
