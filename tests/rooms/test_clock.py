import pytest

from droom.rooms.hub import SWEEP_SECONDS
from droom.rooms.model.room import GRACE_MS, RETURN_MS
from droom.rooms.runtime import stalls
from droom.rooms.runtime.live import Status
from tests.rooms.world import by_turn

GRACE = GRACE_MS / 1000


def has_timed_out(phone):
    return sum(phone.view["counts"]) > 14


async def test_the_game_moves_for_a_player_after_thirty_seconds(world):
    ann, _ = await world.party(start=True)
    assert (ann.update["ms_left"], ann.update["ms_total"]) == (30_000, 30_000)
    await world.wait(29.5)
    assert not has_timed_out(ann)
    await world.wait(1)
    assert (sum(ann.view["counts"]), ann.update["ms_left"]) == (15, 30_000)


async def test_the_clock_runs_for_a_dropped_player(world):
    mover, other = by_turn(await world.party(start=True))
    await mover.drop()
    await world.wait(31)
    assert has_timed_out(other)


async def test_the_clock_stands_still_while_only_a_watcher_is_connected(world):
    ann, bo = await world.party(start=True)
    screen = await world.connect()
    await world.wait(10)
    await ann.drop()
    await bo.drop()
    await world.wait(600, step=20)
    assert (screen.update["ticking"], has_timed_out(screen)) == (False, False)
    assert (await world.connect(ann.token)).update["ms_left"] == 20_000
    await world.wait(20 + GRACE - 1)
    assert not has_timed_out(screen)
    await world.wait(2)
    assert has_timed_out(screen)


async def test_time_while_the_server_is_down_does_not_count(world):
    ann, bo = await world.party(start=True)
    await world.wait(12)
    await ann.do("react", reaction="hurry")
    await world.stop()
    assert ann.closed == "to reconnect"
    await world.wait(3600, step=3600)
    await world.start()
    again = await world.connect(bo.token)
    assert (again.view, again.update["ms_left"]) == (bo.view, 18_000)
    assert again.listed("connected") == [False, True]


async def test_a_pause_stops_the_clock_the_bots_and_the_players(world):
    ann, bo = await world.party()
    await ann.do("add_bot")
    await ann.do("start")
    await ann.do("pause")
    paused = bo.view
    await world.wait(300, step=10)
    assert (bo.view, bo.room["paused"], bo.update["ticking"]) == (paused, True, False)
    assert await bo.attempt("act", prompt=1, action={"type": "draw"}) == "paused"
    await ann.do("pause", paused=False)
    assert bo.update["ms_left"] == 30_000
    await world.wait(31 + GRACE)
    assert bo.view != paused


async def test_a_countdown_says_how_long_it_is_held_after_a_pause(world):
    ann, _ = await world.party(start=True)
    assert "ms_held" not in ann.update
    await ann.do("pause")
    await ann.do("pause", paused=False)
    await world.wait(2)
    await ann.do("react", reaction="hurry")
    assert (ann.update["ms_left"], ann.update["ms_held"]) == (30_000, GRACE_MS - 2000)
    await world.wait(GRACE - 2 + 29.5)
    assert not has_timed_out(ann)
    await world.wait(1)
    assert has_timed_out(ann)
    assert "ms_held" not in ann.update


@pytest.mark.parametrize(("clocks", "ms"), [("long", 60_000), ("longest", 120_000), ("off", None)])
async def test_every_clock_can_be_lengthened_or_turned_off(world, clocks, ms):
    ann, _ = await world.party()
    await ann.do("set_clocks", clocks=clocks)
    await ann.do("start")
    assert ann.update["ms_left"] == ms


async def test_with_the_clock_off_a_dropped_player_gets_the_default_from_when_they_dropped(world):
    mover, other = by_turn(await world.party(options={"turn_seconds": 0}, start=True))
    await world.wait(500, step=50)
    await mover.drop()
    await world.wait(RETURN_MS / 1000)
    assert (has_timed_out(other), other.update["ms_left"]) == (False, 30_000 - RETURN_MS)
    await world.wait(31 - RETURN_MS / 1000)
    assert has_timed_out(other)


async def test_a_bot_takes_a_moment_to_move(world):
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start")
    while ann.update["prompt"] is not None:
        await ann.act({"type": "keep" if ann.view["can_keep"] else "draw"})
    version = ann.update["version"]
    await world.wait(0.2, step=0.1)
    assert ann.update["version"] == version
    await world.wait(5)
    assert ann.update["version"] > version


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
    await world.wait(6.9 * 86_400, step=10**6)
    assert await world.stored()
    await world.wait(0.2 * 86_400, step=10**6)
    assert await world.stored() is None


async def test_a_room_that_people_are_in_outlasts_any_jump_of_the_calendar(world):
    ann, _ = await world.party()
    await world.wait(100 * 86_400, step=10**7)
    await ann.do("start")


async def test_a_bot_moves_even_if_its_moment_fell_between_a_pause_and_a_resume(world):
    (ann,) = await world.party(options={"turn_seconds": 0}, names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start")
    while ann.update["prompt"] is not None:
        await ann.act({"type": "keep" if ann.view["can_keep"] else "draw"})
    live, waiting = await world.hub.find(world.code), ann.view
    live.status = Status.AT_THE_STORE
    ann.submit("pause", id=100)
    await world.wait(5)
    ann.submit("pause", id=101, paused=False)
    live.status = Status.IDLE
    world.hub.committer.wake(live)
    await world.wait(5)
    assert ann.view != waiting


async def test_a_process_that_stands_still_costs_nobody_their_turn(world, monkeypatch):
    ann, _ = await world.party(start=True)
    await world.wait(12)
    monkeypatch.setattr(stalls, "STALL_SECONDS", 2)
    await world.wait(120, step=120)
    assert not has_timed_out(ann)
    assert (ann.update["ms_left"], ann.update["ms_held"]) == (18_000, GRACE_MS)
    await world.wait(18 + GRACE + 0.5)
    assert has_timed_out(ann)


async def test_a_held_clock_waits_for_the_first_move(world):
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start", hold=True)
    await world.wait(100)
    assert (ann.update["awaited"], ann.update["ticking"], ann.update["ms_left"]) == (
        True,
        False,
        30_000,
    )
    await ann.act({"type": "draw"})
    assert (ann.update["ticking"], "ms_held" in ann.update) == (True, False)


async def test_a_host_with_no_seat_keeps_the_clock_going_for_people_with_no_device(world):
    (ann,) = await world.party(options={"mode": "race"}, names=["Ann"])
    await ann.do("sit_out")
    for name in ("Bo", "Cy"):
        await ann.do("add_person", name=name)
    await ann.do("start")
    while ann.update["phase"] == "playing":
        assert ann.update["ticking"]
        await world.wait(2, step=2)
    assert sorted(score["name"] for score in ann.room["night"]["table"]) == ["Bo", "Cy"]


async def test_a_host_with_no_seat_keeps_the_clock_going_for_stand_ins(world):
    ann, *players = await world.party(names=["Ann", "Bo", "Cy"])
    await ann.do("sit_out")
    await ann.do("start")
    for player in players:
        await player.drop()
        await ann.do("stand_in", member=player.id)
    assert ann.update["ticking"]
