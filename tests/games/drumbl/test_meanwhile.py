"""What a player who was away finds in their view on coming back."""

from droom.games.drumbl.state import Meanwhile
from tests.games.drumbl.positions import deal


def test_a_swap_is_told_to_its_victim_until_they_move():
    table = deal(["swap red-1", "red-2 red-3", "red-4 red-6"])
    table.play("swap", colour="red", target=2)
    table.play("red-2")
    assert [table.view(seat).meanwhile for seat in (0, 1, None)] == [None] * 3
    assert table.view(2).meanwhile == Meanwhile(hand_from=0, swapped=True)
    table.draw()
    assert table.view(2).meanwhile is None


def test_a_scramble_says_whose_hand_each_now_holds():
    table = deal(["scramble red-1", "red-2", "red-4"])
    table.play("scramble", colour="red")
    assert [table.view(seat).meanwhile.hand_from for seat in (1, 2)] == [0, 1]


def test_automatic_moves_add_up_the_cards_that_they_drew():
    table = deal(["blue-1", "blue-2"], deck="green-1 yellow-2 green-3")
    table.time_out()
    table.draw()
    table.time_out()
    assert table.view(0).meanwhile == Meanwhile(moves=2, drawn=("green-1", "green-3"))


def test_a_card_that_was_drawn_and_played_is_told_as_played():
    table = deal(["red-fetch red-1", "blue-2"], deck="blue-3 green-4")
    table.play("red-fetch", colour="green")
    table.time_out()
    assert table.view(1).meanwhile == Meanwhile(moves=1, drawn=("blue-3",), played=("green-4",))


def test_drawn_cards_are_forgotten_with_the_hand_that_they_left_in():
    table = deal(["blue-1", "swap red-2"])
    table.time_out()
    table.play("swap", colour="red", target=0)
    assert table.view(0).meanwhile == Meanwhile(hand_from=1, swapped=True, moves=1)


def test_a_new_round_is_news_only_to_whoever_was_away():
    table = deal(["red-1", "blue-1"])
    table.drop(1)
    table.play("red-1")
    table.time_out()
    assert [table.view(seat).meanwhile for seat in (0, 1)] == [None, Meanwhile(new_round=True)]
