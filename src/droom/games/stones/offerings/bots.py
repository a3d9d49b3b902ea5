"""Bots that plan a bid for every card to come, and play the first."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.stones.kit import Card, is_night, number
from droom.games.stones.offerings.actions import Bid
from droom.games.stones.offerings.rules import BIDS
from droom.games.stones.offerings.view import OfferingsView


def _ranks(cards: Sequence[Card], whim: float, rng: Random) -> list[int]:
    """Each card's rank by what is at stake, from 0 for the least.

    Each card's worth is misjudged by about `whim` points, or like minds would cancel every time.
    """
    worths = [number(card) + rng.gauss(0, whim) for card in cards]
    return [*map(sorted(worths).index, worths)]


def _cards_to_come(view: OfferingsView) -> list[Card]:
    return view.cards[len(view.takers) :]


def gains_by_bid(
    card: Card, bids: Sequence[int], guesses: Iterable[Sequence[int]]
) -> dict[int, int]:
    """What each bid gains on the rivals, over all guesses at theirs, beyond leaving them the card.

    This is `rules.settle` for all of one's bids at once, since a hundred bots may bid together.
    """
    gains = dict.fromkeys(bids, 0)
    for theirs in guesses:
        standing = [bid for bid in theirs if theirs.count(bid) == 1]
        if is_night(card):
            taking = range(BIDS.start, min(standing, default=BIDS.stop))
        else:
            taking = range(max(standing, default=0) + 1, BIDS.stop)
        for bid in taking:
            if bid in gains and bid not in theirs:
                gains[bid] += card * (len(theirs) + 1)
        if len(standing) <= 1:
            # With these, all bids cancel.
            for bid in gains.keys() & (standing or theirs):
                gains[bid] += card
    return gains


class NormalBot(Bot[OfferingsView, Bid]):
    remembers = False
    whim: ClassVar[float] = 3.5

    def choose(self, view: OfferingsView, context: Context) -> Bid:
        # The more bidders there are, the more it pays to be unlike them.
        whim = self.whim + (len(view.scores) - 2) / 2
        return Bid(view.playable[_ranks(_cards_to_come(view), whim, context.rng)[0]])

    def think_ms(self, view: OfferingsView, rng: Random) -> int:
        return rng.randint(900, 2600)


class EasyBot(NormalBot):
    whim: ClassVar[float] = 16


class HardBot(NormalBot):
    """Imagines how the others may spend the bids they have left, and plans to beat that."""

    rival_whims: ClassVar[Sequence[float]] = sorted((2, 4, 6, 10, 30) * 5)
    """One guess for each, since rivals may be anything from methodical to wild."""

    def choose(self, view: OfferingsView, context: Context) -> Bid:
        gains = self._gains(view, context.rng)
        ranks = _ranks(_cards_to_come(view), self.whim, context.rng)
        plan = [view.playable[rank] for rank in ranks]
        improved = True
        while improved:
            improved = False
            for one, other in combinations(range(len(plan)), 2):
                kept = gains[one][plan[one]] + gains[other][plan[other]]
                if gains[one][plan[other]] + gains[other][plan[one]] > kept:
                    plan[one], plan[other] = plan[other], plan[one]
                    improved = True
        return Bid(plan[0])

    def _gains(self, view: OfferingsView, rng: Random) -> list[dict[int, int]]:
        cards = _cards_to_come(view)
        rivals = [bids for seat, bids in enumerate(view.bids_left) if seat != view.seat]
        minds = [_ranks(cards, whim, rng) for whim in self.rival_whims]
        gains = []
        for card, *ranks in zip(cards, *minds, strict=True):
            # All rivals go through the same minds, each one further on than the last.
            theirs = (
                [bids[rank] for rank in ranks[start:] + ranks[:start]]
                for start, bids in enumerate(rivals)
            )
            gains.append(gains_by_bid(card, view.playable, zip(*theirs, strict=True)))
        return gains
