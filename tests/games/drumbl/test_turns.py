import pytest

from tests.games.drumbl.positions import deal

WILDS = ["wild", "draw4", "draw6", "draw10", "swap", "scramble", "deflect"]


def test_a_card_matches_by_colour_or_number_or_is_wild():
    table = deal(["red-1 blue-5 blue-6 green-skip wild", "blue-1"], top="red-5")
    assert table.playable() == ["red-1", "blue-5", "wild"]
    with table.refuses("no_match"):
        table.play("blue-6")


@pytest.mark.parametrize("kind", ["skip", "reverse", "draw2", "fetch", "dig", "dump"])
def test_power_cards_match_by_kind(kind):
    assert deal([f"blue-{kind} blue-1", "blue-1"], top=f"red-{kind}").playable() == [f"blue-{kind}"]


def test_a_play_sets_the_top_and_the_colour_and_passes_the_turn():
    table = deal(["blue-5 red-1", "blue-1", "blue-1"])
    table.play("blue-5")
    view = table.public
    assert (view.top, view.colour, view.turn, view.counts) == ("blue-5", "blue", 1, [1, 1, 1])


@pytest.mark.parametrize("wild", WILDS)
def test_every_colourless_card_plays_on_anything_and_names_the_colour(wild):
    table = deal([f"{wild} blue-1", "blue-2", "blue-3"])
    table.play(wild, colour="green", target=1)
    assert table.public.colour == "green"


def test_after_a_wild_only_the_named_colour_or_another_wild_matches():
    table = deal(["wild red-1", "red-5 green-2 swap"])
    table.play("wild", colour="green")
    assert table.playable() == ["green-2", "swap"]


@pytest.mark.parametrize(
    ("card", "choices", "code"),
    [
        ("wild", {}, "bad_colour"),
        ("wild", {"colour": "wild"}, "bad_colour"),
        ("red-fetch", {"colour": "pink"}, "bad_colour"),
        ("red-dig", {}, "bad_number"),
        ("red-dig", {"number": 10}, "bad_number"),
        ("red-dig", {"number": -1}, "bad_number"),
        ("red-dig", {"number": True}, "bad_action"),
        ("swap", {"colour": "red"}, "bad_swap"),
        ("swap", {"colour": "red", "target": 0}, "bad_swap"),
        ("swap", {"colour": "red", "target": -1}, "bad_swap"),
        ("swap", {"colour": "red", "target": 2}, "bad_swap"),
        ("swap", {"target": 1}, "bad_colour"),
        ("red-dump", {"throw": ["blue-1"]}, "bad_dump"),
        ("red-dump", {"throw": ["red-1", "red-1"]}, "bad_dump"),
        ("red-dump", {"throw": ["red-dump"]}, "bad_dump"),
        ("red-2", {}, "card_not_held"),
        ("joker", {}, "card_not_held"),
        ("x" * 1000, {}, "bad_action"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_impossible_choice_is_refused_and_changes_nothing(card, choices, code):
    table = deal(["wild red-fetch red-dig swap red-dump red-1 blue-1", "blue-1"])
    with table.refuses(code):
        table.play(card, **choices)


def test_a_choice_that_has_no_effect_is_ignored():
    table = deal(["red-1 red-2", "blue-1"])
    table.play("red-1", colour="pink", number=10, target=9, throw=["red-2"])
    assert (table.public.colour, table.hand(0)) == ("red", "red-2")


def test_nobody_moves_out_of_turn():
    table = deal(["red-1", "red-2"])
    assert table.match.prompt(1) is None
    with table.refuses("not_your_turn"):
        table.play("red-2", seat=1)


def test_drawing_a_card_that_does_not_fit_ends_the_turn():
    table = deal(["blue-1", "blue-2"], deck="green-3")
    table.draw()
    assert (table.hand(0), table.turn) == ("green-3 blue-1", 1)


def test_drawing_is_allowed_with_a_playable_card_and_then_only_the_drawn_one_plays():
    table = deal(["red-1", "blue-2"], deck="red-3 red-4")
    table.draw()
    assert (table.playable(), table.mine().drawn) == (["red-3"], "red-3")
    with table.refuses("only_drawn_card"):
        table.play("red-1")
    with table.refuses("already_drawn"):
        table.draw()
    table.play("red-3")
    assert (table.hand(0), table.turn) == ("red-1", 1)


def test_a_drawn_card_that_fits_may_be_kept():
    table = deal(["blue-1", "blue-2"], deck="red-3")
    with table.refuses("nothing_to_keep"):
        table.keep()
    table.draw()
    table.keep()
    assert (table.hand(0), table.turn) == ("red-3 blue-1", 1)


def test_the_prompt_changes_with_every_move_even_when_the_turn_stays():
    table = deal(["red-skip red-1", "blue-2"], deck="red-3")
    prompts = [table.match.prompt(0)]
    table.play("red-skip")
    prompts.append(table.match.prompt(0))
    table.draw()
    prompts.append(table.match.prompt(0))
    assert len(set(prompts) - {None}) == 3


def test_a_skip_costs_the_next_player_the_turn():
    table = deal(["red-skip red-1", "blue-1", "blue-1"])
    table.play("red-skip")
    assert table.turn == 2


def test_a_reverse_flips_the_direction():
    table = deal(["red-reverse red-1", "blue-1", "blue-1", "blue-1"])
    table.play("red-reverse")
    assert (table.public.direction, table.turn) == (-1, 3)


def test_a_reverse_with_two_still_playing_lets_its_player_go_again():
    table = deal(["red-reverse red-1", "blue-1", "blue-1"])
    table.leave(1)
    table.play("red-reverse")
    assert table.turn == 0


def test_a_swap_exchanges_hands_with_the_chosen_player():
    table = deal(["swap red-1 red-2", "blue-1", "green-1"])
    table.play("swap", colour="blue", target=2)
    assert [table.hand(seat) for seat in range(3)] == ["green-1", "blue-1", "red-1 red-2"]
    assert table.turn == 1


@pytest.mark.parametrize(
    ("direction", "hands"),
    [(1, ["green-1", "red-1", "", "blue-1"]), (-1, ["blue-1", "green-1", "", "red-1"])],
)
def test_a_scramble_moves_every_hand_one_seat_in_the_direction_of_play(direction, hands):
    table = deal(["scramble red-1", "blue-1", "yellow-1", "green-1"])
    table.state.direction = direction
    table.leave(2)
    table.play("scramble", colour="red")
    assert [table.hand(seat) for seat in range(4)] == hands


def test_a_dump_sheds_the_chosen_cards_without_their_effects_and_ends_on_top():
    table = deal(["red-dump red-skip red-draw2 red-1 blue-1", "blue-1", "blue-1"], mode="knockout")
    table.play("red-dump", throw=["red-skip", "red-draw2"])
    view = table.public
    assert (table.hand(0), view.top, view.turn, view.bill) == ("red-1 blue-1", "red-dump", 1, 0)


def test_a_dump_may_shed_nothing():
    table = deal(["red-dump red-1", "blue-1"], mode="knockout")
    table.play("red-dump")
    assert table.hand(0) == "red-1"


def test_an_empty_deck_is_rebuilt_from_the_pile_less_its_top_card():
    table = deal(["blue-1", "blue-2"], top="red-5", pile="green-1 green-1", deck="")
    table.draw()
    assert (table.hand(0), table.public.deck, table.state.pile) == ("green-1 blue-1", 1, ["red-5"])
