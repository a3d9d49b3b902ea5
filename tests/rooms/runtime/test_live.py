import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import astuple

from droom.engine import Refused
from droom.rooms.model import membership
from droom.rooms.model.room import GRACE_MS
from droom.rooms.model.tokens import new_token
from droom.rooms.runtime import stalls
from tests.rooms.scenes import DRAW, GRACE, has_timed_out
from tests.rooms.world import FaultyStore, by_turn, settle


class SharedStore(FaultyStore):
    shared = True

    def __init__(self, path, peers):
        super().__init__(path)
        self.peers = peers
        self.is_deaf = False
        self.races_to_lose = 0
        self.locks_taken = 0

    async def open(self, watcher):
        self.watcher = watcher
        if self.peers:
            self._reader, self._writer = self.peers[0]._reader, self.peers[0]._writer
        else:
            await super().open(watcher)
        self.peers.append(self)
        for peer in self.peers:
            peer.live_nodes = frozenset(each.node for each in self.peers)

    async def commit(self, writes):
        if self.races_to_lose:
            self.races_to_lose -= 1
            return [False] * len(writes)
        won = await super().commit(writes)
        for write in (write for write, has_won in zip(writes, won, strict=True) if has_won):
            for peer in (peer for peer in self.peers if not peer.is_deaf):
                peer.watcher.room_changed(write.code, write.version)
        return won

    async def commit_locked(self, *details):
        self.locks_taken += 1
        return await super().commit_locked(*details)


@pytest.fixture
async def hubs(world):
    await world.stop()
    peers = []
    return [await world.start(SharedStore(world.path, peers)) for _ in range(2)]


async def spread(world, hubs, game="drumbl", bots=0):
    """Ann on the first process and Bo on the second."""
    ann, bo = await world.party(game)
    ann = await world.connect(ann.token, hubs[0])
    for _ in range(bots):
        await ann.do("add_bot")
    await ann.do("start")
    return ann, bo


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


async def test_a_process_that_stands_still_costs_nobody_their_turn(world, monkeypatch):
    ann, _ = await world.party(start=True)
    await world.wait(12)
    monkeypatch.setattr(stalls, "STALL_SECONDS", 2)
    await world.wait(120, step=120)
    assert not has_timed_out(ann)
    assert (ann.update["ms_left"], ann.update["ms_held"]) == (18_000, GRACE_MS)
    await world.wait(18 + GRACE + 0.5)
    assert has_timed_out(ann)


async def test_a_move_is_stored_before_anyone_sees_it(world):
    mover, other = by_turn(await world.party(start=True))
    stored_when_sent = []
    send = other.send

    def check_and_send(data):
        (row,) = world.hub.store._query("SELECT version FROM rooms")
        stored_when_sent.append((row[0], json.loads(data)["version"]))
        send(data)

    other.send = check_and_send
    await mover.act(DRAW)
    assert stored_when_sent == [(mover.update["version"], mover.update["version"])]


async def test_a_move_and_its_events_reach_the_other_process(world, hubs):
    mover, other = by_turn(await spread(world, hubs))
    await mover.act(DRAW)
    assert other.update["version"] == mover.update["version"]
    assert other.update["events"]


async def test_moves_made_at_once_both_count(world, hubs):
    ann, bo = await spread(world, hubs, "offerings")
    for hub in hubs:
        hub.store.is_deaf = True
    for person, bid in ((ann, 3), (bo, 7)):
        person.submit("act", prompt=person.update["prompt"], action={"type": "bid", "amount": bid})
    await settle()
    assert [m for person in (ann, bo) for m in person.received if m["type"] == "refused"] == []
    assert (ann.update["ack"], bo.update["ack"]) == (2, 1)
    assert sum(hub.committer.lost_races for hub in hubs) >= 1


async def test_a_deadline_that_both_processes_see_fires_once(world, hubs):
    ann, bo = await spread(world, hubs)
    for hub in hubs:
        hub.store.is_deaf = True
    await world.wait(31)
    assert sum(ann.view["counts"]) == sum(bo.view["counts"]) == 15


async def test_a_process_that_is_behind_does_not_refuse_on_old_knowledge(world, hubs):
    await spread(world, hubs)
    hubs[0].store.is_deaf = True
    cy = await world.join("Cy")
    assert (await world.connect(cy.token, hubs[0])).member("Cy")["connected"]
    with pytest.raises(Refused, match="not a member"):
        await world.connect("wrong", hubs[0])


async def test_after_a_few_lost_races_the_row_is_locked(world, hubs):
    ann, bo = await spread(world, hubs)
    hubs[0].store.races_to_lose = 3
    await ann.do("rename", name="Anna")
    assert (hubs[0].store.locks_taken, bo.listed("name")) == (1, ["Anna", "Bo"])


async def test_the_newest_socket_wins_across_processes(world, hubs):
    ann, _ = await spread(world, hubs)
    await world.connect(ann.token, hubs[1])
    assert ann.closed == "replaced"


async def test_people_on_a_silent_process_are_away_until_it_speaks_again(world, hubs):
    _, bo = await spread(world, hubs)
    first, second = (hub.store for hub in hubs)
    first.is_deaf, second.live_nodes = True, frozenset([second.node])
    hubs[1].nodes_changed()
    await settle()
    assert bo.listed("connected") == [False, True]
    first.is_deaf, second.live_nodes = False, first.live_nodes
    hubs[0].store_recovered()
    await world.wait(1)
    assert bo.listed("connected") == [True, True]


async def test_a_process_with_no_socket_in_a_room_still_learns_who_has_gone(world, hubs):
    _, bo = await world.party(start=True)
    await hubs[0].find(world.code)
    hubs[1].stop()
    hubs[0].store.live_nodes = frozenset([hubs[0].store.node])
    assert (await world.connect(bo.token, hubs[0])).listed("connected") == [False, True]


async def test_a_database_that_comes_back_from_a_backup_is_believed(world, hubs):
    ann, _ = await spread(world, hubs)
    database, backup = hubs[0].store._reader, await world.stored()
    await ann.do("rename", name="Anna")
    database.execute("UPDATE rooms SET version = ?, head = ?, body = ?", astuple(backup)[:3])
    for hub in hubs:
        hub.store_recovered()
    await world.wait(1)
    await ann.do("lock")
    assert (ann.listed("name"), ann.room["locked"]) == (["Ann", "Bo"], True)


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
