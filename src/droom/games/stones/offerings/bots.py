"""Bots that plan a bid for every card to come, and play the first."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.stones.kit import Card, number
from droom.games.stones.offerings.actions import Bid
from droom.games.stones.offerings.rules import settle
from droom.games.stones.offerings.view import OfferingsView


def plan_by_worth(
    cards: Sequence[Card], bids: Sequence[int], whim: float, rng: Random
) -> list[int]:
    """A bid for each card, the highest where most is at stake.

    Each card's worth is misjudged by about `whim` points, or like minds would cancel every time.
    """
    worths = [number(card) + rng.gauss(0, whim) for card in cards]
    ranked = sorted(worths)
    return [bids[ranked.index(worth)] for worth in worths]


def _cards_to_come(view: OfferingsView) -> list[Card]:
    return view.cards[len(view.takers) :]


class NormalBot(Bot[OfferingsView, Bid]):
    whim: ClassVar[float] = 3.5

    def choose(self, view: OfferingsView, context: Context) -> Bid:
        # The more bidders there are, the more it pays to be unlike them.
        whim = self.whim + (len(view.scores) - 2) / 2
        return Bid(plan_by_worth(_cards_to_come(view), view.playable, whim, context.rng)[0])

    def think_ms(self, view: OfferingsView, rng: Random) -> int:
        return rng.randint(900, 2600)


class EasyBot(NormalBot):
    whim: ClassVar[float] = 16


class HardBot(NormalBot):
    """Imagines how the others may spend the bids they have left, and plans to beat that."""

    rival_whims: ClassVar[Sequence[float]] = (2, 4, 6, 10, 30) * 5
    """One guess for each, since rivals may be anything from methodical to wild."""

    def choose(self, view: OfferingsView, context: Context) -> Bid:
        gains = self._gains(view, context.rng)
        plan = plan_by_worth(_cards_to_come(view), view.playable, self.whim, context.rng)
        improved = True
        while improved:
            improved = False
            for one, other in combinations(range(len(plan)), 2):
                kept = gains[one][plan[one]] + gains[other][plan[other]]
                if gains[one][plan[other]] + gains[other][plan[one]] > kept:
                    plan[one], plan[other] = plan[other], plan[one]
                    improved = True
        return Bid(plan[0])

    def is_slow(self, view: OfferingsView) -> bool:
        return True

    def _gains(self, view: OfferingsView, rng: Random) -> list[dict[int, int]]:
        """For each card to come and each bid, how much it gains on the rivals over all guesses."""
        cards = _cards_to_come(view)
        rivals = [bids for seat, bids in enumerate(view.bids_left) if seat != view.seat]
        gains = [dict.fromkeys(view.playable, 0) for _ in cards]
        for whim in self.rival_whims:
            plans = [plan_by_worth(cards, bids, whim, rng) for bids in rivals]
            for card, by_bid, *their_bids in zip(cards, gains, *plans, strict=True):
                for bid in by_bid:
                    taker = settle(card, [bid, *their_bids]).taker
                    if taker is not None:
                        by_bid[bid] += card * len(rivals) if taker == 0 else -card
        return gains
