"""Break things under load, again and again, and check that no move is lost or doubled."""

import asyncio
import random
import signal
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

import msgspec

from benchmarks import drumbl_load
from benchmarks.drumbl_load import Player
from benchmarks.measuring import Tally, droom_server
from droom.rooms.model.state import LogEntry
from tests.support.postgres import Postgres

ROOMS = 50
KILLS = 100
SHARED_FAULTS = ("kill", "freeze", "database") * 6
# Past the time after which PostgreSQL ends an idle transaction; once, past a process's expiry too.
FREEZE_SECONDS = (2.5, 2.5, 0.5, 0.5, 2.5, 9)


async def run() -> None:
    await _kill_one_process()
    await _break_two_processes()


async def _kill_one_process() -> None:
    rng, tally = random.Random(1), Tally()
    with droom_server() as server:
        players = await drumbl_load.open_rooms([server.port], ROOMS, tally)
        for _ in range(KILLS):
            drumbl_load.begin(players, tally)
            await asyncio.sleep(rng.uniform(0.02, 0.25))
            await _kill(server, players, tally)
        drumbl_load.close(players)
        with closing(sqlite3.connect(server.database)) as database:
            moves = _check(players, tally, database.execute("SELECT code, entry FROM log"))
    print(f"SQLite, {KILLS} kills: {moves:,} moves, none lost or doubled", flush=True)


async def _break_two_processes() -> None:
    rng, tally, freezes = random.Random(1), Tally(), iter(FREEZE_SECONDS)
    with Postgres(durable=True) as cluster:
        url = cluster.new_database()
        with droom_server(database=url) as first, droom_server(database=url) as second:
            ports = [first.port, second.port]
            players = await drumbl_load.open_rooms(ports, ROOMS, tally, split=True)
            for fault in SHARED_FAULTS:
                server = rng.choice([first, second])
                drumbl_load.begin(players, tally)
                await asyncio.sleep(rng.uniform(0.3, 0.8))
                if fault == "kill":
                    await _kill(server, players, tally)
                elif fault == "freeze":
                    server.process.send_signal(signal.SIGSTOP)
                    await asyncio.sleep(next(freezes))
                    server.process.send_signal(signal.SIGCONT)
                else:
                    await asyncio.to_thread(cluster.crash)
                    await asyncio.to_thread(cluster.start)
                await _every_room_moves_again(players, tally)
            tally.is_on = False
            await drumbl_load.quiet(players)
            drumbl_load.close(players)
        rows = cluster.sql(url, "SELECT code, convert_from(entry, 'UTF8') FROM droom_log")
        moves = _check(players, tally, (row.split("|", 1) for row in rows.splitlines()))
    print(f"PostgreSQL, {dict(Counter(SHARED_FAULTS))}: {moves:,} moves, none lost or doubled")


async def _kill(server: Any, players: Sequence[Player], tally: Tally) -> None:
    server.kill()
    tally.is_on = False
    # Meanwhile what was sent before the kill still arrives, and counts as shown.
    await asyncio.to_thread(server.start)
    await asyncio.gather(*(_come_back(each, server.port) for each in players if not each.is_open))
    await drumbl_load.quiet(players)


async def _come_back(player: Player, port: int) -> None:
    """Reconnect, check against what was last shown, and resend whether it was stored or not."""
    shown, unanswered = player.last, player.in_flight
    await player.join(port)
    if player.last.version <= shown.version or player.last.ack < shown.ack:
        raise RuntimeError(f"room {player.code} went back from {shown} to {player.last}")
    if unanswered:
        player.send(unanswered)


async def _every_room_moves_again(players: Sequence[Player], tally: Tally) -> None:
    before = _acknowledged(players)
    drumbl_load.begin(players, tally)
    async with asyncio.timeout(30):
        while len(_acknowledged(players) - before) < ROOMS:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def _acknowledged(players: Sequence[Player]) -> Counter[str]:
    """Moves by room. Each room's first command was the host's `start`."""
    moves = Counter({player.code: -1 for player in players})
    for player in players:
        moves[player.code] += player.last.ack
    return moves


def _check(players: Sequence[Player], tally: Tally, log: Iterable[Sequence[Any]]) -> int:
    stored: Counter[str] = Counter()
    for code, entry in log:
        steps = msgspec.json.decode(entry, type=LogEntry).steps
        stored[code] += sum(step.mover is not None for step in steps)
    if stored != _acknowledged(players) or tally.refusals:
        raise RuntimeError(f"{stored} stored of {_acknowledged(players)}, {tally.refusals} refused")
    return stored.total()
