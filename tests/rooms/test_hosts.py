import pytest

from droom.engine import Refused
from droom.rooms.model import devices
from droom.rooms.runtime.timekeeper import HOST_AWAY_SECONDS


def hosts(phone):
    """The host's name and the owner's."""
    members = phone.room["members"]
    return tuple(next((m["name"] for m in members if m[role]), None) for role in ("host", "owner"))


async def with_acting_host(world):
    ann, bo, cy = await world.party(
        options={"turn_seconds": 600}, names=["Ann", "Bo", "Cy"], start=True
    )
    await ann.drop()
    await world.wait(HOST_AWAY_SECONDS + 1)
    return ann, bo, cy


async def test_a_guest_who_looks_in_early_never_becomes_host(world):
    (organiser,) = await world.party(names=["Ann"])
    await organiser.drop()
    early = await world.join("Bo")
    await world.wait(3600, step=20)
    assert hosts(early) == ("Ann", "Ann")
    assert await early.attempt("remove", member=organiser.id) == "not_host"


async def test_a_stranger_cannot_take_a_hand_while_all_players_are_away(world):
    people = await world.party(start=True)
    for person in people:
        await person.drop()
    await world.run(lambda room: devices.join_to_claim(room, people[1].id, "stranger"))
    stranger = await world.connect("stranger")
    await world.wait(10 * HOST_AWAY_SECONDS, step=10)
    assert await stranger.attempt("approve", member=stranger.id) == "not_host"
    assert (hosts(stranger), stranger.view["hand"]) == (("Ann", "Ann"), [])


@pytest.mark.parametrize(("witnesses", "host"), [(0, "Ann"), (1, "Cy")])
async def test_a_latecomer_may_act_as_host_only_if_a_player_saw_them_come(world, witnesses, host):
    people = await world.party("droo", start=True)
    for person in people[witnesses:]:
        await person.drop()
    latecomer = await world.join("Cy")
    for person in people[:witnesses]:
        await person.drop()
    await world.wait(HOST_AWAY_SECONDS + 1)
    assert (latecomer.update["seat"], hosts(latecomer)) == (2, (host, "Ann"))


async def test_a_reload_costs_the_owner_nothing(world):
    ann, bo = await world.party(options={"turn_seconds": 600}, start=True)
    for _ in range(2):
        await ann.drop()
        await world.wait(HOST_AWAY_SECONDS - 1)
        assert hosts(bo) == ("Ann", "Ann")
        ann = await world.connect(ann.token)


async def test_a_player_acts_as_host_until_the_moment_the_owner_returns(world):
    ann, bo, _ = await with_acting_host(world)
    assert hosts(bo) == ("Bo", "Ann")
    await bo.do("lock")
    back = await world.connect(ann.token)
    assert hosts(back) == hosts(bo) == ("Ann", "Ann")
    assert back.room["deputy"] == {"member": bo.id, "spell": 1}


async def test_an_acting_host_who_goes_away_is_replaced_too(world):
    _, bo, cy = await with_acting_host(world)
    await bo.drop()
    await world.wait(HOST_AWAY_SECONDS + 1)
    assert hosts(cy) == ("Cy", "Ann")


async def test_an_acting_host_cannot_do_what_is_the_owners(world):
    ann, bo, _ = await with_acting_host(world)
    assert await bo.attempt("remove", member=ann.id) == "not_owner"
    assert await bo.attempt("make_host", member=bo.id) == "not_owner"
    assert await bo.attempt("set_family_safe", on=True) == "not_owner"
    with pytest.raises(Refused, match="owner"):
        await world.run(lambda room: devices.issue_owner_key(room, bo.token, "key"))


async def test_an_acting_host_cannot_approve_their_own_claim(world):
    ann, bo, cy = await with_acting_host(world)
    await bo.do("end")
    await bo.do("claim", member=ann.id)
    assert await bo.attempt("approve", member=bo.id) == "own_claim"
    assert hosts(cy) == ("Bo", "Ann")


async def test_a_claim_gives_the_owners_seat_and_never_the_room(world):
    ann, bo, _ = await with_acting_host(world)
    await world.run(lambda room: devices.join_to_claim(room, ann.id, "new token"))
    await bo.do("approve", member=4)
    claimant = await world.connect("new token")
    assert (claimant.view["hand"], hosts(bo)) == (ann.view["hand"], ("Bo", "Ann 2"))
    owner = await world.connect(ann.token)
    assert (owner.update["seat"], hosts(bo)) == (None, ("Ann 2", "Ann 2"))


async def test_an_owner_whose_seat_is_given_away_does_not_take_the_claimants_name(world):
    ann, bo, _ = await with_acting_host(world)
    stranger = await world.join("Stranger")
    await stranger.do("claim", member=ann.id)
    await bo.do("approve", member=stranger.id)
    assert hosts(await world.connect(ann.token)) == ("Ann 2", "Ann 2")


async def test_make_host_hands_the_room_over_for_good(world):
    ann, bo = await world.party()
    await ann.do("make_host", member=bo.id)
    await ann.drop()
    assert hosts(await world.connect(ann.token)) == ("Bo", "Bo")


async def test_the_owners_link_lasts_until_a_new_one_is_made(world):
    ann, bo = await world.party()
    await ann.do("lock")
    await world.run(lambda room: devices.issue_owner_key(room, ann.token, "key"))
    for token in ("laptop", "tablet"):
        await world.run(lambda room, new=token: devices.redeem_owner_key(room, "key", "", new))
        assert (await world.connect(token)).id == ann.id
    await world.run(lambda room: devices.issue_owner_key(room, "tablet", "newer"))
    with pytest.raises(Refused, match="no longer"):
        await world.run(lambda room: devices.redeem_owner_key(room, "key", "", "thief"))
    await (await world.connect("tablet")).do("make_host", member=bo.id)
    with pytest.raises(Refused, match="no longer"):
        await world.run(lambda room: devices.redeem_owner_key(room, "newer", "", "former"))


async def test_nobody_hosts_a_family_safe_room_but_its_owner(world):
    teacher, pupil = await world.party(start=True)
    await teacher.do("set_family_safe", on=True)
    await world.run(lambda room: devices.issue_owner_key(room, teacher.token, "key"))
    await teacher.drop()
    await world.wait(2 * HOST_AWAY_SECONDS)
    assert hosts(pupil) == ("Ann", "Ann")
    await (await world.connect(teacher.token)).do("leave")
    assert hosts(pupil) == (None, None)
    await world.run(lambda room: devices.redeem_owner_key(room, "key", "Ms Lee", "laptop"))
    assert hosts(pupil) == ("Ms Lee", "Ms Lee")
