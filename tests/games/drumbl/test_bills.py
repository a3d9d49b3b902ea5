import pytest

from tests.games.drumbl.positions import deal

ALL = "green-draw2 draw4 draw6 draw10 deflect"


@pytest.mark.parametrize(
    ("card", "total", "answers"),
    [
        ("red-draw2", 2, ALL),
        ("draw4", 4, "draw4 draw6 draw10 deflect"),
        ("draw6", 6, "draw6 draw10 deflect"),
        ("draw10", 10, "draw10 deflect"),
    ],
)
def test_a_bill_is_answered_by_a_draw_at_least_as_heavy_or_the_deflect(card, total, answers):
    table = deal([f"{card} blue-1", f"{ALL} green-3 red-3 wild swap"])
    table.play(card, colour="green")
    assert (table.public.bill, table.playable()) == (total, answers.split())
    with table.refuses("bill_unanswered"):
        table.play("wild", colour="red")


def test_stacking_adds_up_and_the_last_card_sets_the_weight():
    table = deal(["red-draw2 draw4 red-draw2", "blue-draw2 blue-1", "draw4 blue-1"])
    table.play("red-draw2")
    table.play("blue-draw2")
    assert (table.public.bill, table.public.colour) == (4, "blue")
    table.play("draw4", colour="red")
    assert (table.public.bill, table.turn, table.playable()) == (8, 0, ["draw4"])


def test_the_deflect_passes_the_same_bill_on_and_leaves_the_colour():
    table = deal(["draw4 blue-1", "deflect blue-1", "green-draw2 draw4"])
    table.play("draw4", colour="green")
    table.play("deflect", colour="blue")
    view = table.mine()
    assert (view.turn, view.bill, view.colour, view.playable) == (2, 4, "green", ["draw4"])


def test_paying_takes_the_whole_bill_and_ends_the_turn():
    table = deal(["red-draw2 blue-1", "blue-draw2", "blue-1"], deck="red-1 red-2 red-3")
    table.play("red-draw2")
    table.draw()
    assert (table.hand(1), table.turn, table.public.bill) == ("red-1 red-2 blue-draw2", 2, 0)


def test_two_quick_taps_under_a_bill_of_four_take_four_cards_once():
    table = deal(["draw4 blue-1", "blue-1"])
    table.play("draw4", colour="blue")
    table.draw()
    with table.refuses("not_your_turn"):
        table.act(1, {"type": "draw"})
    assert table.public.counts == [1, 5]


def test_a_bill_gives_what_there_is_when_deck_and_pile_run_out():
    table = deal(["draw4 blue-1", "blue-1"], top="red-5", deck="green-1")
    table.play("draw4", colour="blue")
    table.draw()
    assert (table.hand(1), table.turn, table.public.bill) == ("red-5 green-1 blue-1", 0, 0)
