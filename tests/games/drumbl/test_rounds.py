import pytest

from droom.games.drumbl.cards import CARDS, hand_order, new_deck
from droom.testing import Playout
from tests.games.drumbl.positions import GAME, cards, deal


def test_a_round_deals_seven_each_and_a_random_seat_opens():
    views = [Playout(GAME, [None] * 4, seed=seed).view(None) for seed in range(40)]
    assert all((view.counts, view.deck) == ([7] * 4, 121 - 29) for view in views)
    assert {view.turn for view in views} == {0, 1, 2, 3}


def test_the_round_opens_on_the_first_number_in_the_deck_even_under_wilds():
    table = deal(["red-1", "blue-1"])
    table.play("red-1")
    # Sorted, the deck has its wilds and the blue powers on top.
    table.rng.shuffle = lambda deck: deck.sort(key=hand_order)
    table.time_out()
    assert (table.public.top, table.public.colour) == ("blue-9", "blue")
    assert CARDS[table.state.deck[-1]].number is None
    assert sorted(GAME.pieces(table.state)) == sorted(new_deck(2, knockout=False))


def test_the_winner_banks_all_other_hands_and_the_table_shows_them_for_a_while():
    table = deal(["red-1", "blue-7 blue-skip", "wild"])
    table.play("red-1")
    view = table.public
    assert (view.scores, view.result.points, view.turn) == ([77, 0, 0], (0, 27, 50), None)
    assert view.hands == [[], ["blue-7", "blue-skip"], ["wild"]]
    assert [table.match.prompt(seat) for seat in range(3)] == [None] * 3
    assert 3000 <= table.ms_left() <= 10_000


def test_the_next_seat_opens_the_next_round_whichever_way_play_was_going():
    table = deal(["red-1", "blue-1", "blue-1"])
    table.state.direction = -1
    table.play("red-1")
    table.time_out()
    view = table.public
    assert (view.round, view.turn, view.direction, view.counts) == (2, 1, 1, [7, 7, 7])
    assert view.hands is view.result is None


@pytest.mark.parametrize(("seats", "target"), [(2, 200), (3, 300), (5, 500)])
def test_the_target_is_a_hundred_a_seat(seats, target):
    assert deal(["red-1"] * seats).public.target == target


def test_reaching_the_target_wins_the_match_and_the_others_rank_by_score():
    table = deal(["red-1", "blue-1", "blue-1", "blue-1"], target=100)
    table.state.scores = [97, 10, 60, 10]
    table.play("red-1")
    assert (table.standings, table.match.deadline(table.roster)) == ([1, 3, 2, 3], None)


def test_level_scores_rank_by_the_lighter_last_hand():
    table = deal(["red-1", "wild", "blue-1 blue-2", "blue-3", "wild"], target=100)
    table.state.scores[4] = 1
    table.play("red-1")
    assert table.standings == [1, 5, 3, 3, 2]


def test_a_match_of_one_round_ends_with_it_though_the_winner_scores_nothing():
    table = deal(["red-1", "blue-0"], target=1)
    table.play("red-1")
    assert (table.public.scores, table.standings) == ([0, 0], [1, 2])


def test_one_point_short_of_the_target_plays_on():
    table = deal(["red-1", "blue-9"], target=10)
    table.play("red-1")
    assert table.standings is None


def test_a_last_draw_card_makes_the_next_player_take_the_whole_bill_before_scoring():
    table = deal(["red-draw2 red-1", "draw4", "draw4"])
    table.play("red-draw2")
    table.play("draw4")
    assert (table.public.counts, table.public.scores) == ([1, 0, 7], [0, 1 + 50 + 6 * 9, 0])


def test_so_does_a_last_deflect_of_a_bill():
    table = deal(["red-draw2 red-1", "deflect"])
    table.play("red-draw2")
    table.play("deflect")
    assert table.public.scores == [0, 1 + 2 * 9]


@pytest.mark.parametrize("card", ["swap", "scramble", "wild", "deflect", "red-fetch", "red-dig"])
def test_any_other_last_card_wins_with_no_effect_and_needs_no_choice(card):
    table = deal([card, "blue-1", "blue-2"])
    assert table.mine().choices == {}
    table.play(card, target=0)
    assert (table.public.hands, table.public.scores) == ([[], ["blue-1"], ["blue-2"]], [3, 0, 0])


def test_if_everyone_in_turn_draws_nothing_the_lowest_hand_wins_and_scores_as_usual():
    table = deal(["blue-9", "blue-1 blue-2", "blue-4"], deck="")
    table.draw()
    table.draw()
    assert table.turn == 2
    table.draw()
    assert (table.public.result.how, table.public.scores) == ("blocked", [0, 13, 0])


def test_of_level_blocked_hands_the_one_whose_turn_comes_first_wins():
    table = deal(["blue-9", "blue-3", "green-3"], deck="")
    table.state.direction = -1
    for _ in range(3):
        table.draw()
    assert table.public.result.winner == 2


def test_a_play_between_empty_draws_is_no_blockage():
    table = deal(["blue-9", "red-1 blue-3"], deck="")
    table.draw()
    table.play("red-1")
    table.state.pile = ["red-1"]
    table.draw()
    assert table.turn == 1


class TestRace:
    def test_each_who_goes_out_takes_the_next_place_until_one_is_left(self):
        table = deal(["red-1 red-2", "red-3", "red-4"], mode="race")
        table.play("red-1")
        table.play("red-3")
        assert (table.standings, table.turn, table.public.counts) == (None, 2, [1, 0, 1])
        table.play("red-4")
        assert (table.standings, table.public.scores) == ([3, 1, 2], [0, 0, 0])

    def test_a_last_cards_bill_may_be_stacked(self):
        table = deal(["red-draw2", "blue-draw2 blue-1", "blue-1"], mode="race")
        table.play("red-draw2")
        table.play("blue-draw2")
        assert (table.turn, table.public.bill) == (2, 4)

    def test_a_last_skip_still_skips(self):
        table = deal(["red-skip", "blue-1", "blue-1"], mode="race")
        table.play("red-skip")
        assert table.turn == 2

    def test_a_last_dig_still_demands(self):
        table = deal(["red-dig", "blue-1", "blue-1"], mode="race")
        table.play("red-dig", number=3)
        assert (table.turn, table.public.demand.number) == (1, 3)

    def test_a_last_reverse_only_flips_the_direction(self):
        table = deal(["red-reverse", "blue-1", "blue-1"], mode="race")
        table.play("red-reverse")
        assert (table.turn, table.public.direction) == (2, -1)

    @pytest.mark.parametrize("card", ["swap", "scramble"])
    def test_a_last_swap_or_scramble_names_a_colour_and_moves_no_hand(self, card):
        table = deal([card, "blue-1", "blue-2"], mode="race")
        table.play(card, colour="green", target=1)
        assert [table.hand(seat) for seat in range(3)] == ["", "blue-1", "blue-2"]
        assert table.public.colour == "green"

    def test_nobody_swaps_with_a_player_who_is_out(self):
        table = deal(["red-1", "swap blue-1", "blue-2"], mode="race")
        table.play("red-1")
        with table.refuses("bad_swap"):
            table.play("swap", colour="red", target=0)

    def test_if_play_is_blocked_the_rest_rank_by_the_lowest_hand(self):
        table = deal(["red-1", "blue-9", "blue-2", "blue-4"], mode="race", deck="")
        table.play("red-1")
        table.state.pile = ["red-1"]
        for _ in range(3):
            table.draw()
        assert table.standings == [1, 4, 2, 3]


class TestKnockout:
    def test_fifteen_cards_go_under_the_pile_at_once_and_score_for_the_winner(self):
        table = deal([cards(blue_1=14), "red-1", "blue-2"], deck="red-3", mode="knockout")
        table.draw()
        view = table.public
        assert (view.out[0], view.counts[0], view.turn, view.top) == ("knocked_out", 0, 1, "red-5")
        assert len(table.state.pile) == 16
        table.play("red-1")
        assert table.public.scores == [0, 14 + 3 + 2, 0]

    def test_a_knocked_out_hand_is_shown_with_the_score_and_not_before(self):
        table = deal([cards(blue_1=14), "red-1", "blue-2"], deck="red-3", mode="knockout")
        table.draw()
        assert (table.public.hands, table.hand(0)) == (None, "")
        table.play("red-1")
        assert table.public.hands == [["red-3", *["blue-1"] * 14], [], ["blue-2"]]
        table.time_out()
        assert table.state.knocked_hands == {}

    def test_a_match_of_one_round_ranks_the_knocked_out_behind_a_heavier_hand(self):
        table = deal([cards(blue_1=14), "red-1", "wild wild"], mode="knockout", target=1)
        table.draw()
        table.play("red-1")
        assert (table.public.result.points, table.standings) == ((23, 0, 100), [3, 1, 2])

    def test_fourteen_cards_play_on(self):
        table = deal([cards(blue_1=13), "red-1"], mode="knockout")
        table.draw()
        assert table.public.counts == [14, 1]

    def test_a_demand_on_a_knocked_out_player_lapses(self):
        table = deal(["red-dig red-1", cards(blue_1=14), "blue-2"], mode="knockout")
        table.play("red-dig", number=0)
        table.draw()
        assert (table.turn, table.public.demand) == (2, None)

    def test_the_last_player_standing_wins_the_round_with_the_whole_bill(self):
        table = deal(["draw10 wild", cards(blue_1=8)], mode="knockout", target=500)
        table.play("draw10", colour="red")
        table.draw()
        assert (table.public.result.how, table.public.scores) == ("last_standing", [98, 0])
        table.time_out()
        assert table.public.counts == [7, 7]

    def test_a_dump_that_empties_the_hand_wins(self):
        table = deal(["red-dump red-dump red-1", "blue-2"], mode="knockout")
        table.play("red-dump", throw=["red-dump", "red-1"])
        assert table.public.scores == [2, 0]

    def test_the_limit_is_an_option_and_applies_to_no_other_mode(self):
        for mode, out in [("knockout", "knocked_out"), ("classic", None)]:
            table = deal([cards(blue_1=9), "red-1", "red-1"], mode=mode, knockout_at=10)
            table.draw()
            assert table.public.out[0] == out


@pytest.mark.parametrize("card", ["red-dump", "red-fetch", "red-dig", "swap", "wild", "draw4"])
def test_impossible_choices_on_a_last_card_are_ignored(card):
    table = deal([card, "blue-1"], mode="knockout")
    table.play(card, colour="wild", number=10, target=0, throw=["red-1"])
    assert table.public.result.winner == 0


class TestFinishNow:
    def test_points_come_first_then_the_fewest_cards(self):
        table = deal(["red-1", "wild wild", "blue-1 blue-2 blue-3", "blue-0 blue-1"])
        table.state.scores[2] = 1
        table.finish_now()
        assert table.standings == [2, 3, 1, 3]
        assert (table.match.awaited(), table.match.deadline(table.roster)) == ((), None)

    def test_the_knocked_out_come_behind_and_forfeits_last(self):
        table = deal([cards(blue_1=14), cards(red_1=14), "blue-2", "red-2"], mode="knockout")
        table.state.scores[3] = 50
        table.draw()
        table.leave(3)
        table.finish_now()
        assert table.standings == [3, 2, 1, 4]

    def test_places_earned_in_a_race_stand(self):
        table = deal(["red-1", "red-2", "blue-1 blue-2", "wild"], mode="race")
        table.play("red-1")
        table.play("red-2")
        table.finish_now()
        assert table.standings == [1, 2, 4, 3]

    def test_between_rounds_no_other_is_dealt(self):
        table = deal(["red-1", "blue-1 blue-2", "wild"])
        table.play("red-1")
        table.finish_now()
        assert (table.standings, table.match.deadline(table.roster)) == ([1, 3, 2], None)
