import pytest

from droom.engine import Refused
from droom.games.stones.clans.actions import PlaceBar, Play
from droom.games.stones.clans.board import Disk
from droom.games.stones.clans.events import Drew
from tests.games.stones.positions import bar, clans, play_any_card, sit, told


def spans(view):
    return [(region.first, region.size) for region in view.regions]


def gaps(table):
    moves = table.game.moves(table.view(table.match.awaited()[0]))
    return [move.before for move in moves if isinstance(move, PlaceBar)]


def refusal_of(table, action):
    with pytest.raises(Refused) as refusal:
        table.act(table.match.awaited()[0], action)
    return refusal.value.code


def test_three_neutral_bars_cut_the_ring_and_each_has_four_cards_and_two_bars():
    view = clans(seats=3).view(0)
    assert spans(view) == [(1, 10), (11, 10), (21, 10)]
    assert (len(view.hand), view.bars_left) == (4, [2, 2, 2])


def test_there_are_eight_rounds_and_the_order_reverses_every_round():
    table = clans(seats=3)
    assert [play_any_card(table) for _ in range(24)] == [0, 1, 2, 2, 1, 0] * 4
    assert not table.match.awaited()


def test_any_seat_may_open():
    assert {sit("clans", 3, seed).match.awaited()[0] for seed in range(20)} == {0, 1, 2}


def test_two_turns_in_a_row_have_different_prompts():
    table = clans()
    play_any_card(table)
    first = table.match.prompt(1)
    play_any_card(table)
    assert table.match.prompt(1) not in (None, first)


def test_the_deck_lasts_five_players_who_place_no_bar():
    table = clans(seats=5)
    table.play_to_end()
    assert (len(table.state.disks), table.state.deck) == (40, [])


def test_a_card_puts_a_disk_on_its_side_of_its_stone_and_is_replaced_in_secret():
    table = clans(hand=[4, -4, 9, 30])
    top = table.state.deck[-1]
    table.act(0, Play(-4))
    assert table.view(None).disks == [Disk(-4, 0)]
    assert sorted(table.view(0).hand) == sorted([4, 9, 30, top])
    assert [told(table, Drew, viewer) for viewer in (0, 1, None)] == [[Drew(top)], [], []]


@pytest.mark.parametrize("card", [-4, 5, 0, 31])
def test_only_a_card_in_hand_can_be_played(card):
    assert refusal_of(clans(hand=[4, 9, 12, 30]), Play(card)) == "stone_not_held"


def test_a_bar_splits_a_region_and_takes_the_turn():
    table = clans()
    hand = table.view(0).hand
    bar(table, 14)
    view = table.view(0)
    assert spans(view) == [(1, 10), (11, 3), (14, 7), (21, 10)]
    assert (view.hand, view.bars_left, view.turns[0]) == (hand, [1, 2], 1)


def test_every_region_keeps_at_least_three_stones():
    table = clans()
    assert gaps(table) == [4, 5, 6, 7, 8, 14, 15, 16, 17, 18, 24, 25, 26, 27, 28]
    bar(table, 5)
    bar(table, 26)
    assert gaps(table) == [8, 14, 15, 16, 17, 18]


@pytest.mark.parametrize("before", [1, 3, 9, 11, 29, 0, 31, -4])
def test_a_bar_anywhere_else_is_refused(before):
    assert refusal_of(clans(), PlaceBar(before)) == "gap_not_open"


def test_nobody_has_a_third_bar():
    table = clans()
    play_any_card(table)
    bar(table, 4)
    bar(table, 14)
    play_any_card(table)
    play_any_card(table)
    assert gaps(table) == []
    assert refusal_of(table, PlaceBar(24)) == "no_bars_left"


def test_the_seventh_round_is_the_last_for_bars():
    table = clans(turns_left=3)
    bar(table, 4)
    assert (table.view(None).round, gaps(table)) == (8, [])
    assert refusal_of(table, PlaceBar(14)) == "too_late_for_bars"


def test_a_player_out_of_time_plays_their_lowest_number_and_day_before_night():
    table = clans(hand=[-30, 20, -5, 9])
    table.state.deck.append(5)
    table.act(0, Play(20))
    play_any_card(table)
    play_any_card(table)
    table.time_out()
    assert table.view(None).disks[-1] == Disk(5, 0)


@pytest.mark.parametrize(
    ("disks", "scores"),
    [
        pytest.param([[1, -10], [5]], [10, 0], id="most disks takes the size"),
        pytest.param([[10], [11], [30]], [10, 10, 10], id="a bar stands before its stone"),
        pytest.param([[7], [-7]], [5, 5], id="level leaders split"),
        pytest.param([[1], [2], [3]], [3, 3, 3], id="a split is rounded down"),
        pytest.param([[1, 2], [3, 4], [5]], [5, 5, 0], id="only leaders share"),
        pytest.param([[], []], [0, 0], id="an empty region pays nothing"),
    ],
)
def test_what_the_regions_pay(disks, scores):
    assert clans(*disks).view(None).scores == scores


def test_each_choice_shows_what_it_would_lead_to():
    table = clans([9], [1, 2], hand=[10, 15, 16, 17])
    choices = {repr(choice.action): choice for choice in table.view(0).choices}
    assert choices["Play(card=10)"].scores == [5, 5]
    assert choices["Play(card=15)"].scores == [10, 10]
    assert choices["PlaceBar(before=4)"].scores == [7, 3]
    assert spans(choices["PlaceBar(before=4)"]) == [(1, 3), (4, 7)]
    assert table.view(1).choices == table.view(None).choices == []


def test_the_highest_total_wins():
    table = clans([9, 21], [1, 2, 11], bars=[4], turns_left=0)
    assert table.view(None).scores == [7 + 10, 3 + 10]
    assert table.play_to_end() == [1, 2]


def test_a_tie_goes_to_the_most_regions_won_alone():
    table = clans([1, 10], [30], bars=[6], turns_left=0)
    assert table.view(None).scores == [5 + 5, 10]
    assert table.view(None).tie_breaks == [(2, 11), (1, 30)]
    assert table.play_to_end() == [1, 2]


def test_then_to_the_highest_sum_of_numbers_by_day_or_night():
    assert clans([1, 2, 3], [-11], turns_left=0).play_to_end() == [2, 1]


def test_players_level_on_all_three_share_a_place():
    assert clans([5, 6], [-11], [], turns_left=0).play_to_end() == [1, 1, 3]


def test_the_history_shows_every_hand_and_the_deck():
    table = clans()
    face_up = table.game.reveal(table.state).face_up
    assert face_up.hands == [table.view(0).hand, table.view(1).hand]
    play_any_card(table)
    assert told(table, Drew, 0) == [Drew(face_up.deck[0])]
    assert table.view(None).face_up is None
