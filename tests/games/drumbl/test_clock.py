import pytest

from droom.engine.clock import Timing
from droom.games.drumbl.events import TimedOut
from tests.games.drumbl.positions import cards, deal


def test_a_turn_has_thirty_seconds_from_when_it_comes():
    table = deal(["red-1 red-2", "blue-1"])
    table.now_ms = 12_000
    table.play("red-1")
    assert table.ms_left() == 30_000


def test_with_the_clock_off_only_a_dropped_player_has_a_deadline():
    table = deal(["red-1", "blue-1"], turn_seconds=0)
    table.drop(1)
    assert table.match.deadline(table.roster) is None
    table.drop(0)
    assert table.ms_left() == 30_000


@pytest.mark.parametrize(("turn_seconds", "clocks"), [(0, "normal"), (30, "off")])
def test_with_the_clock_off_a_move_made_for_a_dropped_player_is_no_miss(turn_seconds, clocks):
    table = deal(["blue-1", "blue-1"], turn_seconds=turn_seconds)
    table.timing = Timing(clocks)
    table.drop(1)
    for _ in range(5):
        table.draw()
        table.time_out()
        assert table.events(0)[0] == TimedOut(1, 0, is_miss=False)
    assert (table.public.counts, table.public.misses, table.standings) == ([6, 6], [0, 0], None)


@pytest.mark.parametrize(("elapsed_ms", "ms_left"), [(29_000, 5000), (10_000, 20_000)])
def test_a_draw_that_leaves_a_choice_tops_the_clock_up_to_five_seconds(elapsed_ms, ms_left):
    table = deal(["blue-1", "blue-1"], deck="red-1")
    table.now_ms = elapsed_ms
    table.draw()
    assert table.ms_left() == ms_left


def test_the_automatic_move_draws_and_keeps():
    table = deal(["red-1", "blue-1"], deck="red-2")
    table.time_out()
    assert (table.hand(0), table.turn, table.public.misses) == ("red-1 red-2", 1, [1, 0])


def test_after_a_draw_the_automatic_move_keeps():
    table = deal(["blue-1", "blue-1"], deck="red-2 red-3")
    table.draw()
    table.time_out()
    assert (table.hand(0), table.turn) == ("red-2 blue-1", 1)


def test_the_automatic_move_pays_a_bill_that_it_could_pass_on():
    table = deal(["red-draw2 red-1", "deflect"])
    table.play("red-draw2")
    table.time_out()
    assert table.public.counts == [1, 3]


@pytest.mark.parametrize("seed", range(5))
def test_the_automatic_move_answers_a_demand_with_a_named_card_before_a_wild(seed):
    table = deal(["red-fetch red-1", "wild draw4 green-3"])
    table.rng.seed(seed)
    table.play("red-fetch", colour="green")
    table.time_out()
    assert table.public.top == "green-3"


def test_the_automatic_move_draws_until_it_can_answer_and_names_its_longest_colour():
    table = deal(["red-dig red-1", "green-3"], deck="green-4 blue-1 wild blue-0")
    table.play("red-dig", number=0)
    table.time_out()
    assert (table.public.top, table.public.colour, table.turn) == ("wild", "green", 0)


def test_an_automatic_answer_that_wins_another_turn_stops_there():
    table = deal(["red-fetch red-1", "green-skip green-1"])
    table.play("red-fetch", colour="green")
    table.time_out()
    assert (table.hand(1), table.turn, table.ms_left()) == ("green-1", 1, 30_000)


def test_time_running_out_as_the_deck_is_rebuilt_keeps_the_colour_in_force():
    table = deal(["wild green-1", "blue-1"], pile="yellow-1", deck="")
    table.play("wild", colour="green")
    table.time_out()
    assert (table.public.colour, table.playable()) == ("green", ["green-1"])


def test_a_third_missed_turn_in_a_row_forfeits_the_match():
    table = deal(["blue-1", "blue-1"])
    for _ in range(4):
        table.time_out()
    assert table.standings is None
    table.time_out()
    assert table.standings == [2, 1]


def test_a_move_of_ones_own_clears_the_misses():
    table = deal(["blue-1", "blue-1"])
    for _ in range(4):
        table.time_out()
    table.draw()
    assert table.public.misses == [0, 2]


def test_a_dropped_player_keeps_seat_and_hand_and_their_clock_runs():
    table = deal(["red-1", "blue-1"])
    table.drop(0)
    assert (table.hand(0), table.turn, table.ms_left()) == ("red-1", 0, 30_000)


class TestForfeit:
    def test_the_hand_goes_under_the_pile_unscored(self):
        table = deal(["red-1", "wild", "blue-2"])
        table.leave(1)
        assert (table.state.pile, table.public.counts) == (["wild", "red-5"], [1, 0, 1])
        table.play("red-1")
        assert table.public.scores == [2, 0, 0]

    def test_on_their_turn_with_play_reversed_the_next_seat_that_way_moves(self):
        table = deal(["red-reverse red-1", "blue-1", "blue-1", "blue-1"])
        table.play("red-reverse")
        table.leave(3)
        assert (table.turn, table.ms_left()) == (2, 30_000)

    @pytest.mark.parametrize("card", ["red-draw2", "red-fetch"])
    def test_a_bill_or_demand_aimed_at_them_lapses(self, card):
        table = deal([f"{card} red-1", "blue-1", "blue-1"])
        table.play(card, colour="green")
        table.leave(1)
        assert (table.turn, table.public.bill, table.public.demand) == (2, 0, None)

    def test_a_bill_aimed_at_someone_else_stands(self):
        table = deal(["red-draw2 red-1", "blue-1", "blue-1"])
        table.play("red-draw2")
        table.leave(0)
        assert (table.turn, table.public.bill) == (1, 2)

    def test_the_last_player_left_wins_and_the_earliest_forfeit_is_lowest(self):
        table = deal(["red-1"] * 4)
        table.state.scores = [0, 10, 300, 0]
        for seat in (2, 0, 1):
            table.leave(seat)
        assert table.standings == [3, 2, 4, 1]

    def test_they_are_dealt_no_more_and_do_not_open(self):
        table = deal(["red-1", "blue-1", "blue-1"])
        table.play("red-1")
        table.leave(1)
        table.time_out()
        assert (table.public.counts, table.turn) == ([7, 0, 7], 2)

    def test_a_place_already_earned_in_a_race_is_final(self):
        table = deal(["red-1", "blue-1", "blue-1"], mode="race")
        table.play("red-1")
        table.leave(0)
        assert table.standings is None
        table.leave(1)
        assert table.standings == [1, 3, 2]

    def test_one_left_standing_wins_the_round_but_not_the_match(self):
        table = deal([cards(blue_1=14), "red-1", "red-1"], mode="knockout")
        table.draw()
        table.leave(1)
        assert (table.public.scores, table.standings) == ([0, 0, 23], None)

    def test_a_knocked_out_player_who_leaves_gives_no_points(self):
        table = deal([cards(blue_1=14), "red-1", "blue-2"], mode="knockout")
        table.draw()
        table.leave(0)
        table.play("red-1")
        assert (table.public.result.points, table.public.hands[0]) == ((0, 0, 2), [])

    def test_leaving_after_the_end_changes_nothing(self):
        table = deal(["red-1", "blue-1"], target=1)
        table.play("red-1")
        table.leave(0)
        assert table.standings == [1, 2]
