import pytest

from droom.engine import Refused
from droom.rooms.model import devices


async def with_ticket(world):
    ann, bo = await world.party(start=True)
    await world.run(lambda room: devices.issue_ticket(room, bo.token, "ticket"))
    return ann, bo


async def with_claim(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    await world.run(lambda room: devices.join_to_claim(room, bo.id, "new token"))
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


async def test_a_claim_lapses_when_its_player_is_back(world):
    ann, bo, new = await with_claim(world)
    await world.connect(bo.token)
    assert ann.listed("claims") == [None, None, None]
    assert await ann.attempt("approve", member=new.id) == "no_claim"


async def test_a_claim_lapses_when_its_player_is_removed(world):
    ann, bo, new = await with_claim(world)
    await ann.do("remove", member=bo.id)
    assert (new.listed("claims"), new.member("")["removed"]) == ([None, None, None], True)
    await ann.do("end")
    assert new.listed("name") == ["Ann", "Golden Planet"]


async def test_a_watcher_claims_at_once_and_the_old_device_may_answer(world):
    ann, old = await world.party(start=True)
    new = await world.join("Bo")
    await new.do("claim", member=old.id)
    assert old.member("Bo 2")["claims"] == old.id
    await old.do("approve", member=new.id, allow=False)
    assert (new.closed, old.member("Bo 2")["claims"]) == (False, None)
    await new.do("claim", member=old.id)
    await old.do("approve", member=new.id)
    assert (old.closed, (await world.connect(new.token)).view) == ("moved", old.view)
    assert ann.member("Bo")["handovers"] == 1


async def test_a_third_player_cannot_give_a_seat_away(world):
    _, bo, cy = await world.party(names=["Ann", "Bo", "Cy"], start=True)
    stranger = await world.join("Di")
    await stranger.do("claim", member=bo.id)
    assert await cy.attempt("approve", member=stranger.id) == "not_host"


async def test_a_person_added_by_name_can_take_their_seat_with_a_phone(world):
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_person", name="Gran")
    await world.run(lambda room: devices.join_to_claim(room, 2, "new token"))
    await ann.do("approve", member=3)
    gran = await world.connect("new token")
    assert (gran.update["seat"], gran.member("Gran").get("no_device")) == (1, None)


async def test_a_claim_from_the_lobby_gives_no_player_a_second_hand(world):
    ann, bo, cy = await world.party(names=["Ann", "Bo", "Cy"])
    await cy.do("claim", member=bo.id)
    await ann.do("start")
    assert await ann.attempt("approve", member=cy.id) == "game_in_progress"
    await ann.do("finish")
    await ann.do("approve", member=cy.id)
