import pytest

from droom.engine import find_game
from tests.rooms.scenes import (
    NAMES,
    draw,
    finish,
    guess,
    guess_of,
    has,
    ids,
    line_of,
    refusal_of,
    waiting,
    win,
)
from tests.rooms.world import whole_shown


async def a_class(world, game="drumbl", pupils=("Rude", "Bo")):
    people = await world.party(game, names=["Ms Lee", *pupils], family_safe=True)
    return *people, await world.connect(screen=True)


async def a_class_that_has_drawn(world):
    teacher, *pupils, screen = await a_class(world, "droll", NAMES[:3])
    await teacher.do("start")
    await draw(pupils)
    return teacher, pupils, screen


async def test_a_typed_name_reaches_only_its_author_and_the_host(world):
    teacher, rude, bo, screen = await a_class(world)
    await teacher.do("start")
    await finish([teacher, rude, bo])
    await rude.drop()
    claimant = await world.claim(rude.id)
    outside = [await world.summary(), await world.results(), await world.final_position()]
    assert not has("Rude", bo.received, screen.received, claimant.received, outside)
    alias = screen.room["members"][1]["name"]
    assert teacher.member("Rude")["alias"] == rude.member("Rude")["alias"] == alias == "Green Kite"


async def test_a_name_changed_under_the_hosts_finger_is_not_allowed(world):
    teacher, _, bo, screen = await a_class(world)
    seen = ids(waiting(teacher, "name"))
    await bo.do("rename", name="Worse")
    await teacher.do("allow", items=seen)
    assert screen.listed("name") == ["Ms Lee", "Rude", "Golden Planet"]


async def test_names_that_were_there_before_the_switch_wait_too(world):
    ann, bo, _ = await world.party(names=NAMES[:3])
    await ann.do("set_family_safe", on=True, language="fr")
    assert bo.listed("name") == ["Ann", "Bo", "Nuage doré"]
    await ann.do("set_family_safe", on=False)
    assert bo.listed("name") == ["Ann", "Bo", "Nuage doré"]
    await ann.do("allow", items=ids(waiting(ann, "name")))
    assert bo.listed("name") == ["Ann", "Bo", "Cy"]


async def test_so_does_the_name_of_someone_who_has_left_the_results(world):
    ann, rude = await world.party(names=["Ann", "Rude"])
    await win(world, ann, rude)
    await rude.do("leave")
    await ann.do("end")
    await ann.do("set_family_safe", on=True)
    assert not has("Rude", (await world.connect()).received, await world.results())
    await ann.do("allow", items=ids(waiting(ann, "name")))
    assert has("Rude", await world.results())


async def test_the_host_does_not_play_a_game_whose_drawings_they_check(world):
    teacher, *_ = await a_class(world, "droll")
    assert (teacher.update["seat"], teacher.room["next_out"]) == (None, [])
    assert await teacher.attempt("sit_out", out=False) == "host_reviews"
    await teacher.do("add_bot")
    await teacher.do("start")
    assert (teacher.update["seat"], teacher.room["host_reviews"]) == (None, True)
    assert await teacher.attempt("set_family_safe", on=False) == "game_in_progress"
    await teacher.do("end")
    await teacher.do("configure", game="drumbl")
    assert teacher.update["seat"] is not None


async def test_the_host_passes_the_names_given_and_a_new_name_waits_again(world):
    teacher, rude, bo, screen = await a_class(world)
    first, second = ids(waiting(teacher, "name"))
    assert await rude.attempt("allow", items=[first]) == "not_host"
    await teacher.do("allow", items=[])
    await teacher.do("allow", items=[second])
    assert screen.listed("name") == ["Ms Lee", "Green Kite", "Bo"]
    await bo.do("rename", name="Worse")
    assert screen.listed("name") == ["Ms Lee", "Green Kite", "Golden Planet"]


async def test_a_name_that_was_passed_with_a_number_keeps_it(world):
    teacher, first, _, screen = await a_class(world, pupils=["W" * 22 + "xx"] * 2)
    await teacher.do("allow", items=ids(waiting(teacher, "name"))[1:])
    await first.do("leave")
    assert not has("xx", screen.received)


@pytest.mark.parametrize("was_passed", [False, True])
async def test_a_blanked_name_gives_way_to_the_given_one_for_good(world, was_passed):
    teacher, rude, _, screen = await a_class(world)
    item = ids(waiting(teacher, "name"))[:1]
    await teacher.do("allow", items=item if was_passed else [])
    await teacher.do("blank", items=item)
    assert rude.listed("name")[1] == screen.listed("name")[1] == "Green Kite"
    assert "Rude" not in await world.all_rows()


async def test_a_game_that_does_not_say_what_it_shows_is_not_played(world, monkeypatch):
    monkeypatch.setattr(type(find_game("vigil")), "user_content", "unknown")
    assert await refusal_of(world.party("vigil", family_safe=True)) == "not_family_safe"
    ann, _ = await world.party("vigil")
    await ann.do("set_family_safe", on=True)
    assert await ann.attempt("start") == "not_family_safe"
    await ann.do("configure", game="drumbl")
    for choice in ({"game": "vigil"}, {"game": "droo", "options": {"games": ["vigil", "clans"]}}):
        assert await ann.attempt("configure", **choice) == "not_family_safe"


async def test_only_the_drawings_and_guesses_that_the_host_passed_are_shown(world):
    teacher, (ann, bo, rude), screen = await a_class_that_has_drawn(world)
    drawings = waiting(teacher, "drawing")
    assert has(line_of(rude), [teacher.sheets[item["sheet"]] for item in drawings])
    assert not has(line_of(ann), bo.received, screen.received)
    await teacher.do("blank", items=ids(i for i in drawings if i["member"] == rude.id))
    await teacher.do("allow", items=ids(i for i in drawings if i["member"] != rude.id))
    await guess([ann, bo, rude])
    while teacher.view["phase"] == "scoring":
        texts = waiting(teacher, "text")
        await teacher.do("allow", items=ids(i for i in texts if i["member"] != rude.id))
        await teacher.do("host_act", action={"type": "move_on", **teacher.view["desk"]})
    await teacher.do("finish")
    seen = [bo.received, screen.received, await world.final_position()]
    assert all(has(line_of(ann), each) and has(guess_of(ann), each) for each in seen)
    assert not any(has(each, seen) for each in (line_of(rude), guess_of(rude)))


async def test_an_edit_voids_the_pass_on_a_drawing(world):
    teacher, ann, bo, cy, screen = await a_class(world, "droll", NAMES[:3])
    await teacher.do("start")
    for pupil in (bo, cy):
        await pupil.act({"type": "choose", "theme": 0})
    await draw([ann])
    seen = ids(waiting(teacher, "drawing"))
    await teacher.do("allow", items=seen)
    for face in range(6):
        await ann.act({"type": "stroke", "face": face, "points": [555, 666]})
    for pupil in (ann, bo, cy):
        await pupil.act({"type": "ready"})
    await teacher.do("allow", items=seen)
    assert len(waiting(teacher, "drawing")) == 6
    await teacher.do("finish")
    assert not has([555, 666], bo.received, screen.received, await world.final_position())


async def test_turning_it_on_covers_earlier_galleries_and_turning_it_off_opens_none(world):
    ann, bo, cy = people = await world.party("droll", names=NAMES[:3], start=True)
    await draw(people)
    await ann.do("finish")
    assert has(line_of(cy), bo.sheets_on_show)
    for on in (True, False):
        await ann.do("set_family_safe", on=on)
        assert not has(line_of(cy), bo.sheets_on_show)
    await ann.do("end")
    assert not has(line_of(cy), await world.final_position())
    shown = await world.run(lambda room: whole_shown(room, ann.token, 1, 0))
    await ann.do("allow", items=[each["id"] for each in shown["items"] if each["member"] == cy.id])
    gallery = await world.final_position()
    assert (has(line_of(cy), gallery), has(line_of(bo), gallery)) == (True, False)
    await ann.do("start")
    await draw(people)
    assert has(line_of(cy), bo.sheets_on_show)


async def test_in_any_room_the_host_blanks_what_is_on_show(world):
    ann, bo, cy = people = await world.party("droll", names=NAMES[:3], start=True)
    await draw(people)
    await ann.do("finish")
    assert await refusal_of(world.run(lambda r: whole_shown(r, bo.token, None, 0))) == "not_host"
    shown = await world.run(lambda room: whole_shown(room, ann.token, None, 0))
    await ann.do("blank", items=[each["id"] for each in shown["items"] if each["member"] == cy.id])
    assert not has(line_of(cy), bo.sheets_on_show, await world.final_position())
    assert has(line_of(ann), bo.sheets_on_show)
