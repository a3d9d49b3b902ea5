import pytest

from droom.engine import Refused
from droom.rooms.model import devices
from tests.rooms.scenes import (
    DAY,
    NAMES,
    hosts,
    refusal_of,
    scores,
    unseated,
    win,
    with_acting_host,
)


async def with_ticket(world):
    ann, bo = await world.party(start=True)
    await world.run(lambda room: devices.issue_ticket(room, bo.token, "ticket"))
    return ann, bo


async def with_claim(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    return ann, bo, await world.claim(bo.id)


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
    assert (ann.listed("claims"), ann.listed("name")) == (
        [None, None, dead.id],
        ["Ann", "Bo", "Bo"],
    )
    await ann.do("approve", member=new.id)
    assert new.closed == "to reconnect"
    for token in (new.token, dead.token):
        assert (await world.connect(token)).view == dead.view
    assert ann.listed("name") == ["Ann", "Bo"]


async def test_a_claim_that_is_denied_gets_nothing(world):
    ann, bo, new = await with_claim(world)
    assert await new.attempt("react", reaction="cheer") == "not_member"
    assert await refusal_of(world.results(token=new.token)) == "bad_token"
    await ann.do("approve", member=new.id, allow=False)
    assert (new.closed, ann.listed("name")) == ("removed", ["Ann", "Bo"])
    assert (await world.connect(bo.token)).view == bo.view


async def test_a_watcher_claims_at_once_and_the_old_device_may_answer(world):
    ann, old = await world.party(start=True)
    new = await world.join("Bo")
    await new.do("claim", member=old.id)
    assert old.member("Bo 2")["claims"] == old.id
    await old.do("approve", member=new.id, allow=False)
    assert (new.closed, old.member("Bo 2")["claims"]) == (False, None)
    await new.do("claim", member=old.id)
    await old.do("approve", member=new.id)
    assert ((await world.connect(new.token)).view, old.closed) == (old.view, "replaced")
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
    ann, bo, cy = await world.party(names=NAMES[:3])
    await cy.do("claim", member=bo.id)
    await ann.do("start")
    assert unseated(ann) == ["Cy"]
    await ann.do("approve", member=cy.id)
    assert await bo.attempt("claim", member=ann.id) == "game_in_progress"


async def test_a_removed_name_does_not_come_back_through_a_claimant(world):
    ann, rude, _ = await world.party(names=["Ann", "Rude", "Cy"], start=True)
    claimant = await world.claim(rude.id)
    await ann.do("remove", member=rude.id)
    assert (claimant.closed, ann.listed("name")) == ("removed", ["Ann", "", "Cy"])
    assert "Rude" not in await world.all_rows()


async def test_a_claim_lapses_when_the_room_forgets_its_person(world):
    ann, bo, _ = await world.party(names=NAMES[:3], start=True)
    await bo.do("leave")
    claimant = await world.claim(bo.id)
    await ann.do("end")
    assert (claimant.closed, ann.listed("name")) == ("removed", ["Ann", "Cy"])


async def test_two_who_turn_out_to_be_one_have_the_points_of_both(world):
    ann, bo, twin = await world.party(names=["Ann", "Bo", "Bo"])
    await win(world, ann, bo)
    await twin.do("claim", member=bo.id)
    await ann.do("approve", member=twin.id)
    assert (ann.update["phase"], scores(ann)) == ("lobby", [("Bo", 15, 1), ("Ann", 0, 0)])


async def test_a_device_that_a_guest_confirms_is_the_owners_but_on_trial(world):
    ann, bo, _ = await with_acting_host(world)
    claimant = await world.claim(ann.id)
    await bo.do("approve", member=claimant.id)
    new = await world.connect(claimant.token)
    assert (new.view["hand"], hosts(bo)) == (ann.view["hand"], ("Ann", "Ann"))

    def make_link(token):
        return refusal_of(world.run(lambda room: devices.issue_owner_key(room, token)))

    assert await new.attempt("make_host", member=bo.id) == "new_device"
    assert await new.attempt("leave") == await make_link(new.token) == "new_device"
    assert await make_link(ann.token) is None
    await new.do("end")
    await world.wait(30 * DAY, step=30 * DAY)
    assert await make_link(new.token) is None


@pytest.mark.parametrize("has_left", [False, True])
async def test_merging_two_who_are_not_here_deals_neither_in(world, has_left):
    ann, bo, twin = await world.party(names=["Ann", "Bo", "Bo"])
    await win(world, ann, bo)
    await (bo.do("leave") if has_left else bo.drop())
    await twin.drop()
    await world.wait(601, step=60)
    await ann.do("same_person", member=twin.id, same_as=bo.id)
    assert (unseated(ann), ann.room["away"]) == (["Bo"], [bo.id])
    assert "handovers" not in ann.member("Bo")


@pytest.mark.parametrize("is_playing", [False, True])
async def test_a_regular_who_was_added_by_name_keeps_that_seat_when_merged(world, is_playing):
    ann, bo, _ = await world.party(names=NAMES[:3])
    await bo.drop()
    await world.wait(601, step=60)
    await ann.do("add_person", name="Bo", partner=ann.id)
    if is_playing:
        await ann.do("start")
    await ann.do("same_person", member=ann.member("Bo 2")["id"], same_as=bo.id)
    assert (ann.member("Bo")["partner"], ann.member("Bo")["seat"]) == (ann.id, 0)
