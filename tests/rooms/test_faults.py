import sqlite3
from contextlib import closing

import pytest

from droom.engine import Refused, find_game, sheets
from droom.rooms import limits
from tests.rooms.world import by_turn

DRAW = {"type": "draw"}


def break_method(monkeypatch, name):
    def spoil_and_fail(state, *_):
        state.hands[0].clear()
        raise ZeroDivisionError

    fail = spoil_and_fail if name not in ("view", "deadline") else lambda *_: 1 / 0
    monkeypatch.setattr(find_game("drumbl"), name, fail)


@pytest.mark.parametrize("when", ["before", "after"])
async def test_a_failed_commit_is_refused_and_its_resend_counts_once(world, when):
    mover, other = by_turn(await world.party(start=True))
    command = {"id": 9, "prompt": mover.update["prompt"], "action": DRAW}
    world.hub.store.fault = when
    assert await mover.attempt("act", **command) == "store_unavailable"
    assert sum(other.view["counts"]) == 14
    world.hub.store.fault = None
    await world.wait(1)
    await mover.do("act", **command)
    assert (sum(other.view["counts"]), mover.update["ack"]) == (15, 9)


async def test_a_full_disk_costs_nobody_a_turn(world):
    mover, _ = by_turn(await world.party(start=True))
    world.hub.store.fault = "before"
    await world.wait(200, step=2)
    world.hub.store.fault = None
    await world.wait(3)
    assert sum(mover.view["counts"]) == 14
    assert mover.update["ms_left"] == 30_000
    await mover.act(DRAW)


async def test_an_error_in_a_move_stops_only_that_command(world, monkeypatch):
    mover, _ = by_turn(await world.party(start=True))
    with monkeypatch.context() as patch:
        break_method(patch, "apply")
        refusal = await mover.attempt("act", prompt=mover.update["prompt"], action=DRAW)
    assert refusal == "server_error"
    await mover.act(DRAW)
    assert sum(mover.view["counts"]) == 15


@pytest.mark.parametrize("method", ["on_deadline", "on_roster", "view", "deadline"])
async def test_an_error_with_nobody_to_refuse_pauses_the_room(world, monkeypatch, method):
    ann, bo = await world.party(start=True)
    with monkeypatch.context() as patch:
        break_method(patch, method)
        await bo.drop()
        await world.wait(31)
        assert (ann.room["paused"], ann.room["faulted"]) == (True, True)
    await ann.do("pause", paused=False)
    assert not ann.room["faulted"]
    assert min(ann.view["counts"]) == 7


async def test_a_bot_that_keeps_making_illegal_moves_pauses_the_room(world, monkeypatch):
    bot = find_game("drumbl").bots["normal"]
    monkeypatch.setattr(bot, "choose", lambda *_: {"type": "dance"})
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start")
    await world.wait(55)
    assert ann.room["faulted"]
    await ann.do("end")
    assert (ann.update["phase"], ann.room["paused"]) == ("lobby", False)


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ("body = substr(body, 1, 100)", "room_damaged"),
        ("""head = CAST('{"format": 99}' AS BLOB)""", "room_damaged"),
        ("""body = CAST(replace(body, '"format":1', '"format":99') AS BLOB)""", "room_damaged"),
        ("body = CAST(replace(body, 'drumbl', 'gone') AS BLOB)", "unknown_game"),
    ],
)
async def test_one_damaged_room_is_left_as_it_is_and_affects_no_other(world, damage, code):
    ann, _ = await world.party(start=True)
    await world.stop()
    with closing(sqlite3.connect(world.path)) as database, database:
        database.execute(f"UPDATE rooms SET {damage}")
    await world.start()
    damaged = await world.stored()
    with pytest.raises(Refused) as refusal:
        await world.connect(ann.token)
    assert (refusal.value.code, await world.stored()) == (code, damaged)
    await by_turn(await world.party(start=True))[0].act(DRAW)


async def test_a_game_that_never_asks_for_space_is_stopped_all_the_same(world, monkeypatch):
    def scribble(_state, _seat, _action, step):
        step.sheets.append("a", "x" * 60)

    monkeypatch.setattr(limits, "SHEET_BYTES", 100)
    monkeypatch.setattr(sheets, "INK_BYTES", 50)
    monkeypatch.setattr(find_game("drumbl"), "apply", scribble)
    mover, _ = by_turn(await world.party(start=True))
    await mover.act(DRAW)
    assert (
        await mover.attempt("act", prompt=mover.update["prompt"], action=DRAW) == "room_data_full"
    )
    await world.wait(31)
    assert (sum(mover.view["counts"]), mover.room["faulted"]) == (15, False)


async def test_a_room_that_is_full_of_ink_refuses_only_more_ink(world, monkeypatch):
    monkeypatch.setattr(sheets, "INK_BYTES", 20_000)
    options = {"turns": 2, "draw_seconds": 30, "guess_seconds": 30}
    people = await world.party("droll", options, ("Ann", "Bo", "Cy"), start=True)
    for person in people:
        await person.act({"type": "choose", "theme": 0})
    line = {"type": "stroke", "face": 0, "points": [n * 37 % 1000 for n in range(1000)]}
    refusals = [
        await person.attempt("act", prompt=person.update["prompt"], action=line)
        for person in people * 3
    ]
    assert (refusals[0], refusals[-1]) == (None, "room_data_full")
    for person in people:
        await person.act({"type": "ready"})
    await world.wait(300, step=5)
    assert (people[0].update["phase"], people[0].room["faulted"]) == ("finished", False)
    await people[0].do("start")


async def test_an_unforeseen_error_in_the_store_does_not_stop_the_server(world):
    ann, _ = await world.party()
    world.hub.store.fault = ValueError()
    assert await ann.attempt("start") == "store_unavailable"
    world.hub.store.fault = None
    await world.wait(1)
    await ann.do("start")


async def test_people_who_left_during_an_outage_come_back_to_a_full_turn(world):
    ann, bo = await world.party(start=True)
    world.hub.store.fault = "before"
    await ann.drop()
    await bo.drop()
    await world.wait(5)
    world.hub.store.fault = None
    await world.wait(3600, step=30)
    back = await world.connect(ann.token)
    assert (back.update["ms_left"], back.listed("connected")) == (30_000, [True, False])


async def test_a_time_out_that_is_refused_pauses_the_room(world, monkeypatch):
    def refuse(*_):
        raise Refused("no", "No.")

    ann, _ = await world.party(start=True)
    monkeypatch.setattr(find_game("drumbl"), "on_deadline", refuse)
    await world.wait(31)
    assert ann.room["faulted"]


async def test_a_lobby_whose_preview_fails_can_still_change_its_game(world, monkeypatch):
    monkeypatch.setattr(find_game("drumbl"), "preview", lambda *_: 1 / 0)
    ann, _ = await world.party()
    await ann.do("configure", game="vigil")
    assert ann.room["game"] == "vigil"


async def test_stored_options_that_the_game_no_longer_takes_go_back_to_their_default(world):
    ann, _ = await world.party(options={"mode": "race"})
    await world.stop()
    with closing(sqlite3.connect(world.path)) as database, database:
        outdated = """replace(body, '"turn_seconds":30', '"turn_seconds":-1,"gone":1')"""
        database.execute(f"UPDATE rooms SET body = CAST({outdated} AS BLOB)")
    await world.start()
    assert (await world.connect(ann.token)).room["options"] == ann.room["options"]
