from statistics import median

import pytest

from droom.engine import make_bot, read_options
from droom.games.drumbl.options import DrumblOptions
from droom.testing import Playout
from tests.games.drumbl.positions import GAME


def estimate(options, seats):
    return GAME.estimate_minutes(read_options(DrumblOptions, options), seats)


def minutes_played(options, seats, seed):
    table = Playout(GAME, [make_bot(GAME, "normal") for _ in range(seats)], options, seed=seed)
    table.play_to_end()
    return (3 * table.moves + table.now_ms / 1000) / 60


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {}),
        (3, {"mode": "knockout"}),
        (5, {"mode": "race", "hand_size": 3}),
        (4, {"target": 1, "draw_until_playable": True}),
        (4, {"mode": "knockout", "knockout_at": 10, "target": 500, "no_stacking": True}),
        (8, {"mode": "race", "seven_zero": True, "jump_in": True}),
        (7, {"hand_size": 12, "target": 250, "must_play": True}),
        (8, {"hand_size": 5, "target": 100}),
    ],
    ids=str,
)
def test_the_estimate_is_within_a_third_of_the_median_match(seats, options):
    played = median(minutes_played(options, seats, seed) for seed in range(31))
    assert estimate(options, seats) == pytest.approx(played, rel=1 / 3)


@pytest.mark.parametrize("variant", GAME.variants, ids=lambda variant: variant.id)
def test_a_variant_states_its_length_for_five(variant):
    assert variant.minutes == pytest.approx(estimate(variant.options, 5), rel=0.1)


def test_a_lobby_with_too_few_or_too_many_is_told_of_the_nearest_table():
    assert (estimate({}, 0), estimate({}, 30)) == (estimate({}, 2), estimate({}, 8))
