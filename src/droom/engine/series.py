"""Many games between the same bots, and how far their result can be trusted."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any

from droom.engine.bot import Bot
from droom.engine.game import AnyGame
from droom.engine.playout import Playout

_Z_95 = 1.96


class Series:
    def __init__(
        self,
        game: AnyGame,
        bot_makers: Sequence[Callable[[], Bot[Any, Any]]],
        options: Mapping[str, Any],
        seed: int,
    ) -> None:
        self._game = game
        self._bot_makers = bot_makers
        self._options = options
        self._seeds = Random(seed)
        self._seating = list(range(len(bot_makers)))
        self.games = 0
        self.moves = 0
        self.wins = [0.0] * len(bot_makers)
        """By bot. A shared win is split."""

    def play(self) -> None:
        """Play one more game. Every bot takes every seat in turn, then neighbours are mixed."""
        if self.games % len(self._seating) == 0 and len(self._seating) > 2:
            self._seeds.shuffle(self._seating)
        bots = [self._bot_makers[index]() for index in self._seating]
        playout = Playout(self._game, bots, self._options, seed=self._seeds.getrandbits(64))
        standings = playout.play_to_end()
        winners = [bot for bot, place in zip(self._seating, standings, strict=True) if place == 1]
        for bot in winners:
            self.wins[bot] += 1 / len(winners)
        self.games += 1
        self.moves += playout.moves
        self._seating.append(self._seating.pop(0))

    def intervals(self) -> list[tuple[float, float]]:
        """The 95% Wilson interval of each bot's share of the wins."""
        return [_wilson(wins, self.games) for wins in self.wins]


def _wilson(wins: float, games: int) -> tuple[float, float]:
    z2 = _Z_95**2
    middle = (wins + z2 / 2) / (games + z2)
    half = _Z_95 * sqrt(max(0, wins * (games - wins)) / games + z2 / 4) / (games + z2)
    return max(0, middle - half), min(1, middle + half)
