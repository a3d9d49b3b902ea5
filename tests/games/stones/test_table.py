from random import Random
from statistics import median

import msgspec
import pytest

from droom.engine import Match, Quit, Refused, Seat, TimedOut, find_game, make_bot
from droom.testing import Playout
from tests.games.stones.positions import (
    GAMES,
    bid,
    choose,
    clans,
    offer,
    sit,
    told,
    until_awaited,
    vigil,
)

every_game = pytest.mark.parametrize("game_id", GAMES)


@pytest.mark.parametrize(
    ("game_id", "most", "seconds"), [("offerings", 10, 30), ("clans", 5, 30), ("vigil", 100, 10)]
)
def test_seats_and_the_usual_clock(game_id, most, seconds):
    assert (find_game(game_id).min_seats, find_game(game_id).max_seats) == (2, most)
    table = until_awaited(sit(game_id, most))
    assert table.match.deadline(table.roster).length_ms == seconds * 1000


@every_game
def test_the_clock_is_an_option(game_id):
    table = until_awaited(sit(game_id, decision_seconds=7))
    assert table.match.deadline(table.roster).at_ms == table.now_ms + 7000


@every_game
def test_a_clock_that_is_off_runs_only_for_those_who_dropped(game_id):
    table = until_awaited(sit(game_id, decision_seconds=0))
    assert table.match.deadline(table.roster) is None
    for seat in table.match.awaited():
        table.drop(seat)
    assert table.match.deadline(table.roster) is not None


@every_game
@pytest.mark.parametrize("seconds", [-1, 601, "soon"])
def test_a_clock_out_of_range_is_refused(game_id, seconds):
    with pytest.raises(Refused, match="decision_seconds"):
        sit(game_id, decision_seconds=seconds)


@every_game
def test_the_table_is_told_who_ran_out_of_time(game_id):
    table = until_awaited(sit(game_id))
    late = list(table.match.awaited())
    table.time_out()
    assert told(table, TimedOut) == [TimedOut(late)]


@every_game
def test_nobody_waits_for_a_player_who_left_and_that_player_ranks_last(game_id):
    table = until_awaited(sit(game_id, 3))
    leaver = table.match.awaited()[0]
    table.leave(leaver)
    assert told(table, Quit) == [Quit(leaver)]
    while table.match.standings() is None:
        assert leaver not in table.match.awaited()
        table.time_out()
    assert table.match.standings()[leaver] == 3


@every_game
def test_the_last_player_left_wins_and_those_who_left_share_the_last_place(game_id):
    table = until_awaited(sit(game_id, 3))
    table.leave(0)
    table.leave(2)
    assert table.match.standings() == [2, 1, 2]
    assert not table.match.awaited()
    assert table.match.deadline(table.roster) is None
    assert table.game.moves(table.view(1)) == []


@every_game
def test_leaving_after_the_end_changes_nothing(game_id):
    table = sit(game_id)
    standings = table.play_to_end()
    table.leave(standings.index(1))
    assert table.match.standings() == standings


@every_game
def test_a_player_who_drops_or_hands_over_to_a_bot_keeps_the_turn(game_id):
    table = until_awaited(sit(game_id))
    awaited = list(table.match.awaited())
    table.drop(awaited[0])
    table.reseat(awaited[0], Seat(1, bot="normal"))
    assert list(table.match.awaited()) == awaited


def test_a_leader_who_leaves_still_ranks_last():
    table = offer(30, seats=3)
    bid(table, 10, 1, 2)
    table.leave(0)
    assert table.play_to_end()[0] == 3


@pytest.mark.parametrize(("game_id", "prompt"), [("offerings", 0), ("clans", 0), ("vigil", 101)])
def test_a_game_stored_in_format_1_asks_with_the_prompt_that_it_had(game_id, prompt):
    table = until_awaited(vigil(-1) if game_id == "vigil" else sit(game_id))
    stored = msgspec.to_builtins(table.match) | {"format": 1}
    del stored["state"]["decision"]
    match = msgspec.convert(stored, Match)
    assert match.prompt(match.awaited()[0]) == prompt


def test_finishing_now_ranks_offerings_by_the_cards_taken_and_leavers_last():
    table = offer(30, 20, seats=3)
    bid(table, 10, 1, 2)
    bid(table, 1, 2, 10)
    table.leave(0)
    table.finish_now()
    assert table.match.standings() == [3, 2, 1]


def test_finishing_now_ranks_clans_by_what_the_regions_would_pay():
    table = clans([1], [11, 21])
    table.finish_now()
    assert table.match.standings() == [2, 1]


def test_finishing_now_counts_what_is_banked_in_vigil_and_not_what_is_carried():
    table = vigil(6, -1, 30)
    choose(table, 1)
    until_awaited(table).finish_now()
    assert table.match.standings() == [2, 1]


def simulated_minutes(game, seats, seed):
    table = Playout(game, [make_bot(game, "normal") for _ in range(seats)], seed=seed)
    rng, slowest = Random(seed), {}
    while table.match.standings() is None:
        if awaited := table.match.awaited():
            seconds = max(3 * rng.lognormvariate(0, 0.4) for _ in awaited)
            slowest.setdefault(table.match.prompt(awaited[0]), seconds)
        table.advance()
    return (table.now_ms / 1000 + sum(slowest.values())) / 60


@pytest.mark.parametrize(
    ("game_id", "seat_counts"), [("offerings", (2, 10)), ("clans", (2, 5)), ("vigil", (2, 30))]
)
def test_the_estimate_is_within_a_third_of_games_at_about_three_seconds_a_move(
    game_id, seat_counts
):
    game = find_game(game_id)
    for seats in seat_counts:
        usual = median(simulated_minutes(game, seats, seed) for seed in range(7))
        assert game.estimate_minutes(game.options_type(), seats) == pytest.approx(usual, rel=1 / 3)
