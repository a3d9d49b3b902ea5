import msgspec
import pytest

from droom.engine import Refused
from droom.games.stones.vigil.actions import Leave, Stay
from tests.games.stones.positions import choose, sit, stack, until_awaited, vigil

WHITE, BLUE, GREEN, WHITE_AGAIN = -1, -2, -3, -7


def next_vigil(table, *cards):
    table.time_out()
    return stack(table, *cards)


@pytest.mark.parametrize(
    ("card", "gift"), [(1, 1), (6, 1), (7, 2), (12, 2), (13, 3), (19, 4), (25, 5), (30, 5)]
)
def test_a_day_card_adds_a_sixth_of_its_number_rounded_up(card, gift):
    table = vigil(card)
    table.time_out()
    assert (table.view(0).carried, table.view(0).altar) == (gift, 0)


def test_nobody_chooses_until_the_first_omen_which_adds_3_to_the_altar():
    view = until_awaited(vigil(30, 8, WHITE)).view(0)
    assert (view.cards, view.omens) == ([30, 8, WHITE], ["white"])
    assert (view.carried, view.altar, view.choice) == (5 + 2, 3, "open")


def test_a_move_between_choices_is_refused():
    with pytest.raises(Refused, match="not your turn"):
        vigil(30).act(0, Leave())


def test_from_then_on_the_circle_chooses_after_every_card():
    table = vigil(WHITE, 30, seats=3)
    choose(table, 1)
    assert until_awaited(table).view(None).cards == [WHITE, 30]
    assert table.view(None).awaited == [0, 2]


def test_leavers_bank_what_they_carry_and_split_the_altar_and_the_remainder_stays():
    table = vigil(30, WHITE, 13, seats=3)
    choose(table, 0, 1)
    assert (table.view(None).scores, table.view(None).altar) == ([5 + 1, 5 + 1, 0], 1)
    choose(table, 2)
    assert table.view(None).scores == [6, 6, 5 + 3 + 1]


def test_more_leavers_than_the_altar_holds_get_none_of_it():
    table = vigil(30, WHITE, seats=5)
    choose(table, 0, 1, 2, 3)
    assert (table.view(None).scores, table.view(None).altar) == ([5, 5, 5, 5, 0], 3)


def test_a_second_omen_of_one_colour_ends_the_vigil_and_the_circle_loses_what_it_carries():
    table = vigil(30, WHITE, BLUE, WHITE_AGAIN)
    choose(table, 0)
    choose(table)
    table.time_out()
    view = table.view(None)
    assert (view.endings, view.scores, view.awaited) == (["omen"], [5 + 3, 0], [])


def test_a_day_card_of_an_omens_colour_is_harmless():
    table = vigil(WHITE, 7)
    choose(table)
    assert until_awaited(table).view(None).endings == []


def test_the_view_counts_the_cards_that_would_end_the_vigil():
    table = vigil(WHITE, BLUE, GREEN)
    choose(table)
    choose(table)
    view = until_awaited(table).view(None)
    assert (view.fatal_cards, view.deck_size) == (3 * 4, 57)


def test_a_vigil_ends_when_the_circle_is_empty_and_the_next_starts_afresh():
    table = vigil(30, WHITE)
    choose(table, 0, 1)
    assert (table.view(None).endings, table.view(None).altar) == (["empty"], 1)
    view = next_vigil(table).view(None)
    assert (view.vigil, view.deck_size, view.circle) == (2, 60, [0, 1])
    assert (view.carried, view.altar, view.omens, view.scores) == (0, 0, [], [6, 6])


def test_a_player_out_of_time_leaves():
    table = until_awaited(vigil(WHITE))
    table.act(0, Stay())
    table.time_out()
    assert (table.view(None).circle, table.view(None).scores) == ([0], [0, 3])


def test_a_choice_is_secret_until_all_have_chosen_but_shows_in_the_history():
    table = until_awaited(vigil(WHITE))
    table.act(0, Leave())
    assert [table.view(viewer).choice for viewer in (0, 1, None)] == ["leave", "open", None]
    assert (table.view(1).circle, table.view(1).face_up) == ([0, 1], None)
    assert table.game.reveal(table.state).face_up.leaving == [0]


def play_five(*vigils):
    """Each vigil is its day cards and who leaves at the first omen; the rest are caught."""
    table = sit("vigil", 3)
    for cards, leavers in [*vigils, *[([], [])] * (5 - len(vigils))]:
        assert table.match.standings() is None
        stack(table, *cards, WHITE, WHITE_AGAIN)
        choose(table, *leavers)
        table.time_out()
        table.time_out()
    return table.view(None).scores, table.match.standings()


def test_after_five_vigils_the_highest_bank_wins():
    assert play_five(([30], [0]), ([1], [1]), ([7], [1])) == ([5 + 3, 4 + 5, 0], [2, 1, 3])


def test_a_tie_goes_to_the_best_single_vigil():
    assert play_five(([30], [0]), ([1], [1]), ([1], [1])) == ([8, 4 + 4, 0], [1, 2, 3])


def test_players_level_on_both_share_a_place():
    assert play_five(([30], [0]), ([25], [1])) == ([8, 8, 0], [1, 1, 3])


def test_in_a_crowd_only_the_last_choices_are_sent_to_everyone():
    table = until_awaited(vigil(WHITE, seats=100))
    sent_to_all = 0
    for seat in range(100):
        before = table.view(None)
        table.act(seat, Stay())
        is_for_all = table.last_step.affected is None
        assert is_for_all == (table.view(None) != before)
        sent_to_all += is_for_all
    assert sent_to_all == 11


def test_a_choice_that_starts_the_clock_on_an_absent_crowd_is_sent_to_everyone():
    table = until_awaited(sit("vigil", 20, decision_seconds=0))
    for seat in range(1, 20):
        table.drop(seat)
    table.act(0, Stay())
    assert table.last_step.affects(None)


def test_a_view_of_100_seats_stays_small():
    table = sit("vigil", 100)
    table.play_to_end()
    assert len(msgspec.json.encode(table.view(0))) < 1500
