import pytest

from droom.engine import Refused
from droom.rooms.model import devices
from droom.rooms.runtime.timekeeper import HOST_AWAY_SECONDS


async def with_ticket(world):
    ann, bo = await world.party(start=True)
    await world.run(lambda room: devices.issue_ticket(room, bo.token, "ticket"))
    return ann, bo


async def with_claim(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    await world.run(lambda room: devices.claim(room, bo.id, "new token"))
    return ann, bo, await world.connect("new token")


def redeem(room):
    devices.redeem_ticket(room, "ticket", "new token")


async def test_a_ticket_moves_the_seat_and_the_old_device_is_told(world):
    _, old = await with_ticket(world)
    await world.run(redeem)
    assert old.closed == "moved"
    assert (await world.connect("new token")).view == old.view
    with pytest.raises(Refused, match="another device"):
        await world.connect(old.token)


async def test_a_ticket_works_once(world):
    await with_ticket(world)
    await world.run(redeem)
    with pytest.raises(Refused, match="has been used"):
        await world.run(redeem)


async def test_a_ticket_runs_out(world):
    _, bo = await with_ticket(world)
    await bo.drop()
    await world.wait(devices.TICKET_SECONDS + 1, step=60)
    with pytest.raises(Refused, match="run out"):
        await world.run(redeem)


async def test_after_a_battery_dies_the_host_approves_a_new_phone(world):
    ann, dead, new = await with_claim(world)
    assert not new.view["hand"]
    assert ann.listed("claims") == [None, None, dead.id]
    await ann.do("approve", member=new.id)
    assert new.closed == "to reconnect"
    assert (await world.connect("new token")).view == dead.view
    assert ann.listed("name") == ["Ann", "Bo"]


async def test_a_claim_that_is_denied_gets_nothing(world):
    ann, bo, new = await with_claim(world)
    await ann.do("approve", member=new.id, allow=False)
    assert new.closed == "removed"
    assert (await world.connect(bo.token)).view == bo.view


async def test_a_seat_whose_player_is_back_cannot_be_claimed(world):
    ann, bo, new = await with_claim(world)
    await world.connect(bo.token)
    assert await ann.attempt("approve", member=new.id) == "not_absent"
    with pytest.raises(Refused, match="still here"):
        await world.run(lambda room: devices.claim(room, ann.id, "another"))


async def test_a_lone_player_whose_phone_died_becomes_host_and_lets_themselves_back_in(world):
    (dead,) = await world.party(names=["Ann"])
    await dead.do("add_bot")
    await dead.do("start")
    await dead.drop()
    await world.run(lambda room: devices.claim(room, dead.id, "new token"))
    new = await world.connect("new token")
    await world.wait(HOST_AWAY_SECONDS + 1)
    await new.do("approve", member=new.id)
    assert new.closed == "to reconnect"
    back = await world.connect("new token")
    assert (back.view, back.member("Ann")["host"]) == (dead.view, True)
