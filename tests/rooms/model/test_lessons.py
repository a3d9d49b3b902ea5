from tests.rooms.scenes import NAMES, finish


def awaited(phone):
    names = {member["id"]: member["name"] for member in phone.room["members"]}
    return [names[member] for member in phone.room["lesson"]["awaited"]]


async def test_play_begins_when_all_are_ready(world):
    ann, bo = await world.party("vigil")
    await ann.do("start", lesson=True)
    await world.wait(120, step=10)
    await bo.do("ready")
    assert (ann.update["phase"], awaited(ann)) == ("lobby", ["Ann"])
    await ann.do("ready")
    assert (bo.update["phase"], bo.room["lesson"]) == ("playing", None)
    await bo.do("ready")


async def test_the_host_can_say_go_or_call_it_off(world):
    ann, bo = await world.party()
    await ann.do("start", lesson=True)
    await ann.do("configure", game="vigil")
    assert bo.room["lesson"] is None
    await ann.do("start", lesson=True)
    await ann.do("start")
    assert bo.update["phase"] == "playing"


async def test_a_game_is_taught_only_while_most_are_new_to_it(world):
    ann, bo = await world.party(start=True)
    await finish([ann, bo])
    for name, phase in (("Cy", "playing"), ("Di", "playing")):
        await world.join(name)
        await ann.do("start", lesson=True)
        assert ann.update["phase"] == phase
        await ann.do("end")
    await ann.do("configure", game="vigil")
    await ann.do("start", lesson=True)
    assert awaited(ann) == NAMES[:4]


async def test_alone_there_is_no_lesson(world):
    (ann,) = await world.party(names=["Ann"], bots=["easy"])
    await ann.do("start", lesson=True)
    assert ann.update["phase"] == "playing"


async def test_one_answers_for_a_pair_and_nobody_waits_long_for_someone_who_dropped(world):
    ann, bo, cy = await world.party(names=NAMES[:3])
    await ann.do("add_person", name="Gran", partner=bo.id)
    await ann.do("start", lesson=True)
    await ann.do("ready")
    await bo.do("ready")
    assert awaited(ann) == ["Cy"]
    await cy.drop()
    await world.wait(2)
    cy = await world.connect(cy.token)
    await world.wait(10)
    assert awaited(ann) == ["Cy"]
    await cy.drop()
    await world.wait(6)
    assert ann.update["phase"] == "playing"


async def test_a_game_that_cannot_start_is_not_taught(world):
    ann, _ = await world.party("droll")
    assert await ann.attempt("start", lesson=True) == "too_few_players"
    cy = await world.join("Cy")
    await ann.do("start", lesson=True)
    await cy.do("leave")
    assert (ann.update["phase"], ann.room["lesson"]) == ("lobby", None)
