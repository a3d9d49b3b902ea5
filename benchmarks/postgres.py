"""What a move costs with PostgreSQL, and how many the database can take by itself."""

import asyncio
import time
from contextlib import ExitStack, suppress
from typing import Any

import psutil

from benchmarks import drumbl_load
from benchmarks.measuring import Tally, cpu_seconds, droom_server, measure
from droom.rooms.hub import Hub
from droom.store import Store, Write, store_for
from tests.support.postgres import Postgres

ROOMS = 200
SECONDS = 6
ARRANGEMENTS = (
    ("one process", 1, False),
    ("two, a room on one", 2, False),
    ("two, rooms split", 2, True),
)


async def run() -> None:
    with Postgres(durable=True) as cluster:
        for label, processes, split in ARRANGEMENTS:
            url = cluster.new_database()
            print(f"{label:>20}: {await _play(cluster, url, processes, split)}", flush=True)
        for writers in (1, 2, 4):
            for batch in (1, 10, 100):
                rate = await _ceiling(cluster.new_database(), url, cluster, writers, batch)
                print(f"store alone, {writers} writers, batches of {batch:3}: {rate:,.0f} moves/s")


async def _play(cluster: Any, url: str, processes: int, split: bool) -> str:
    with ExitStack() as running:
        servers = [running.enter_context(droom_server(database=url)) for _ in range(processes)]
        ports, tally = [server.port for server in servers], Tally()
        players = await drumbl_load.open_rooms(ports, ROOMS, tally, split=split)
        drumbl_load.begin(players, tally)
        await asyncio.sleep(2)
        before = _database_cpu_seconds(cluster)
        cost = await measure(tally, [server.process.pid for server in servers], SECONDS)
        database_us = 1e6 * (_database_cpu_seconds(cluster) - before) / cost.moves
        drumbl_load.close(players)
    return f"{cost}; PostgreSQL {database_us:.0f} µs a move"


def _database_cpu_seconds(cluster: Any) -> float:
    """The first process is credited with the time of those that have ended."""
    first = psutil.Process(cluster.pid)
    total: float = sum(first.cpu_times()[:4])
    for child in first.children():
        with suppress(OSError):
            total += cpu_seconds([child.pid])
    return total


async def _ceiling(url: str, played_url: str, cluster: Any, writers: int, batch: int) -> float:
    """Stores commit a real room's bytes as fast as they can, with no rules and no sockets."""
    sample = "SELECT encode(head, 'hex'), encode(body, 'hex'), encode(entry, 'hex')"
    row = cluster.sql(
        played_url, f"{sample} FROM droom_rooms JOIN droom_log USING (code, version) LIMIT 1"
    )
    counters, state, log = map(bytes.fromhex, row.split("|"))

    async def write(number: int, store: Store) -> float:
        codes = [f"{number}{room:03}" for room in range(batch)]
        for code in codes:
            await store.create(Write(code, 1, counters, state), "")
        began, version = time.perf_counter(), 1
        while time.perf_counter() - began < SECONDS / 2:
            version += 1
            await store.commit([Write(code, version, counters, state, log=log) for code in codes])
        return (version - 1) * batch / (time.perf_counter() - began)

    stores = [store_for(url) for _ in range(writers)]
    for store in stores:
        await store.open(Hub(store, pace=0, keep_days=1))
    rates = await asyncio.gather(*(write(number, store) for number, store in enumerate(stores)))
    for store in stores:
        await store.close()
    return sum(rates)
