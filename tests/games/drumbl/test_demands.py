from tests.games.drumbl.positions import deal


def fetch_blue(hand, **details):
    table = deal(["red-fetch red-1", hand, "green-1"], **details)
    table.play("red-fetch", colour="blue")
    return table


def test_a_fetch_takes_the_named_colour_or_any_wild_whatever_is_on_top():
    table = fetch_blue("red-2 green-fetch blue-3 wild draw4")
    assert table.playable() == ["blue-3", "wild", "draw4"]
    with table.refuses("demand_unmet"):
        table.play("red-2")


def test_a_dig_takes_the_named_number_even_zero():
    table = deal(["red-dig red-1", "red-2 green-0 blue-dig swap"])
    table.play("red-dig", number=0)
    assert (table.public.demand.number, table.playable()) == (0, ["green-0", "swap"])


def test_until_the_answer_the_colour_in_force_is_the_fetchs_own():
    table = fetch_blue("blue-3 blue-4")
    assert table.public.colour == "red"
    table.play("blue-3")
    assert (table.public.colour, table.public.demand, table.turn) == ("blue", None, 2)


def test_the_answer_has_its_usual_effect():
    table = fetch_blue("blue-draw2 blue-4")
    table.play("blue-draw2")
    assert (table.public.bill, table.public.demand, table.turn) == (2, None, 2)


def test_the_deflect_passes_a_demand_on_and_leaves_the_colour():
    table = fetch_blue("deflect blue-4")
    table.play("deflect")
    assert (table.public.demand.colour, table.public.colour, table.turn) == ("blue", "red", 2)


def test_a_named_card_in_hand_forbids_drawing():
    table = fetch_blue("blue-3")
    with table.refuses("demand_in_hand"):
        table.draw()


def test_a_wild_need_not_be_spent_and_a_named_card_that_turns_up_forces_an_answer():
    table = fetch_blue("wild", deck="red-2 blue-2 red-3")
    table.draw()
    assert (table.turn, table.mine().can_draw, table.mine().can_keep) == (1, True, False)
    table.draw()
    assert (table.playable(), table.mine().can_draw) == (["blue-2", "wild"], False)


def test_with_nothing_left_to_draw_the_demand_lapses_and_the_turn_ends():
    table = fetch_blue("green-2", deck="")
    table.draw()
    assert (table.hand(1), table.turn) == ("red-5 green-2", 1)
    table.draw()
    assert (table.public.demand, table.public.colour, table.turn) == (None, "red", 2)
