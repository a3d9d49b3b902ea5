"""Bots that weigh what one more card may bring against what it may cost."""

from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.stones.kit import TRILITHONS
from droom.games.stones.vigil.actions import Action, Leave, Stay
from droom.games.stones.vigil.view import VigilView

AVERAGE_GIFT = 3


class NormalBot(Bot[VigilView, Action]):
    remembers = False
    whim: ClassVar[float] = 0.5
    """How much its nerve varies, so that like minds do not all leave together."""
    altar_greed: ClassVar[float] = 0.1
    """How much it fears that a rival will leave first and take the altar."""

    def choose(self, view: VigilView, context: Context) -> Action:
        return Stay() if self.stays(view, context.rng) else Leave()

    def stays(self, view: VigilView, rng: Random) -> bool:
        risk = view.fatal_cards / view.deck_size
        rivals = len(view.circle) - 1
        # About a quarter of the others leave on any one card.
        share = view.altar / (1 + rivals / 4)
        loss = risk * (view.carried + share) + (self.altar_greed * share if rivals else 0)
        gain = (1 - risk) * AVERAGE_GIFT * (0.5 + 0.5 / len(view.circle))
        return gain * rng.lognormvariate(0, self.whim) > loss

    def think_ms(self, view: VigilView, rng: Random) -> int:
        return rng.randint(800, 1700)


class EasyBot(NormalBot):
    whim: ClassVar[float] = 1.6


class HardBot(NormalBot):
    """Also watches the scores: in the last vigil it never leaves to come second."""

    whim: ClassVar[float] = 0.25
    altar_greed: ClassVar[float] = 0.22

    def stays(self, view: VigilView, rng: Random) -> bool:
        if view.vigil == TRILITHONS and view.seat is not None:
            circle = set(view.circle)
            to_beat = max(
                bank + (view.carried if seat in circle else 0)
                for seat, bank in enumerate(view.scores)
                if seat != view.seat and seat not in view.gone
            )
            if view.scores[view.seat] + view.carried + view.altar <= to_beat:
                return True
            if len(circle) == 1:
                return False
        return super().stays(view, rng)
