import json

import msgspec

from droom.rooms.model import descriptions, devices


async def a_class(world, game="drumbl"):
    (teacher,) = await world.party(game, names=["Ms Lee"])
    await teacher.do("set_family_safe", on=True)
    return teacher, await world.join("Rude"), await world.join("Bo"), await world.connect()


async def test_a_typed_name_reaches_only_its_author_and_the_host(world):
    teacher, rude, bo, screen = await a_class(world)
    await teacher.do("start")
    await teacher.do("finish")
    await rude.drop()
    await world.run(lambda room: devices.join_to_claim(room, rude.id, "other"))
    summary = msgspec.to_builtins(await world.run(descriptions.summary))
    assert "Rude" not in json.dumps([bo.received, screen.received, summary, await world.results()])
    alias = screen.room["members"][1]["name"]
    assert teacher.member("Rude")["alias"] == rude.member("Rude")["alias"] == alias == "Green Kite"


async def test_the_host_allows_one_name_or_all_and_a_new_name_waits_again(world):
    teacher, rude, bo, screen = await a_class(world)
    await teacher.do("allow_name", member=bo.id)
    assert screen.listed("name") == ["Ms Lee", "Green Kite", "Bo"]
    await teacher.do("allow_name")
    await bo.do("rename", name="Worse")
    assert screen.listed("name") == ["Ms Lee", "Rude", "Golden Planet"]
    assert await rude.attempt("allow_name") == "not_host"


async def test_a_name_changed_under_the_hosts_finger_is_not_allowed(world):
    teacher, _, bo, screen = await a_class(world)
    await bo.do("rename", name="Worse")
    await teacher.do("allow_name", names=["Rude", "Bo"])
    assert screen.listed("name") == ["Ms Lee", "Rude", "Golden Planet"]


async def test_names_that_were_there_before_the_switch_wait_too(world):
    ann, bo, _ = await world.party(names=["Ann", "Bo", "Cy"])
    await ann.do("set_family_safe", on=True, language="fr")
    assert bo.listed("name") == ["Ann", "Bo", "Nuage doré"]
    await ann.do("set_family_safe", on=False)
    assert bo.listed("name") == ["Ann", "Bo", "Cy"]


async def test_so_does_the_name_of_someone_who_has_left_the_results(world):
    ann, rude = await world.party(names=["Ann", "Rude"], start=True)
    await ann.do("finish")
    await rude.attempt("leave")
    await ann.do("end")
    await ann.do("set_family_safe", on=True)
    assert "Rude" not in json.dumps([(await world.connect()).received, await world.results()])
    await ann.do("set_family_safe", on=False)
    assert "Rude" in json.dumps(await world.results())


async def test_the_host_does_not_play_a_game_whose_drawings_they_check(world):
    teacher, *_ = await a_class(world, "droll")
    assert (teacher.update["seat"], teacher.room["next_out"]) == (None, [])
    assert await teacher.attempt("sit_out", out=False) == "host_reviews"
    await teacher.do("add_bot")
    await teacher.do("start", rotate=True)
    assert await teacher.attempt("set_family_safe", on=False) == "game_in_progress"
    await teacher.do("end")
    await teacher.do("configure", game="drumbl")
    assert teacher.update["seat"] is not None
