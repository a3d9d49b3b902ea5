import pytest

from tests.rooms.world import by_turn

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


async def finished_race(world):
    ann, bo = await world.party(options={"mode": "race"}, start=True)
    await bo.do("leave")
    assert ann.update["standings"] == [1, 2]
    return ann


async def test_a_sixth_person_watches_and_takes_the_next_free_seat(world):
    *seated, flo = await world.party(names=SIX)
    assert flo.listed("seat") == [0, 1, 2, 3, 4, None]
    await seated[1].do("leave")
    assert flo.update["seat"] == 4


async def test_a_watcher_sees_no_hand_and_cannot_move(world):
    *_, flo = await world.party(names=SIX, start=True)
    assert not flo.view["hand"]
    assert await flo.attempt("act", prompt=1, action={"type": "draw"}) == "not_seated"


async def test_someone_who_comes_mid_game_watches_and_plays_the_rematch(world):
    ann, bo = await world.party(start=True)
    cy = await world.join("Cy")
    assert cy.update["seat"] is None
    await bo.do("leave")
    await ann.do("start")
    assert (cy.update["seat"], len(cy.view["hand"])) == (1, 7)


async def test_the_host_adds_and_removes_bots_up_to_a_full_table(world):
    ann, _ = await world.party()
    for level in ("easy", "normal", "hard"):
        await ann.do("add_bot", level=level)
    assert await ann.attempt("add_bot") == "table_full"
    await ann.do("remove", member=ann.room["members"][3]["id"])
    assert ann.listed("bot") == [None, None, "easy", "hard"]


async def test_a_game_needs_enough_players(world):
    (ann,) = await world.party(names=["Ann"])
    assert await ann.attempt("start") == "too_few_players"
    assert (ann.update["phase"], ann.update["ack"]) == ("lobby", 0)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        *((name, {}) for name in ("start", "end", "pause", "lock", "add_bot", "configure")),
        *((name, {"member": 1}) for name in ("remove", "make_host", "stand_in", "approve")),
        ("set_clocks", {"clocks": "off"}),
    ],
)
async def test_only_the_host_gives_host_commands(world, command, fields):
    _, bo = await world.party()
    before = await world.stored()
    assert await bo.attempt(command, **fields) == "not_host"
    assert await world.stored() == before


async def test_options_not_named_keep_their_value_and_everyone_sees_them(world):
    ann, bo = await world.party(options={"mode": "race"})
    await ann.do("configure", options={"turn_seconds": 60})
    assert (bo.room["options"]["mode"], bo.room["options"]["turn_seconds"]) == ("race", 60)


@pytest.mark.parametrize("options", [{"mode": "golf"}, {"turn_seconds": -1}, {"colour": "red"}])
async def test_bad_options_change_nothing(world, options):
    ann = await finished_race(world)
    before = await world.stored()
    assert await ann.attempt("configure", options=options) == "bad_options"
    assert await world.stored() == before


async def test_the_setup_cannot_change_during_a_game(world):
    ann, _ = await world.party(start=True)
    for command in ("configure", "add_bot", "start"):
        assert await ann.attempt(command) == "game_in_progress"


async def test_another_game_follows_in_the_same_room(world):
    ann = await finished_race(world)
    await ann.do("configure", game="vigil")
    assert (ann.update["phase"], ann.room["game"], ann.listed("name")) == (
        "lobby",
        "vigil",
        ["Ann"],
    )


async def test_at_a_smaller_table_bots_make_way_and_then_the_latest_people(world):
    ann, *_ = await world.party("vigil", names=SIX[:3])
    await ann.do("add_bot")
    for name in SIX[3:]:
        await world.join(name)
    await ann.do("configure", game="drumbl")
    assert (ann.listed("name"), ann.listed("seat")) == (SIX, [0, 1, 2, 3, 4, None])


async def test_a_tap_from_the_last_game_is_stale_in_the_next(world):
    people = await world.party(start=True)
    old_prompt = by_turn(people)[0].update["prompt"]
    await people[0].do("end")
    await people[0].do("start")
    late = by_turn(people)[0].attempt("act", prompt=old_prompt, action={"type": "draw"})
    assert await late == "stale_prompt"


async def test_the_rooms_luck_moves_on_also_across_a_restart(world):
    ann, _ = await world.party(start=True)
    first = ann.view["hand"]
    await world.stop()
    await world.start()
    ann = await world.connect(ann.token)
    await ann.do("end")
    await ann.do("start")
    assert ann.view["hand"] != first
