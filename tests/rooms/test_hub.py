from droom.rooms.hub import SWEEP_SECONDS
from tests.rooms.scenes import DAY, win


async def test_an_idle_room_leaves_memory_and_comes_back_whole(world):
    ann, bo = await world.party(start=True)
    await ann.drop()
    await world.wait(1)
    await bo.drop()
    await world.wait(3 * SWEEP_SECONDS, step=10)
    assert world.hub.rooms == {}
    assert (await world.connect(ann.token)).view == ann.view


async def test_a_room_expires_after_a_week_unused(world):
    for person in await world.party():
        await person.drop()
    await world.wait(6.9 * DAY, step=10**6)
    assert await world.stored()
    await world.wait(0.2 * DAY, step=10**6)
    assert await world.stored() is None


async def test_a_room_that_people_are_in_outlasts_any_jump_of_the_calendar(world):
    ann, _ = await world.party()
    await world.wait(100 * DAY, step=10**7)
    await ann.do("start")


async def test_a_room_where_two_have_played_is_there_for_400_days(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    for person in (ann, bo):
        await person.drop()
    await world.wait(399 * DAY, step=10**7)
    assert await world.stored()
    await world.wait(2 * DAY, step=10**7)
    assert await world.stored() is None
