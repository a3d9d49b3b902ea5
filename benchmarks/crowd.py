"""A hundred people playing Drumbl in all-hands Droo: in one room, beside ten rooms of ten."""

import asyncio
import random
import time

import psutil

from benchmarks import drumbl_load
from benchmarks.measuring import Cost, Tally, beside_goal, droom_server, measure, on_its_own_core
from benchmarks.phone import Phone, all_hands, gather_in, start_round
from tests.support.drumbl import simple_move

PEOPLE = 100
THINK_SECONDS = 1.0
SECONDS = 15
GOAL = 1.5


async def run() -> None:
    small, large = await _cost(10), await _cost(PEOPLE)
    print(f"Ratio of CPU a move: {beside_goal(large.us_a_move / small.us_a_move, GOAL)}")


async def _cost(people: int) -> Cost:
    """Both have twenty tables, since a move costs less on a busier server."""
    with droom_server() as server, on_its_own_core(server.process.pid):
        process, tally, phones = psutil.Process(server.process.pid), Tally(), []
        empty = process.memory_info().rss
        for _ in range(PEOPLE // people):
            phones += await gather_in(server.port, "droo", all_hands("drumbl"), people)
            await start_round(phones[-people:])
        before = sum(phone.received_bytes for phone in phones)
        playing = [asyncio.create_task(_play(phone, tally)) for phone in phones]
        cost = await measure(tally, [process.pid], SECONDS)
        for task in playing:
            task.cancel()
        kb = (sum(phone.received_bytes for phone in phones) - before) / cost.moves / 1e3
        mib = (process.memory_info().rss - empty) / 2**20
        drumbl_load.close(phones)
    print(f"Rooms of {people:3}: {cost}, {kb:.1f} kB sent a move, {mib:.1f} MiB", flush=True)
    return cost


async def _play(phone: Phone, tally: Tally) -> None:
    rng = random.Random(phone.token)
    while True:
        await phone.until(lambda: phone.last.awaited)
        await asyncio.sleep(rng.uniform(0, 2 * THINK_SECONDS))
        table, began = phone.view["table"], time.perf_counter()
        if table and table["can_act"]:
            tally.moves += await phone.act({"type": "move", "action": simple_move(table["view"])})
            tally.latencies.append(time.perf_counter() - began)
