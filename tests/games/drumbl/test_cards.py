from collections import Counter

import pytest

from droom.games.drumbl.cards import CARDS, COLOURS, new_deck, points_in


@pytest.mark.parametrize(
    ("seats", "knockout", "size"),
    [(2, False, 119), (3, False, 121), (5, False, 121), (2, True, 130), (4, True, 132)],
)
def test_deck_sizes(seats, knockout, size):
    assert len(new_deck(seats, knockout=knockout)) == size


def test_the_fullest_deck_has_the_published_copies():
    in_each_colour = {"0": 1, "fetch": 1, "dig": 1}
    in_each_colour |= dict.fromkeys([*"123456789", "skip", "reverse", "draw2", "dump"], 2)
    wilds = {"wild": 4, "draw4": 4, "swap": 2, "deflect": 1, "scramble": 2, "draw6": 2, "draw10": 1}
    coloured = {f"{c}-{kind}": n for c in COLOURS for kind, n in in_each_colour.items()}
    assert Counter(new_deck(3, knockout=True)) == coloured | wilds


def test_only_knockout_has_dumps_sixes_and_tens():
    extra = set(new_deck(3, knockout=True)) - set(new_deck(3, knockout=False))
    assert {CARDS[name].kind for name in extra} == {"dump", "draw6", "draw10"}


def test_two_seats_play_without_scrambles():
    assert "scramble" not in new_deck(2, knockout=True)


def test_numbers_score_their_value_powers_twenty_and_wilds_fifty():
    assert [points_in([f"blue-{number}"]) for number in range(10)] == list(range(10))
    powers = ["skip", "reverse", "draw2", "fetch", "dig", "dump"]
    assert {points_in([f"red-{kind}"]) for kind in powers} == {20}
    wilds = ["wild", "draw4", "swap", "deflect", "scramble", "draw6", "draw10"]
    assert {points_in([name]) for name in wilds} == {50}
