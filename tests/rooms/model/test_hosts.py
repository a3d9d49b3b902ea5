import pytest

from droom.engine import Refused
from droom.rooms.model import access, devices, membership
from droom.rooms.runtime.timekeeper import HOST_AWAY_SECONDS
from tests.rooms.scenes import NAMES, hosts, ids, waiting, with_acting_host


async def test_when_the_host_leaves_someone_who_is_here_becomes_host(world):
    ann, bo, cy = await world.party(names=NAMES[:3], start=True)
    await bo.drop()
    assert cy.room["heir"] == cy.id
    await ann.do("leave")
    assert (ann.closed, hosts(cy)) == ("left", ("Cy", "Cy"))


async def test_hosting_is_handed_to_people_only(world):
    ann, bo = await world.party()
    await ann.do("add_bot")
    assert await ann.attempt("make_host", member=3) == "bot_cannot_host"
    await ann.do("make_host", member=bo.id)
    await bo.do("start")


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
    assert await stranger.attempt("approve", member=stranger.id) == "not_member"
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
    assert back.room["deputy"] == {"member": bo.id, "number": 1}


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
        await world.run(lambda room: devices.issue_owner_key(room, bo.token))


async def test_an_acting_host_cannot_approve_their_own_claim(world):
    ann, bo, cy = await with_acting_host(world)
    await bo.do("end")
    await bo.do("claim", member=ann.id)
    assert await bo.attempt("approve", member=bo.id) == "own_claim"
    assert hosts(cy) == ("Bo", "Ann")


async def test_make_host_hands_the_room_over_for_good(world):
    ann, bo = await world.party()
    await ann.do("make_host", member=bo.id)
    await ann.drop()
    assert hosts(await world.connect(ann.token)) == ("Bo", "Bo")


async def test_the_owners_link_lasts_until_a_new_one_is_made(world):
    ann, bo = await world.party()
    await ann.do("lock")
    key = await world.run(lambda room: devices.issue_owner_key(room, ann.token))
    for token in ("laptop", "tablet"):
        await world.run(lambda room, new=token: devices.redeem_owner_key(room, key, new))
        assert (await world.connect(token)).id == ann.id
    newer = await world.run(lambda room: devices.issue_owner_key(room, "tablet"))
    with pytest.raises(Refused, match="no longer"):
        await world.run(lambda room: devices.redeem_owner_key(room, key, "thief"))
    await (await world.connect("tablet")).do("make_host", member=bo.id)
    with pytest.raises(Refused, match="no longer"):
        await world.run(lambda room: devices.redeem_owner_key(room, newer, "former"))


async def test_nobody_hosts_a_family_safe_room_but_its_owner(world):
    teacher, pupil = await world.party(start=True, family_safe=True)
    key = await world.run(access.owner_key)
    await teacher.drop()
    await world.wait(2 * HOST_AWAY_SECONDS)
    claimant = await world.claim(teacher.id)
    assert await pupil.attempt("approve", member=claimant.id) == "not_host"
    await (await world.connect(teacher.token)).do("leave")
    assert await pupil.attempt("end") == "not_host"
    await world.run(lambda room: devices.redeem_owner_key(room, key, "laptop"))
    await (await world.connect("laptop")).do("end")


async def test_no_stranger_inherits_a_room_and_its_owner_can_come_back(world):
    ann, early = await world.party()
    await ann.do("leave")
    late = await world.join("Cy")
    await world.wait(2 * HOST_AWAY_SECONDS)
    assert await early.attempt("start") == await late.attempt("start") == "not_host"
    await world.run(lambda room: membership.rejoin(room, ann.token))
    await (await world.connect(ann.token)).do("start")


async def test_being_dealt_in_while_away_is_not_having_played(world):
    ann, bo = await world.party()
    await bo.drop()
    await ann.do("start")
    await ann.do("finish")
    await ann.do("leave")
    assert hosts(await world.connect(bo.token)) == ("Ann", "Ann")


async def test_make_host_publishes_no_name_and_leaves_no_class_without_a_host(world):
    teacher, helper, _ = await world.party(names=NAMES[:3], family_safe=True)
    assert await teacher.attempt("make_host", member=helper.id) == "name_waits"
    await teacher.do("allow", items=ids(waiting(teacher, "name")))
    await helper.drop()
    assert await teacher.attempt("make_host", member=helper.id) == "not_here"
    helper = await world.connect(helper.token)
    await teacher.do("make_host", member=helper.id)
    await helper.do("leave")
    assert hosts(teacher) == ("Ann", "Ann")
