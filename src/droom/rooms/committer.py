"""Storing all the rooms that one pass of the event loop has changed, in one transaction."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from droom.rooms.live import LiveRoom
from droom.rooms.refusals import store_unavailable
from droom.store import Store, Stored, StoreError, Write

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
_LOSSES_BEFORE_LOCKING = 3


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[LiveRoom, None] = {}
        self._work = asyncio.Event()
        self._errands: set[asyncio.Task[None]] = set()
        self._is_failing = False
        self.commits = 0
        self.batches = 0
        self.batch_seconds = 0.0
        self.lost_races = 0
        self.failures = 0

    def wake(self, live: LiveRoom) -> None:
        """Look at this room on the next pass, or as soon as it is no longer busy."""
        if not live.is_busy:
            self._waiting[live] = None
            self._work.set()

    async def run(self) -> None:
        try:
            while True:
                await self._work.wait()
                self._work.clear()
                waiting, self._waiting = self._waiting, {}
                batch = [(live, write) for live in waiting if (write := self._prepare(live))]
                if batch:
                    await self._commit(batch)
        finally:
            for errand in self._errands:
                errand.cancel()

    def _prepare(self, live: LiveRoom) -> Write | None:
        if live.closed or live.is_busy:
            return None
        live.is_busy = True
        if live.losses >= _LOSSES_BEFORE_LOCKING:
            self._send_on_errand(live, self._commit_locked)
        elif live.is_stale:
            self._send_on_errand(live, self._read)
        else:
            try:
                if write := live.prepare():
                    return write
                if self._store.shared and live.has_answers:
                    self._send_on_errand(live, self._confirm)
                else:
                    self._finish(live, None)
            except Exception as error:
                # A room that fails even at being paused must not stop the loop that serves all.
                live.close_damaged(error)
        return None

    async def _commit(self, batch: list[tuple[LiveRoom, Write]]) -> None:
        began = time.monotonic()
        try:
            won = await self._store.commit([write for _, write in batch])
        except Exception as error:
            for live, _ in batch:
                self._fail(live, error)
            return
        if self._is_failing:
            self._is_failing = False
            log.warning("The database works again")
        self.commits += sum(won)
        self.batches += 1
        self.batch_seconds += time.monotonic() - began
        for (live, write), has_won in zip(batch, won, strict=True):
            if live.closed:
                continue
            if has_won:
                self._finish(live, write)
            else:
                self.lost_races += 1
                live.retry()
                self._release(live)

    def _finish(self, live: LiveRoom, write: Write | None) -> None:
        try:
            live.finish(write)
        except Exception as error:
            live.close_damaged(error)
        self._release(live)

    async def _read(self, live: LiveRoom) -> None:
        live.load(await self._store.load(live.code, live.begin_read()))

    async def _confirm(self, live: LiveRoom) -> None:
        """An answer that stores nothing, such as a refusal, holds only if the room was current."""
        stored = await self._store.load(live.code, live.known_version)
        if live.closed:
            return
        if stored is not None and stored.version == live.known_version:
            live.finish(None)
        else:
            live.retry()

    async def _commit_locked(self, live: LiveRoom) -> None:
        write = None

        def build(stored: Stored) -> Write | None:
            nonlocal write
            live.load(stored)
            write = None if live.closed else live.prepare()
            return write

        if not await self._store.commit_locked(live.code, live.begin_read(), build):
            live.load(None)
        elif not live.closed:
            self.commits += write is not None
            live.finish(write)

    def _send_on_errand(
        self, live: LiveRoom, errand: Callable[[LiveRoom], Awaitable[None]]
    ) -> None:
        """Work for one room runs beside the batches, so that it holds up no other."""

        async def run() -> None:
            try:
                await errand(live)
            except StoreError as error:
                self._fail(live, error)
            except Exception as error:
                live.close_damaged(error)
            else:
                self._release(live)

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    def _fail(self, live: LiveRoom, error: Exception) -> None:
        if not self._is_failing:
            self._is_failing = True
            log.error("The database failed, so moves are refused until it recovers: %r", error)
        self.failures += 1
        live.fail(store_unavailable())
        asyncio.get_running_loop().call_later(RETRY_SECONDS, self._release, live)

    def _release(self, live: LiveRoom) -> None:
        live.is_busy = False
        if live.inbox or (live.presence.guests and live.is_stale):
            self.wake(live)
