"""Latency, CPU and memory as rooms are added, each moving every two seconds."""

import asyncio

import psutil

from benchmarks import drumbl_load
from benchmarks.measuring import Tally, droom_server, measure, on_its_own_core

ROOM_COUNTS = (250, 1000, 2500)
THINK_SECONDS = 2
# Long enough to take in a sweep of idle rooms and a round of heartbeats.
SECONDS = 35


async def run() -> None:
    for rooms in ROOM_COUNTS:
        with droom_server() as server, on_its_own_core(server.process.pid):
            process, tally = psutil.Process(server.process.pid), Tally()
            empty = process.memory_info().rss
            players = await drumbl_load.open_rooms([server.port], rooms, tally, THINK_SECONDS)
            drumbl_load.begin(players, tally)
            await asyncio.sleep(2 * THINK_SECONDS)
            cost = await measure(tally, [process.pid], SECONDS)
            kib = (process.memory_info().rss - empty) / rooms / 1024
            drumbl_load.close(players)
        print(f"{rooms:5,} rooms: {cost}, {kib:.0f} KiB a room", flush=True)
