import pytest
from droom_fibs import Bid, Bluffer, Call, Called, Fibs

from droom.engine import Refused, make_bot
from droom.testing import Playout, cases, check_case


@pytest.mark.parametrize("case", cases(Fibs()), ids=str)
def test_conformance(case):
    check_case(case)


def test_the_bot_beats_chance():
    players = [Bluffer(), make_bot(Fibs(), "random")]
    places = [Playout(Fibs(), players, seed=seed).play_to_end()[0] for seed in range(100)]
    assert places.count(1) > 75


def bids_on(cups, *faces):
    table = Playout(Fibs(), [None] * len(cups))
    table.state.cups, table.state.turn = cups, 0
    for face in faces:
        table.act(table.state.turn, Bid(face))
    return table


def test_stars_count_as_any_face_so_the_caller_loses():
    table = bids_on([[1, 4], [5, 6]], 2, 5)
    table.act(0, Call())
    assert table.events(None) == [Called(seat=0, loser=0, found=2)]


def test_a_fibber_loses_a_die_and_opens_the_next_round():
    table = bids_on([[3, 4], [5, 6]], 2)
    table.act(1, Call())
    table.time_out()
    assert [len(cup) for cup in table.state.cups] == [1, 2]
    assert table.view(0).turn == 0


def test_the_first_empty_cup_ends_the_game_and_most_dice_wins():
    table = bids_on([[3], [5, 6], [4]], 2)
    table.act(1, Call())
    table.time_out()
    assert table.match.standings() == [3, 1, 2]


def test_other_cups_stay_shut_until_a_call():
    table = bids_on([[3], [5, 6]], 2)
    assert table.view(0).cups == [[3], [None, None]]
    table.act(1, Call())
    assert table.view(None).cups == [[3], [5, 6]]


@pytest.mark.parametrize(("faces", "move"), [((), Call()), ((), Bid(1)), ((2, 2), Bid(2))])
def test_no_call_without_a_bid_no_bid_on_stars_and_none_above_all_the_dice(faces, move):
    with pytest.raises(Refused):
        bids_on([[3], [5]], *faces).act(0, move)
