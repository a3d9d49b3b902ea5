"""Tune the hard Drumbl bot by self-play, and rewrite its weights.

The bot plays short matches against copies of itself, `normal` and `random`, picking moves by a
softmax of their merits. Each batch moves the weights along the policy gradient. A learnt guess at
who is winning takes most of the luck of the deal out of that gradient.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import click
from msgspec import field

from droom.engine import Bot, Context, Level, make_bot
from droom.games.drumbl import Drumbl
from droom.games.drumbl.bots.base import seats_after
from droom.games.drumbl.bots.features import Features
from droom.games.drumbl.bots.hard import WEIGHTS, WEIGHTS_FILE, HardBot, merit
from droom.games.drumbl.cards import CARDS, WILDS
from droom.games.drumbl.view import DrumblView
from droom.testing import Playout

GAME = Drumbl()
GAMES_A_BATCH = 150
# Tuning deals start here, so that any smaller seed is fair to measure on.
FIRST_SEED = 10**9
LEARNING_RATE = 0.2
JUDGE_RATE = 0.01
HINDSIGHT = 0.7
"""How far a move is credited with what happens after the bot's next decision."""

LINE_UPS: dict[str, list[list[Level]]] = {
    "duel": [["hard", "normal"], ["hard", "normal"], ["hard", "random"], ["hard", "hard"]],
    "knockout": [["hard", "normal"], ["hard", "normal"], ["hard", "normal"], ["hard", "hard"]],
    "crowd": [["hard", "normal"] * 2],
}
ONE_ROUND: list[dict[str, Any]] = [
    {"mode": "race"},
    {"mode": "race"},
    {"mode": "classic", "target": 1},
    {"mode": "classic", "target": 1},
    {"mode": "knockout", "target": 1},
    {"mode": "race", "seven_zero": True},
]
FIRST_GUESS: Features = {
    "goes_out": 30,
    "thrown": 2,
    "decline": -6,
    "decline_bill": -2,
    "decline_with_swap": 6,
    "decline_with_swap_at_last_card": -4,
    "wild": -4,
    "draw4": -4,
    "deflect": -4,
    "draw2_at_threat": 2,
    "draw4_at_threat": 3,
    "trade_spends_wild": -7,
    "trade_gain": 4,
    "trade_loses": -4,
    "trade_for_few": 7,
    "suit_share": 2,
    "suit_length": 2,
    "goes_again": 2,
    "next_stuck": 2,
    "next_stuck_at_threat": 3,
    "demand_draws": 4,
    "demand_named": -2,
    "demand_suits": 2,
}


class Decision(NamedTuple):
    table: str
    standing: Features
    gradient: Features
    """Of the log of the chosen move's probability."""


class Explorer(HardBot):
    weights: dict[str, Features] = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)

    def pick(self, table: str, moves: list[Features], view: DrumblView, context: Context) -> int:
        merits = [merit(features, self.weights[table]) for features in moves]
        best = max(merits)
        odds = [math.exp(value - best) for value in merits]
        [chosen] = context.rng.choices(range(len(moves)), odds)
        gradient = defaultdict(float, moves[chosen])
        total = sum(odds)
        for features, chance in zip(moves, odds, strict=True):
            for name, value in features.items():
                gradient[name] -= value * chance / total
        self.decisions.append(Decision(table, standing_of(view), gradient))
        return chosen


def standing_of(view: DrumblView) -> Features:
    """What the guess at who is winning looks at."""
    mine = len(view.hand)
    rivals = seats_after(view)
    shortest = min(view.counts[seat] for seat in rivals)
    wilds = sum(name in WILDS for name in view.hand)
    can_swap = "swap" in view.hand
    return {
        "base": 1,
        "rivals": len(rivals) - 1,
        "ahead": len(view.finishers),
        "mine": math.log(mine),
        "theirs": math.log(shortest),
        "wilds": min(wilds, 3),
        "wild_share": wilds / mine,
        "swap": can_swap,
        "swap_mine": can_swap * math.log(mine),
        "swap_theirs": can_swap * math.log(shortest),
        "digs": sum(name.endswith("dig") for name in view.hand),
        "draws": min(sum("draw" in name for name in view.hand), 2),
        "guard": max(CARDS[name].weight for name in view.hand) / 10,
        "deflect": "deflect" in view.hand,
        "bill": view.bill / 10,
        "size_gap": (mine - shortest) / 10,
        "lead": (view.scores[view.seat or 0] - view.scores[rivals[0]]) / (view.target or 1),
    }


class Tuner:
    """Tunes the weights of one kind of table."""

    def __init__(self, table: str, weights: dict[str, Features]) -> None:
        self.table = table
        self.weights = weights
        self._judge: Features = defaultdict(float)
        self._squares: Features = {}

    def learn(self, seeds: range, rate: float) -> float:
        """Play one batch and take one RMSprop step. Returns the mean result, from 0 to 1."""
        gradient: Features = defaultdict(float)
        results = []
        for seed in seeds:
            for decisions, result in self._play(seed):
                results.append(result)
                for decision, advantage in self._advantages(decisions, result):
                    for name, value in decision.gradient.items():
                        gradient[name] += advantage * value
        weights = self.weights[self.table]
        for name, slope in gradient.items():
            square = self._squares[name] = 0.9 * self._squares.get(name, slope**2) + 0.1 * slope**2
            step = rate * slope / (math.sqrt(square) + 0.05)
            weights[name] = weights.get(name, 0) + step
        return sum(results) / len(results)

    def _play(self, seed: int) -> Iterator[tuple[list[Decision], float]]:
        rng = Random(seed)
        bots: list[Bot[Any, Any]] = [
            Explorer(weights=self.weights) if level == "hard" else make_bot(GAME, level)
            for level in rng.choice(LINE_UPS[self.table])
        ]
        # Only a whole match shows what a knockout is worth.
        options = {"mode": "knockout"} if self.table == "knockout" else rng.choice(ONE_ROUND)
        places = Playout(GAME, bots, options, seed=seed).play_to_end()
        for bot, place in zip(bots, places, strict=True):
            if isinstance(bot, Explorer):
                decisions = [one for one in bot.decisions if one.table == self.table]
                yield decisions, 1 - (place - 1) / max(max(places) - 1, 1)

    def _advantages(
        self, decisions: list[Decision], result: float
    ) -> Iterator[tuple[Decision, float]]:
        """How much better things went after each decision than was expected before it."""
        outcome, judge = result, self._judge
        for decision in reversed(decisions):
            expected = 1 / (1 + math.exp(-merit(decision.standing, judge)))
            yield decision, outcome - expected
            for name, value in decision.standing.items():
                judge[name] += JUDGE_RATE * (outcome - expected) * value
            outcome = HINDSIGHT * outcome + (1 - HINDSIGHT) * expected


def write_weights(weights: dict[str, Features]) -> None:
    rounded = {
        table: {name: round(value, 2) for name, value in values.items()}
        for table, values in weights.items()
    }
    WEIGHTS_FILE.write_text(json.dumps(rounded, indent=2, sort_keys=True) + "\n")


@click.command(help=__doc__)
@click.argument("table", type=click.Choice(list(LINE_UPS)))
@click.option("--batches", default=160, show_default=True)
@click.option("--seed", default=0, help="Another seed gives other deals.")
@click.option("--resume", is_flag=True, help="Start from the present weights.")
def main(table: str, batches: int, seed: int, resume: bool) -> None:
    tuner = Tuner(table, WEIGHTS if resume else {**WEIGHTS, table: dict(FIRST_GUESS)})
    for batch in range(batches):
        first = FIRST_SEED * (1 + seed) + batch * GAMES_A_BATCH
        rate = LEARNING_RATE * (1 - batch / batches)
        result = tuner.learn(range(first, first + GAMES_A_BATCH), rate)
        click.echo(f"batch {batch + 1} of {batches}: mean result {result:.2f}")
    write_weights(tuner.weights)


if __name__ == "__main__":
    main()
