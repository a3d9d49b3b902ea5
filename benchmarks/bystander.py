"""Another room on the same server, whose longest wait shows what a busy room costs the others."""

import asyncio
import multiprocessing
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection

import psutil

from benchmarks import drumbl_load
from benchmarks.measuring import beside_goal, cpu_seconds
from benchmarks.phone import gather_in
from tests.support.drumbl import simple_move

GOAL_MS = 50
_PAUSE_SECONDS = 0.005


@dataclass
class Wait:
    """The most that one move waited, and the most CPU that the server used meanwhile.

    Only the first is what a player feels, but only the second holds on a busy machine.
    """

    seconds: float = 0
    cpu_seconds: float = 0
    megabytes: float = 0
    """The most memory that the server had."""

    def __str__(self) -> str:
        waited = beside_goal(1000 * self.seconds, GOAL_MS, " ms")
        used = f"{1000 * self.cpu_seconds:,.0f} ms of CPU and {self.megabytes:,.0f} MB"
        return f"{waited}, while the server used {used}"


@asynccontextmanager
async def bystander(port: int, pid: int) -> AsyncIterator[Wait]:
    """Filled in when the block ends. It has its own process, so the load cannot hold it up."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(port, pid, theirs), daemon=True)
    process.start()
    theirs.close()
    wait = Wait()
    try:
        await asyncio.to_thread(ours.recv)
        yield wait
        ours.send("stop")
        wait.seconds, wait.cpu_seconds, wait.megabytes = await asyncio.to_thread(ours.recv)
    finally:
        process.kill()


def _run(port: int, pid: int, pipe: Connection) -> None:
    pipe.send(asyncio.run(_play(port, pid, pipe)))


async def _play(port: int, pid: int, pipe: Connection) -> tuple[float, float, float]:
    phones = await gather_in(port, "drumbl", drumbl_load.ENDLESS, 2)
    await phones[0].do("start")
    pipe.send("playing")
    longest = most_cpu = most_memory = 0.0
    while not pipe.poll():
        await asyncio.sleep(_PAUSE_SECONDS)
        most_memory = max(most_memory, megabytes_of(pid))
        for phone in phones:
            if phone.last.prompt is not None:
                began, cpu = time.perf_counter(), cpu_seconds([pid])
                await phone.act(simple_move(phone.view))
                longest = max(longest, time.perf_counter() - began)
                most_cpu = max(most_cpu, cpu_seconds([pid]) - cpu)
    return longest, most_cpu, most_memory


def megabytes_of(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1e6)
