"""Bots that weigh each legal move, and differ in how far they look."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.stones.clans import board
from droom.games.stones.clans.actions import Action, PlaceBar, Play
from droom.games.stones.clans.board import Bar, Disk, Region
from droom.games.stones.clans.view import Choice, ClansView
from droom.games.stones.kit import STONES

SHARPNESS = 1.7
"""How fast a lead in disks turns into a safe region."""
BAR_WORTH_A_TURN = 0.3
WEIGHT_OF_THE_PRESENT = 0.3
WEIGHT_OF_BARS_TO_COME = 0.5
BAR_TURNS_FORESEEN = 6


def _lead(scores: Sequence[float], seat: int) -> float:
    """How far a seat is ahead of a rival halfway between the best and the average."""
    rivals = [score for other, score in enumerate(scores) if other != seat]
    return scores[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def _bar_chances_given_up(view: ClansView, choice: Choice) -> int:
    return view.last_bar_round - view.round if isinstance(choice.action, PlaceBar) else 0


class NormalBot(Bot[ClansView, Action]):
    """Plays for the score as it stands, and keeps its bars until they earn something."""

    remembers = False
    whim: ClassVar[float] = 1
    """By about how many points it misjudges a move."""

    def choose(self, view: ClansView, context: Context) -> Action:
        def judged(choice: Choice) -> float:
            return self.worth(view, choice) + context.rng.gauss(0, self.whim)

        return max(view.choices, key=judged).action

    def worth(self, view: ClansView, choice: Choice) -> float:
        return _lead(choice.scores, view.turns[0]) - _bar_chances_given_up(view, choice)

    def think_ms(self, view: ClansView, rng: Random) -> int:
        return rng.randint(1300, 2300)


class EasyBot(NormalBot):
    whim: ClassVar[float] = 7


class HardBot(NormalBot):
    """Also asks how likely each lead is to last, and what the bars still in hand could do."""

    whim: ClassVar[float] = 0.1

    def worth(self, view: ClansView, choice: Choice) -> float:
        seat, *later = view.turns
        present = _lead(choice.scores, seat)
        if not later:
            return present
        future = _lead(_outlook(view, choice), seat)
        future -= BAR_WORTH_A_TURN * _bar_chances_given_up(view, choice)
        swing = _swing_of_bars(view, choice)
        return future + WEIGHT_OF_THE_PRESENT * (present - future) + WEIGHT_OF_BARS_TO_COME * swing

    def is_slow(self, view: ClansView) -> bool:
        return True


def _outlook(view: ClansView, choice: Choice) -> list[float]:
    """The final scores to expect after a move."""
    untouched = [region for region in view.regions if region.first != choice.regions[0].first]
    outlook = [0.0] * len(view.scores)
    for region in untouched + choice.regions:
        for seat, chance in enumerate(_chances(region, view.turns[1:])):
            outlook[seat] += region.size * chance
    return outlook


def _chances(region: Region, turns: Sequence[int]) -> list[float]:
    """Each seat's chance of ending up with a region, given the turns that are left."""
    share = region.size / STONES
    strengths = [count + share * turns.count(seat) for seat, count in enumerate(region.disks)]
    doubt = sqrt(share * len(turns) * 2 / len(strengths))
    weights = [exp(SHARPNESS * strength / doubt) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]


def _swing_of_bars(view: ClansView, choice: Choice) -> float:
    """After a move: what the mover's best bar would gain, less what a rival's would cost."""
    seat = view.turns[0]
    later = view.turns[1 : len(view.turns) - len(view.scores) * (view.rounds - view.last_bar_round)]
    if view.round > view.last_bar_round or not 0 < len(later) <= BAR_TURNS_FORESEEN:
        return 0
    bars, disks, bars_left = list(view.bars), list(view.disks), list(view.bars_left)
    if isinstance(choice.action, Play):
        disks.append(Disk(choice.action.card, seat))
    else:
        bars.append(Bar(choice.action.before))
        bars_left[seat] -= 1
    armed = {other for other in later if bars_left[other]}
    rings = (
        board.regions([*bars, Bar(gap)], disks, len(bars_left)) for gap in board.open_gaps(bars)
    )
    present = _lead(choice.scores, seat)
    swings = [0, *(_lead(board.scores(ring), seat) - present for ring in rings)]
    return (max(swings) if seat in armed else 0) + (min(swings) if armed - {seat} else 0)
