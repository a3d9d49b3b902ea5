from functools import partial

import pytest

from droom.rooms.model import (
    lobby,
)
from droom.rooms.model.room import GRACE_MS
from tests.rooms.scenes import (
    DAY,
    GRACE,
    has_timed_out,
    win,
)


def days_kept(world, phone):
    return phone.room["kept_until_ms"] // (DAY * 1000) - world.seconds // DAY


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


@pytest.mark.parametrize(
    ("game", "preparation", "is_lasting"),
    [
        ("drumbl", ("configure", {"options": {"mode": "race"}}), False),
        ("drumbl", ("add_person", {"name": "Gran"}), True),
        ("droo", ("configure", {"options": {"teams": 3}}), False),
        ("droo", ("configure", {"options": {"team_names": ["Owls"]}}), True),
    ],
)
async def test_a_room_lasts_once_it_has_named_people_or_teams(world, game, preparation, is_lasting):
    ann, _ = await world.party(game)
    await ann.do(preparation[0], **preparation[1])
    await ann.do("configure", game="vigil")
    assert days_kept(world, ann) == (400 if is_lasting else 7)


async def test_a_room_lasts_while_it_holds_a_list(world):
    (ann,) = await world.party(names=["Ann"])
    for items, days in ((["otter"], 400), (None, 7)):
        await world.run(partial(lobby.set_upload, game_id="droll", items=items))
        assert days_kept(world, ann) == days


async def test_a_room_lasts_once_two_people_have_finished_a_game(world):
    (ann,) = await world.party(names=["Ann"], bots=["easy"])
    await win(world, ann, ann)
    assert days_kept(world, ann) == 7
    await win(world, ann, await world.join("Bo"))
    assert days_kept(world, ann) == 400
