import pytest

from droom.engine import Refused
from droom.rooms import limits
from droom.rooms.model import membership
from tests.rooms.world import by_turn


async def test_a_reload_returns_to_the_same_seat_and_hand(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    assert ann.listed("connected") == [True, False]
    again = await world.connect(bo.token)
    assert (again.view, ann.listed("connected")) == (bo.view, [True, True])


async def test_a_phone_that_sleeps_through_the_start_wakes_at_the_table(world):
    ann, bo = await world.party()
    await bo.drop()
    await ann.do("start")
    assert len((await world.connect(bo.token)).view["hand"]) == 7


async def test_the_newest_socket_wins(world):
    ann, old = await world.party(start=True)
    new = await world.connect(old.token)
    assert (old.closed, old.received[-1]["code"]) == ("replaced", "replaced")
    await old.drop()
    assert (new.closed, ann.listed("connected")) == (False, [True, True])


async def test_when_the_host_leaves_someone_who_is_here_becomes_host(world):
    ann, bo, cy = await world.party(names=["Ann", "Bo", "Cy"])
    await bo.drop()
    await ann.do("leave")
    assert (ann.closed, cy.listed("host")) == ("left", [False, True])


async def test_the_next_to_join_an_abandoned_room_is_its_host(world):
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_bot")
    await ann.do("leave")
    assert (await world.join("Bo")).member("Bo")["host"]


async def test_hosting_is_handed_to_people_only(world):
    ann, bo = await world.party()
    await ann.do("add_bot")
    assert await ann.attempt("make_host", member=3) == "bot_cannot_host"
    await ann.do("make_host", member=bo.id)
    await bo.do("start")


async def test_a_stranger_is_removed_and_locked_out(world):
    ann, stranger = await world.party()
    await ann.do("remove", member=stranger.id)
    await ann.do("lock")
    assert (stranger.closed, ann.listed("name")) == ("removed", ["Ann"])
    for attempt, code in [
        (world.connect(stranger.token), "bad_token"),
        (world.join("Me again"), "room_locked"),
        (world.connect(), "room_locked"),
    ]:
        with pytest.raises(Refused) as refusal:
            await attempt
        assert refusal.value.code == code
    assert (await world.connect(ann.token)).room["locked"]


async def test_a_screen_that_was_watching_comes_back_to_a_locked_room_after_a_restart(world):
    ann, _ = await world.party(start=True)
    screen = await world.connect()
    await ann.do("lock")
    await world.stop()
    await world.start()
    screen = await world.connect(watch_token=screen.update["watch_token"])
    assert (screen.room["locked"], screen.id, screen.view["hand"]) == (True, None, [])
    assert await screen.attempt("lock", locked=False) == "not_member"


async def test_a_watcher_who_was_not_inside_when_the_room_was_locked_stays_out(world):
    ann, bo = await world.party()
    watcher = await world.connect()
    assert "watch_token" not in watcher.update
    await ann.do("lock")
    outdated = watcher.update["watch_token"]
    await watcher.drop()
    await ann.do("lock", locked=False)
    await ann.do("lock")
    for wrong in (outdated, bo.token, "", "é"):
        with pytest.raises(Refused) as refusal:
            await world.connect(watch_token=wrong)
        assert refusal.value.code == "room_locked"
    assert not any("watch_token" in message for message in bo.received)


async def test_a_player_removed_on_their_turn_does_not_hold_up_the_table(world):
    people = await world.party(names=["Ann", "Bo", "Cy"], start=True)
    mover, host, _ = by_turn(people)
    await people[0].do("make_host", member=host.id)
    await host.do("remove", member=mover.id)
    assert host.view["turn"] == (mover.update["seat"] + 1) % 3


async def test_a_bot_stands_in_for_an_absent_player_until_they_return(world):
    people = await world.party(start=True)
    away, host = by_turn(people)
    await people[0].do("make_host", member=host.id)
    assert await host.attempt("stand_in", member=away.id) == "not_absent"
    await away.drop()
    await host.do("stand_in", member=away.id, level="easy")
    await world.wait(15)
    assert host.update["prompt"] is not None
    back = await world.connect(away.token)
    assert (back.listed("stand_in"), back.update["ack"]) == ([None, None], away.update["ack"])


async def test_the_host_takes_a_seat_back_from_its_stand_in(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    await ann.do("stand_in", member=bo.id)
    assert ann.listed("stand_in") == [None, "normal"]
    await ann.do("stand_in", member=bo.id, level=None)
    assert ann.listed("stand_in") == [None, None]


async def test_a_second_ann_is_told_apart_and_may_rename(world):
    _, other = await world.party(names=["Ann", "ann"])
    assert other.listed("name") == ["Ann", "ann 2"]
    await other.do("rename", name="Анна")
    assert other.listed("name") == ["Ann", "Анна"]


async def test_a_full_room_makes_space_by_forgetting_a_watcher_who_is_away(world, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 3)
    await world.party(start=True)
    watcher = await world.join("Cy")
    with pytest.raises(Refused, match="full"):
        await world.run(lambda room: membership.join(room, "Di", "token"))
    await watcher.drop()
    assert (await world.join("Di")).listed("name") == ["Ann", "Bo", "Di"]


async def test_a_reaction_reaches_everyone_and_only_its_sender_gets_an_update(world):
    ann, bo = await world.party(start=True)
    screen = await world.connect()
    await bo.do("react", reaction="cheer")
    for phone in (ann, screen):
        assert phone.received[-1] == {"type": "reacted", "member": bo.id, "reaction": "cheer"}
        assert phone.update["version"] < bo.update["version"]
    assert await screen.attempt("react", reaction="cheer") == "not_member"


async def test_no_token_is_stored(world):
    ann, _ = await world.party(start=True)
    stored = await world.stored()
    assert ann.token.encode() not in stored.counters + stored.state


async def test_an_invisible_character_makes_no_second_host(world):
    _, twin = await world.party(names=["Host", "Host\u200b"])
    assert twin.listed("name") == ["Host", "Host 2"]


async def test_a_person_who_rejoined_gets_their_name_back_once_it_is_free(world):
    ann, bo, _ = await world.party(names=["Ann", "Bo", "Cy"], start=True)
    await bo.do("leave")
    await world.join("Bo")
    assert ann.listed("name") == ["Ann", "Bo", "Cy", "Bo 2"]
    await ann.do("end")
    assert ann.listed("name") == ["Ann", "Cy", "Bo"]


async def test_the_host_renames_anyone_and_a_guest_only_themselves(world):
    ann, bo = await world.party()
    await ann.do("rename", member=bo.id, name="Bob")
    assert await bo.attempt("rename", member=ann.id, name="Nan") == "not_host"
    assert bo.listed("name") == ["Ann", "Bob"]


async def test_patches_lead_to_the_same_room_as_whole_descriptions(world):
    ann, bo = await world.party("droo")
    light = await world.connect(patches=True)
    others = [await world.join(f"Guest {number}") for number in range(12)]
    for change in (others[3].do("leave"), bo.drop(), ann.do("start"), ann.do("finish")):
        await change
        await world.wait(0.1)
        assert light.room == ann.room
    updates = [message for message in light.received if message["type"] == "update"]
    assert ["room" in update for update in updates] == [True] + [False] * (len(updates) - 1)
