from pathlib import Path

import pytest

from droom.engine import installed_games
from droom.testing import Case, cases, check_case, check_golden

GAMES = list(installed_games().values())
BUILT_IN = ["drumbl", "droll", "droo", "offerings", "clans", "vigil", "flock", "zinger"]


def affordable(case):
    """Twenty tables show nothing that five do not, and another test seats a hundred."""
    if case.options.get("all_hands") and case.seats > 25:
        return Case(case.game, 25, case.options, case.seed)
    if case.game.id == "droll" and case.seats > 25:
        # The fewest with uneven crews and two rolls.
        return Case(case.game, 15, {"crews_above": 12}, case.seed)
    return case


def is_worth_playing(case):
    """Above six seats, one variant shows what the others would."""
    return case.seats <= 6 or case.options == case.game.variants[0].options or case.game.holder


CASES = [affordable(case) for game in GAMES for case in cases(game) if is_worth_playing(case)]


def test_every_built_in_game_is_registered():
    assert list(installed_games())[: len(BUILT_IN)] == BUILT_IN


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_no_built_in_game_is_let_off_the_check_for_leaks(game_id):
    assert installed_games()[game_id].has_secrets


@pytest.mark.parametrize("case", CASES, ids=str)
def test_conformance(case):
    check_case(case)


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_golden_playthrough(game_id):
    case = Case(installed_games()[game_id], seats=3, seed=1)
    check_golden(case, Path(__file__).parent / "golden" / f"{game_id}.txt")
