from random import Random

import msgspec

from droom.games.drumbl.events import Drew
from tests.games.drumbl.positions import GAME, cards, deal


def on_the_wire(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_the_view_has_the_published_fields():
    table = deal(["red-7 blue-7 wild", cards(green_1=7)])
    table.play("red-7")
    published = {
        "seat": 0,
        "turn": 1,
        "direction": 1,
        "round": 1,
        "top": "red-7",
        "colour": "red",
        "hand": ["blue-7", "wild"],
        "counts": [2, 7],
        "scores": [0, 0],
        "bill": 0,
        "demand": None,
        "playable": [],
        "can_draw": False,
        "can_keep": False,
    }
    assert published.items() <= on_the_wire(table.view(0)).items()


def test_a_demand_names_only_a_colour_or_only_a_number():
    table = deal(["red-fetch red-1", "blue-dig red-1"])
    table.play("red-fetch", colour="blue")
    assert on_the_wire(table.public)["demand"] == {"colour": "blue"}
    table.play("blue-dig", number=0)
    assert on_the_wire(table.public)["demand"] == {"number": 0}


def test_the_view_says_which_choices_each_card_needs():
    table = deal(["red-1 red-fetch red-dig red-dump swap", "blue-1", "blue-1"])
    assert on_the_wire(table.mine().choices) == {
        "red-fetch": {"colour": True},
        "red-dig": {"number": True},
        "red-dump": {"throw": ["red-1", "red-fetch", "red-dig"]},
        "swap": {"colour": True, "targets": [1, 2]},
    }


def test_no_view_or_event_holds_another_hand_or_the_deck():
    table = deal(["green-1", "blue-2"], deck="red-3 yellow-4")
    table.draw()
    assert table.events(0) == [Drew(0, 1, "turn", ["red-3"])]
    for viewer in (1, None):
        shown = msgspec.json.encode([table.view(viewer), table.events(viewer)]).decode()
        assert not any(card in shown for card in ("green-1", "red-3", "yellow-4"))
    assert table.public.hand == []


def test_the_history_shows_every_hand():
    table = deal(["green-1", "blue-2"])
    assert (table.public.hands, GAME.reveal(table.state).hands) == (None, [["green-1"], ["blue-2"]])


def test_a_redeal_changes_the_hidden_cards_and_keeps_a_drawn_card_playable():
    table = deal(["green-1", "blue-2"], deck="red-3 red-4 red-6 yellow-4 blue-7")
    table.draw()
    drawn = set()
    for seed in range(20):
        GAME.redeal(table.state, 1, Random(seed))
        assert (table.hand(1), len(table.playable())) == ("blue-2", 1)
        drawn.add(table.mine().drawn)
    assert drawn == {"red-3", "red-4", "red-6"}


def test_a_time_out_does_not_show_whether_the_drawn_card_was_playable():
    def seen_after_drawing(card):
        table = deal(["green-1", "blue-2"], deck=card)
        table.time_out()
        return table.view(1), table.events(1), table.match.prompt(1), table.ms_left()

    assert seen_after_drawing("red-3") == seen_after_drawing("blue-3")


def test_everyone_sees_whom_a_swap_chose_until_the_next_card():
    table = deal(["swap red-1 red-2", "red-3 red-4", "red-6 red-7"])
    table.play("swap", colour="red", target=2)
    assert on_the_wire(table.public.chosen) == {"seat": 0, "target": 2, "thrown": []}
    table.play("red-3")
    assert table.public.chosen is None
