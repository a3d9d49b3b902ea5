import asyncio

import pytest

from droom.rooms.model import membership
from droom.rooms.model.tokens import new_token
from tests.rooms.world import settle

NAMES = [f"Guest {number}" for number in range(20)]


@pytest.fixture
async def crowd(world):
    """The host's phone takes patches, and the hush of the arrivals is over."""
    host, *guests = await world.party("vigil", names=NAMES)
    host = await world.connect(host.token, patches=True)
    await world.wait(1)
    return host, guests


async def test_a_crowd_hears_of_comings_and_goings_in_bursts(world, crowd):
    host, guests = crowd
    heard = len(host.received)
    for guest in guests[:5]:
        await guest.drop()
    assert (len(host.received) - heard, host.listed("connected").count(False)) == (1, 1)
    await world.wait(0.2, step=0.1)
    assert (len(host.received) - heard, host.listed("connected").count(False)) == (2, 5)
    assert host.room == guests[-1].room


async def test_a_client_that_asks_for_nothing_new_gets_every_room_whole_and_at_once(crowd):
    _, guests = crowd
    for dropped, guest in enumerate(guests[:5], start=1):
        await guest.drop()
        members = guests[-1].update["room"]["members"]
        assert sum(not member["connected"] for member in members) == dropped


async def test_the_game_and_ones_own_answers_never_wait_for_a_burst(crowd):
    host, guests = crowd
    await guests[0].drop()
    await guests[1].drop()
    await host.do("start")
    assert (host.update["phase"], host.listed("connected").count(False)) == ("playing", 2)


async def test_a_room_with_much_to_do_lets_another_go_first(world):
    await world.party()
    busy = await world.hub.find(world.code)
    await world.party()
    other = await world.hub.find(world.code)
    order = []

    def slow_join(room):
        world.seconds += 0.004
        order.append("busy")
        membership.join(room, "Guest", new_token())

    joins = asyncio.gather(*(busy.run(slow_join) for _ in range(6)))
    await settle()
    await other.run(lambda _: order.append("other"))
    await world.wait(1, step=0.1)
    await joins
    assert order == ["busy"] * 2 + ["other"] + ["busy"] * 4
