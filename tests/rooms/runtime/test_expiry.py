import pytest

from droom.rooms.hub import Hub
from droom.store import Write
from tests.rooms.scenes import DAY
from tests.rooms.world import FaultyStore


async def prepare_and_leave(world):
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_person", name="Gran")
    await ann.drop()
    await world.wait(100, step=10)


@pytest.mark.parametrize("state", [None, b"unreadable"])
async def test_a_room_that_is_not_marked_as_lasting_is_looked_at_first(world, state):
    await prepare_and_leave(world)
    stored = await world.stored()
    unmarked = Write(world.code, stored.version + 1, stored.counters, state)
    assert await world.hub.store.commit([unmarked]) == [True]
    before = await world.stored()
    await world.wait(399 * DAY, step=100 * DAY)
    assert await world.stored() == before
    await world.wait(2 * DAY, step=DAY)
    assert await world.stored() is None


async def test_the_days_that_are_given_govern_a_lasting_room_too(world):
    await prepare_and_leave(world)
    await world.stop()
    world.hub = Hub(FaultyStore(world.path), pace=1, keep_days=2)
    async with world.hub.running():
        await world.wait(1.9 * DAY, step=DAY)
        assert await world.stored()
        await world.wait(0.2 * DAY, step=DAY / 10)
        assert await world.stored() is None
