"""Starting a server, and reading what a stretch of load cost it."""

import asyncio
import gc
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil

from tests.support.server import Server


@dataclass
class Tally:
    """What the players have done. They stop moving when `is_on` is false."""

    is_on: bool = False
    moves: int = 0
    refusals: int = 0
    latencies: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Cost:
    moves: int
    seconds: float
    cpu_seconds: float
    latencies: list[float]

    @property
    def us_a_move(self) -> float:
        return 1e6 * self.cpu_seconds / self.moves

    @property
    def moves_a_second(self) -> float:
        return self.moves / self.seconds

    def latency_ms(self, percentile: int) -> float:
        return 1000 * quantiles(self.latencies, n=100)[percentile - 1]

    def __str__(self) -> str:
        return (
            f"{self.moves_a_second:6,.0f} moves/s, {self.us_a_move:5,.0f} µs of CPU a move,"
            f" p50 {self.latency_ms(50):.1f} ms, p99 {self.latency_ms(99):.1f} ms"
        )


def beside_goal(figure: float, most: float, unit: str = "") -> str:
    verdict = "met" if figure <= most else "MISSED"
    return f"{figure:,.{2 if figure < 10 else 0}f}{unit} (goal {most:g}{unit}: {verdict})"


def ratios_beside_goal(ratios: Sequence[float], most: float) -> str:
    return f"median {beside_goal(median(ratios), most)}, {min(ratios):.2f} to {max(ratios):.2f}"


@contextmanager
def droom_server(**details: Any) -> Iterator[Any]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--no-rate-limits", **details) as server,
    ):
        yield server


@contextmanager
def on_its_own_core(pid: int) -> Iterator[None]:
    """Give a server's threads the first core, and the load the others."""
    cores = os.sched_getaffinity(0)
    for thread in psutil.Process(pid).threads():
        os.sched_setaffinity(thread.id, {min(cores)})
    os.sched_setaffinity(0, cores - {min(cores)} or cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def cpu_seconds(pids: Sequence[int]) -> float:
    """User and system time, of all threads."""
    # Linux's clock for a process, as clock_getcpuclockid(3) gives it; /proc counts only in 10 ms.
    return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)


async def measure(tally: Tally, pids: Sequence[int], seconds: float) -> Cost:
    # The load's own garbage collection would be taken for the server's latency.
    gc.freeze()
    tally.latencies = []
    moves, cpu, began = tally.moves, cpu_seconds(pids), time.perf_counter()
    await asyncio.sleep(seconds)
    spent = cpu_seconds(pids) - cpu
    if tally.refusals:
        raise RuntimeError(f"{tally.refusals} moves were refused")
    return Cost(tally.moves - moves, time.perf_counter() - began, spent, list(tally.latencies))
