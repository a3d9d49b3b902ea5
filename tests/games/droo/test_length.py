"""The minutes that are promised, beside simulated evenings."""

from statistics import median

import pytest

from benchmarks.evening import DROO, Hall
from droom.engine import Party, options_for


def minutes(hall):
    return sum(hall.minutes.values())


@pytest.mark.parametrize(
    ("seats", "evenings"), [(2, 41), pytest.param(6, 15, marks=pytest.mark.thorough)]
)
def test_the_estimate_is_within_a_third_of_the_median_tournament(seats, evenings):
    played = median(minutes(Hall(seats, seed).play()) for seed in range(evenings))
    estimate = DROO.estimate_minutes(options_for(DROO, {}, Party(seats)), seats)
    assert estimate == pytest.approx(played, rel=1 / 3)


@pytest.mark.thorough
def test_the_ballot_says_how_long_a_round_of_drumbl_takes_at_four_tables():
    options = {"games": ["drumbl"], "teams": 5, "rounds": 1}
    halls = [Hall(20, seed, options).play() for seed in range(9)]
    errors = [h.evening.state.results[0].contest.offer.minutes / h.minutes["drumbl"] for h in halls]
    assert median(errors) == pytest.approx(1, rel=1 / 3)


def test_sixty_people_mostly_play_one_game_and_never_wait_long():
    hall = Hall(60, seed=0).play()
    assert hall.share_for_all >= 4 / 5
    assert hall.for_any_move.longest_seconds <= 90
    assert minutes(hall) < 35
    estimate = DROO.estimate_minutes(options_for(DROO, {}, Party(60)), 60)
    assert estimate == pytest.approx(minutes(hall), rel=1 / 3)
