from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from droom.engine import Context, Sheets, find_game, make_bot
from droom.games.stones.offerings.bots import gains_by_bid
from droom.games.stones.offerings.rules import BIDS, settle
from scripts.stone_figures import win_rate
from tests.games.stones.positions import GAMES, choose, clans, sit, until_awaited, vigil


def answers(table, level, times=40):
    """The different moves that bots of one level make in seat 0."""
    bot, context = make_bot(table.game, level), Context(Random(0), Sheets())
    return {repr(bot.choose(table.view(0), context)) for _ in range(times)}


@pytest.mark.parametrize("game_id", GAMES)
def test_normal_wins_at_least_60_in_100_against_random(game_id):
    assert win_rate(find_game(game_id), "normal", "random", seats=2, games=100) >= 0.6


@pytest.mark.parametrize("game_id", GAMES)
def test_normal_beats_easy(game_id):
    assert win_rate(find_game(game_id), "normal", "easy", seats=2, games=60) > 0.55


@pytest.mark.parametrize(("game_id", "games"), [("offerings", 40), ("clans", 120), ("vigil", 120)])
def test_hard_beats_normal(game_id, games):
    assert win_rate(find_game(game_id), "hard", "normal", seats=2, games=games) > 0.52


@given(st.sampled_from([7, -7]), st.lists(st.sampled_from(BIDS), min_size=1, max_size=9))
def test_the_hard_bidder_foresees_who_takes_a_card_as_the_rules_have_it(card, theirs):
    worth = {0: card * (len(theirs) + 1), None: card}
    expected = {bid: worth.get(settle(card, [bid, *theirs]).taker, 0) for bid in BIDS}
    assert gains_by_bid(card, BIDS, [theirs]) == expected


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_of_one_level_do_not_all_bid_alike(level):
    assert len(answers(sit("offerings", 3), level, times=12)) > 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_of_one_level_do_not_all_leave_together(level):
    table = vigil(30, -1, -2, seats=4)
    choose(table)
    assert answers(until_awaited(table), level) == {"Stay()", "Leave()"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_uses_its_last_chance_to_cut_a_rivals_region(level):
    table = clans([4, 5, 11, 12, 13, 21, 22, 23], [1, -1, 2, -2, 3], hand=[14, 15], turns_left=4)
    assert answers(table, level, times=10) <= {"PlaceBar(before=4)", "PlaceBar(before=5)"}


def test_hard_stays_in_the_last_vigil_while_leaving_cannot_win():
    table = vigil(30, 29, 28, -1)
    table.state.vigil, table.state.banks = 5, [0, 50]
    assert answers(until_awaited(table), "hard") == {"Stay()"}
