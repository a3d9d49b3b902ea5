"""Storing all the rooms that one pass of the event loop has changed, in one transaction."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Protocol

from droom.store import Store, Write

log = logging.getLogger(__name__)


class Writer(Protocol):
    def take_turn(self) -> Write | None:
        """What to store now. One of the next two then follows."""

    def written(self, write: Write, has_won: bool) -> None: ...

    def failed(self, error: Exception) -> None: ...


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[Writer, None] = {}
        self._work = asyncio.Event()
        self._side_tasks: set[asyncio.Task[None]] = set()
        self._is_failing = False
        self.commits = 0
        self.batches = 0
        self.batch_seconds = 0.0
        self.lost_races = 0
        self.failures = 0

    def wake(self, writer: Writer) -> None:
        """Give it a turn on the next pass."""
        self._waiting[writer] = None
        self._work.set()

    async def run(self) -> None:
        try:
            while True:
                await self._work.wait()
                self._work.clear()
                waiting, self._waiting = self._waiting, {}
                batch = []
                for writer in waiting:
                    if (write := writer.take_turn()) and write.erases:
                        self.run_aside(self._commit([(writer, write)]))
                    elif write:
                        batch.append((writer, write))
                if batch:
                    await self._commit(batch)
        finally:
            for task in self._side_tasks:
                task.cancel()

    def run_aside(self, work: Coroutine[None, None, None]) -> None:
        """Work for one room runs beside the batches, so that it holds up no other."""
        task = asyncio.create_task(work)
        self._side_tasks.add(task)
        task.add_done_callback(self._side_tasks.discard)

    def note_failure(self, error: Exception) -> None:
        if not self._is_failing:
            self._is_failing = True
            log.error("The database failed, so moves are refused until it recovers: %r", error)
        self.failures += 1

    async def _commit(self, batch: list[tuple[Writer, Write]]) -> None:
        began = time.monotonic()
        try:
            won = await self._store.commit([write for _, write in batch])
        except Exception as error:
            for writer, _ in batch:
                writer.failed(error)
            return
        if self._is_failing:
            self._is_failing = False
            log.warning("The database works again")
        self.commits += sum(won)
        self.lost_races += won.count(False)
        self.batches += 1
        self.batch_seconds += time.monotonic() - began
        for (writer, write), has_won in zip(batch, won, strict=True):
            writer.written(write, has_won)
