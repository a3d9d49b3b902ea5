from itertools import compress, product

import pytest

from droom.engine import Refused, read_options
from droom.games.drumbl.cards import CARDS, hand_order
from droom.games.drumbl.options import HOUSE_RULES, DrumblOptions
from droom.games.drumbl.rounds import deal as deal_round
from droom.testing import Case, Playout, check_case
from tests.games.drumbl.positions import GAME, cards, deal

COMBINATIONS = [
    dict.fromkeys(compress(HOUSE_RULES, switches), True)
    for switches in product((False, True), repeat=len(HOUSE_RULES))
]
MODES = ["race", "classic", "knockout"]
CASES = [
    Case(GAME, 2 + n % 4, {"mode": MODES[n % 3], "target": 100, "hand_size": 1 + n % 12, **on}, n)
    for n, on in enumerate(COMBINATIONS)
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_combination_of_house_rules_conforms(case):
    check_case(case)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"mode": "speed"}, "bad_options"),
        ({"turn_seconds": -1}, "bad_options"),
        ({"target": 0}, "bad_options"),
        ({"target": 100_001}, "bad_options"),
        ({"hand_size": 16}, "bad_options"),
        ({"mode": "knockout", "knockout_at": 9}, "knockout_too_low"),
        ({"mode": "knockout", "hand_size": 13}, "knockout_too_low"),
    ],
)
def test_options_that_cannot_be_played_are_refused(options, code):
    with pytest.raises(Refused) as refusal:
        read_options(DrumblOptions, options)
    assert refusal.value.code == code


class TestBigTable:
    @pytest.mark.parametrize("n", range(6))
    def test_it_conforms_in_every_mode(self, n):
        house = dict.fromkeys(HOUSE_RULES[: 5 * (n % 2)], True)
        options = {"mode": MODES[n % 3], "target": 1, "hand_size": 10, **house}
        check_case(Case(GAME, 6 + n % 3 if n < 3 else 8, options, n))

    def test_nine_are_too_many(self):
        with pytest.raises(Refused, match="at most 8"):
            Playout(GAME, [None] * 9)

    @pytest.mark.parametrize(("seats", "dealt"), [(5, 15), (6, 10), (8, 10)])
    def test_six_or_more_are_dealt_ten_cards_at_most(self, seats, dealt):
        assert Playout(GAME, [None] * seats, {"hand_size": 15}).view(None).counts == [dealt] * seats

    def test_a_deal_that_leaves_no_number_to_turn_up_is_shuffled_again(self):
        table = Playout(GAME, [None] * 8, {"hand_size": 10})
        orders = iter([lambda name: CARDS[name].number is not None, hand_order])
        table.rng.shuffle = lambda deck: deck.sort(key=next(orders))
        deal_round(table.state, table.new_step())
        assert CARDS[table.view(None).top].number is not None


def test_house_rules_are_off_by_default_and_named_in_the_view():
    assert deal(["red-1"] * 2).public.house == ()
    assert deal(["red-1"] * 2, jump_in=True).public.house == ("jump_in",)


def test_without_stacking_only_the_deflect_answers_a_bill():
    table = deal(["red-draw2 red-1", "blue-draw2 draw4 deflect"], no_stacking=True)
    table.play("red-draw2")
    assert table.playable() == ["deflect"]
    with table.refuses("no_stacking"):
        table.play("blue-draw2")


class TestDrawUntilPlayable:
    def test_one_tap_draws_up_to_the_first_card_that_fits(self):
        table = deal(["blue-1"] * 2, deck="blue-2 blue-3 red-4 red-6", draw_until_playable=True)
        table.draw()
        view = table.mine()
        assert (view.counts, view.playable, view.can_keep) == ([4, 1], ["red-4"], True)

    def test_the_turn_ends_when_the_cards_run_out(self):
        table = deal(["blue-1"] * 2, deck="blue-2 blue-3", draw_until_playable=True)
        table.draw()
        assert (table.public.counts, table.turn) == ([3, 1], 1)

    def test_it_stops_at_the_knockout_limit(self):
        table = deal([cards(blue_1=12), "red-1"], mode="knockout", draw_until_playable=True)
        table.draw()
        assert table.public.scores == [0, 12 + 3 * 9]


class TestMustPlay:
    def test_a_playable_card_forbids_drawing(self):
        table = deal(["wild", "blue-1"], must_play=True)
        with table.refuses("must_play"):
            table.draw()

    def test_a_drawn_card_that_fits_cannot_be_kept(self):
        table = deal(["blue-1"] * 2, deck="red-1", must_play=True)
        table.draw()
        with table.refuses("must_play"):
            table.keep()

    def test_a_bill_may_still_be_paid(self):
        table = deal(["red-draw2 red-1", "draw4"], must_play=True)
        table.play("red-draw2")
        assert table.mine().can_draw

    def test_the_automatic_move_plays(self):
        table = deal(["blue-1"] * 2, deck="red-1", must_play=True)
        table.time_out()
        assert (table.public.top, table.turn) == ("red-1", 1)


class TestSevenZero:
    def test_a_seven_swaps_with_a_chosen_player(self):
        table = deal(["red-7 red-1", "blue-1", "green-1"], seven_zero=True)
        with table.refuses("bad_swap"):
            table.play("red-7")
        table.play("red-7", target=2)
        assert [table.hand(seat) for seat in range(3)] == ["green-1", "blue-1", "red-1"]

    def test_a_zero_rotates_every_hand(self):
        table = deal(["red-0 red-1", "blue-1", "green-1"], seven_zero=True)
        table.play("red-0")
        assert [table.hand(seat) for seat in range(3)] == ["green-1", "red-1", "blue-1"]

    @pytest.mark.parametrize("card", ["red-7", "red-0"])
    def test_either_wins_as_a_last_card(self, card):
        table = deal([card, "blue-1"], seven_zero=True)
        table.play(card)
        assert table.public.scores == [1, 0]

    @pytest.mark.parametrize("card", ["red-7", "red-0"])
    def test_without_the_rule_they_are_plain_numbers(self, card):
        table = deal([f"{card} red-1", "blue-1"])
        table.play(card, target=1)
        assert table.hand(0) == "red-1"


class TestJumpIn:
    def test_the_top_cards_twin_plays_out_of_turn_and_play_goes_on_from_there(self):
        table = deal(["blue-1", "blue-1", "red-5 red-6 blue-5", "blue-1"], jump_in=True)
        assert (list(table.match.awaited()), table.view(2).playable) == ([0, 2], ["red-5"])
        for action in [{"type": "play", "card": "red-6"}, {"type": "draw"}, {"type": "keep"}]:
            with table.refuses("not_your_turn"):
                table.act(2, action)
        table.play("red-5", seat=2)
        assert table.turn == 3

    def test_it_is_off_by_default(self):
        assert deal(["blue-1", "red-5"]).match.prompt(1) is None

    def test_it_cuts_short_a_choice_about_a_drawn_card(self):
        table = deal(["blue-1", "red-5 red-6", "blue-1"], deck="red-1", jump_in=True)
        table.draw()
        table.play("red-5", seat=1)
        assert (table.hand(0), table.turn, table.mine().drawn) == ("red-1 blue-1", 2, None)

    @pytest.mark.parametrize("card", ["wild", "red-draw2", "red-fetch"])
    def test_nobody_jumps_on_a_wild_a_bill_or_a_demand(self, card):
        table = deal([f"{card} red-1", "blue-1", f"{card} red-1"], jump_in=True)
        table.play(card, colour="red")
        assert table.match.prompt(2) is None

    def test_nothing_tells_the_others_who_could(self):
        def as_seen_by_others(hand):
            table = deal(["blue-1", "blue-1", hand], jump_in=True, turn_seconds=0)
            table.drop(0)
            seen = [(table.view(seat), table.match.prompt(seat)) for seat in (0, 1)]
            return seen, table.public, table.match.deadline(table.roster)

        assert as_seen_by_others("red-5") == as_seen_by_others("green-2")
