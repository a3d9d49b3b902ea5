from random import Random

from droom.games.stones.kit import colour, shuffled_deck


def test_the_deck_is_1_to_30_once_as_day_and_once_as_night():
    assert sorted(shuffled_deck(Random(0))) == [*range(-30, 0), *range(1, 31)]


def test_colours_cycle_from_1_for_day_and_night_alike():
    cycle = ["white", "blue", "green", "yellow", "red", "black"]
    assert [colour(card) for card in range(1, 31)] == cycle * 5
    assert [colour(-card) for card in range(1, 31)] == cycle * 5
