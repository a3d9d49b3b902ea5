"""The engine's moves a second beside RLCard's Uno: two random players, no server."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

import rlcard
from rlcard.agents.random_agent import RandomAgent

from droom.engine import find_game, make_bot
from droom.engine.series import Series

RUNS = 5
SECONDS = 2


def drumbl() -> Callable[[], int]:
    game = find_game("drumbl")
    series = Series(game, [partial(make_bot, game, "random")] * 2, {"mode": "race"}, seed=1)

    def play() -> int:
        before = series.moves
        series.play()
        return series.moves - before

    return play


def uno() -> Callable[[], int]:
    env = rlcard.make("uno", config={"seed": 1})
    env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])

    def play() -> int:
        before = env.timestep
        # In training mode the agents skip working out their probabilities, which is faster.
        env.run(is_training=True)
        return int(env.timestep - before)

    return play


def moves_a_second(play: Callable[[], int]) -> float:
    began, moves = time.process_time(), 0
    while time.process_time() - began < SECONDS:
        moves += play()
    return moves / (time.process_time() - began)


async def run() -> None:
    pairs = [(moves_a_second(drumbl()), moves_a_second(uno())) for _ in range(RUNS)]
    ours, theirs = (median(speeds) for speeds in zip(*pairs, strict=True))
    print(f"Drumbl {ours:,.0f} moves/s, RLCard's Uno {theirs:,.0f}: {ours / theirs:.1f} times")
