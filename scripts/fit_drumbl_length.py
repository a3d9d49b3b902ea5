"""Play rounds of Drumbl at random tables, and rewrite the curves that estimate a match's length."""

import json
from random import Random
from statistics import mean, median
from typing import get_args

import click
import msgspec
import numpy as np

from droom.engine import make_bot
from droom.games.drumbl import Drumbl
from droom.games.drumbl.length import CURVES_FILE, curve_terms
from droom.games.drumbl.options import HOUSE_RULES, ONE_ROUND, DrumblOptions, Mode
from droom.testing import Playout

GAME = Drumbl()
MOVES_A_TABLE = 5000
SMOOTHING = 0.05


def random_table(mode: Mode, rng: Random) -> tuple[DrumblOptions, int]:
    seats = rng.choice([2, *range(2, GAME.max_seats + 1)])
    hand = rng.choice([1, 2, 3, 3, 5, 5, 7, 7, 7, 10, 10, 12, 15])
    options: dict[str, object] = {
        "mode": mode,
        "target": ONE_ROUND,
        "hand_size": hand,
        "knockout_at": max(hand + 3, rng.choice([4, 7, 10, 15, 15, 15, 20, 25, 40, 100])),
        **{rule: rng.random() < 0.35 for rule in HOUSE_RULES},
    }
    return msgspec.convert(options, DrumblOptions), seats


def measure_rounds(options: DrumblOptions, seats: int, rng: Random) -> dict[str, float]:
    moves: list[int] = []
    points: list[int] = []
    while sum(moves) < MOVES_A_TABLE:
        bots = [make_bot(GAME, "normal") for _ in range(seats)]
        table = Playout(GAME, bots, msgspec.to_builtins(options), seed=rng.getrandbits(64))
        table.play_to_end()
        moves.append(table.moves)
        points.append(max(table.state.scores))
    if options.mode == "race":
        return {"median_moves": median(moves)}
    return {"median_moves": median(moves), "mean_moves": mean(moves), "mean_points": mean(points)}


def fit(terms: list[list[float]], values: list[float]) -> list[float]:
    """Ridge regression on the logarithm of the values."""
    x = np.array(terms)
    weights = np.linalg.solve(x.T @ x + SMOOTHING * np.eye(x.shape[1]), x.T @ np.log(values))
    return [round(float(weight), 3) for weight in weights]


@click.command(help=__doc__)
@click.option("--tables", default=400, show_default=True, help="For each mode.")
def main(tables: int) -> None:
    rng, curves = Random(0), {}
    for mode in get_args(Mode):
        sample = [random_table(mode, rng) for _ in range(tables)]
        terms = [curve_terms(*table) for table in sample]
        found = [measure_rounds(*table, rng) for table in sample]
        curves[mode] = {name: fit(terms, [each[name] for each in found]) for name in found[0]}
        click.echo(f"{mode} is fitted")
    CURVES_FILE.write_text(json.dumps(curves) + "\n")


if __name__ == "__main__":
    main()
