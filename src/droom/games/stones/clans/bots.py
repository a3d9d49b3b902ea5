"""Bots that weigh each legal move, and differ in how far they look."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.stones.clans.actions import Action, PlaceBar, Play
from droom.games.stones.clans.board import Region
from droom.games.stones.clans.view import Choice, ClansView
from droom.games.stones.kit import STONES, Card, number


def _lead(scores: Sequence[float], seat: int) -> float:
    """How far a seat is ahead of a rival halfway between the best and the average."""
    rivals = [score for other, score in enumerate(scores) if other != seat]
    return scores[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


class NormalBot(Bot[ClansView, Action]):
    """Plays for the score as it stands, and keeps its bars until they earn something."""

    whim: ClassVar[float] = 1
    """By about how many points it misjudges a move."""

    def choose(self, view: ClansView, context: Context) -> Action:
        def judged(choice: Choice) -> float:
            return self.worth(view, choice) + context.rng.gauss(0, self.whim)

        return max(view.choices, key=judged).action

    def worth(self, view: ClansView, choice: Choice) -> float:
        patience = view.rounds - view.round if isinstance(choice.action, PlaceBar) else 0
        return _lead(choice.scores, view.turns[0]) - patience

    def think_ms(self, view: ClansView, rng: Random) -> int:
        return rng.randint(1300, 2300)


class EasyBot(NormalBot):
    whim: ClassVar[float] = 7


class HardBot(NormalBot):
    """Plays for the final score: a lead counts for as much as it is likely to last."""

    whim: ClassVar[float] = 0.1
    sharpness: ClassVar[float] = 1.7
    bar_worth: ClassVar[float] = 0.3
    """Points for keeping a bar, for each round still to come."""
    held_card_worth: ClassVar[float] = 0.15
    """Disks that a card in hand counts as."""

    def worth(self, view: ClansView, choice: Choice) -> float:
        seat, *later = view.turns
        if not later:
            return _lead(choice.scores, seat)
        action = choice.action
        held = [card for card in view.hand if action != Play(card)] if seat in later else []
        outlook = [0.0] * len(view.scores)
        for region in [*(r for r in view.regions if r.first != choice.regions[0].first), *choice.regions]:
            for other, chance in enumerate(self._chances(region, seat, held, later)):
                outlook[other] += region.size * chance
        spent = self.bar_worth * later.count(seat) if isinstance(action, PlaceBar) else 0
        return _lead(outlook, seat) - spent

    def _chances(
        self, region: Region, seat: int, held: Sequence[Card], later: Sequence[int]
    ) -> list[float]:
        """Each seat's chance of ending up with a region, given the turns that are left."""
        share = region.size / STONES
        strengths = [count + share * later.count(other) for other, count in enumerate(region.disks)]
        here = sum(0 <= number(card) - region.first < region.size for card in held)
        strengths[seat] += self.held_card_worth * min(here, later.count(seat))
        doubt = sqrt(share * len(later) * 2 / len(strengths))
        weights = [exp(self.sharpness * strength / doubt) for strength in strengths]
        total = sum(weights)
        return [weight / total for weight in weights]
