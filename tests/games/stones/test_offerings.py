import pytest

from droom.engine import Refused
from droom.games.stones.offerings.actions import Bid
from tests.games.stones.positions import bid, offer, sit


@pytest.mark.parametrize("seed", range(5))
def test_seven_days_and_three_nights_lie_face_up(seed):
    cards = sit("offerings", seed=seed).view(None).cards
    assert len({card for card in cards if 1 <= card <= 30}) == 7
    assert len({card for card in cards if -30 <= card <= -1}) == 3


def test_a_night_card_may_come_at_any_place():
    layouts = [sit("offerings", seed=seed).view(None).cards for seed in range(30)]
    assert all(any(card < 0 for card in place) for place in zip(*layouts, strict=True))


@pytest.mark.parametrize(
    ("card", "bids", "scores"),
    [
        pytest.param(24, (3, 9, 7, 1), [0, 24, 0, 0], id="the highest takes a day"),
        pytest.param(-9, (3, 9, 7, 1), [0, 0, 0, -9], id="the lowest takes a night"),
        pytest.param(24, (3, 10, 7, 10), [0, 0, 24, 0], id="equal high bids cancel"),
        pytest.param(-9, (1, 4, 1, 6), [0, -9, 0, 0], id="equal low bids cancel"),
        pytest.param(-9, (2, 2, 2, 10), [0, 0, 0, -9], id="a lone bid is the lowest too"),
        pytest.param(24, (5, 8, 8, 5), [0, 0, 0, 0], id="if all cancel nobody takes it"),
    ],
)
def test_who_takes_a_card(card, bids, scores):
    table = offer(card, seats=4)
    bid(table, *bids)
    assert table.view(None).scores == scores


def test_a_card_that_nobody_took_is_not_carried_over():
    table = offer(24, 5)
    bid(table, 4, 4)
    bid(table, 6, 5)
    assert table.view(None).takers == [None, 0]
    assert table.view(None).scores == [5, 0]


def test_a_bid_is_secret_until_all_have_bid():
    table = offer(24)
    table.act(0, Bid(7))
    assert table.view(0).sealed == [7, None]
    for viewer in (1, None):
        view = table.view(viewer)
        assert (view.sealed, view.awaited) == ([None, None], [1])
        assert 7 in view.bids_left[0]


def test_the_history_shows_sealed_bids():
    table = offer(24)
    table.act(0, Bid(7))
    assert table.game.reveal(table.state).sealed == [7, None]


def test_what_everyone_has_left_is_public_and_cancelled_bids_are_spent():
    table = offer(24)
    bid(table, 10, 10)
    assert table.view(None).bids_left == [[1, 2, 3, 4, 5, 6, 7, 8, 9]] * 2


@pytest.mark.parametrize("amount", [7, 0, 11, -1, 10**30])
def test_each_of_the_bids_1_to_10_is_used_once(amount):
    table = offer(24)
    bid(table, 7, 1)
    with pytest.raises(Refused) as refusal:
        bid(table, amount)
    assert refusal.value.code == "bid_not_held"


def test_a_sealed_bid_cannot_be_changed():
    table = offer(24)
    table.act(0, Bid(7))
    with pytest.raises(Refused, match="not your turn"):
        table.act(0, Bid(8))


def test_a_player_out_of_time_bids_their_lowest():
    table = offer(24, 5)
    bid(table, 2, 1)
    bid(table, 9)
    table.time_out()
    assert table.view(None).last.bids == (9, 2)


def test_the_highest_total_wins():
    table = offer(10, 20, -5, 1, 2, 3, 4, 6, 7, 8, seats=3)
    bid(table, 10, 9, 8)
    bid(table, 8, 10, 9)
    bid(table, 9, 8, 10)
    for amount in (1, 2, 3, 4):
        bid(table, amount, amount, amount)
    bid(table, 5, 6, 7)
    bid(table, 6, 5, 5)
    bid(table, 7, 7, 6)
    assert table.view(None).scores == [10 + 7, 20 - 5, 6 + 8]
    assert table.play_to_end() == [1, 2, 3]


def test_level_players_share_a_place():
    table = offer(12, 5, 7, seats=3)
    bid(table, 8, 9, 9)
    bid(table, 10, 8, 10)
    bid(table, 9, 10, 8)
    assert table.play_to_end() == [1, 1, 3]
    assert table.view(None).scores == [12, 5 + 7, 0]
