import pytest

from droom.rooms.model import lobby
from tests.rooms.world import plain


async def finished_race(world):
    ann, bo = await world.party(options={"mode": "race"}, start=True)
    await bo.do("leave")
    assert ann.update["standings"] == [1, 2]
    return ann


async def test_the_host_adds_and_removes_bots_up_to_a_full_table(world):
    ann, _ = await world.party(
        "clans",
    )
    for level in ("easy", "normal", "hard"):
        await ann.do("add_bot", level=level)
    assert await ann.attempt("add_bot") == "table_full"
    await ann.do("remove", member=ann.room["members"][3]["id"])
    assert ann.listed("bot") == [None, None, "easy", "hard"]


async def test_a_game_needs_enough_players(world):
    (ann,) = await world.party(names=["Ann"])
    assert await ann.attempt("start") == "too_few_players"
    assert (ann.update["phase"], ann.update["ack"]) == ("lobby", 0)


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


async def test_each_games_choices_and_list_stay_while_another_is_played(world):
    (ann,) = await world.party("droll", {"turns": 3}, ["Ann"], bots=["easy"])
    await world.run(lambda room: lobby.set_upload(room, "droll", ["otter", "camel"]))
    await ann.do("configure", game="drumbl")
    await ann.do("start")
    await ann.do("finish")
    await ann.do("configure", game="droll")
    assert (ann.room["options"]["turns"], ann.room["uploads"]) == (3, {"droll": 2})
    assert plain(await world.run(lambda r: lobby.read_upload(r, "droll"))) == ["otter", "camel"]
