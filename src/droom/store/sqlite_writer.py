"""The one connection that writes a SQLite store, waiting for the disk off the event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import apsw

from droom.store.base import PROBE_BYTES, StoreError
from droom.store.sqlite_file import as_store_error

T = TypeVar("T")
OffLoop = Callable[[Callable[[], object]], Awaitable[object]]

_PING_SECONDS = 0.1
_RETRY_SECONDS = 1


class Writer:
    def __init__(self, database: apsw.Connection, off_loop: OffLoop) -> None:
        self._turn = asyncio.Lock()
        self._database = database
        self._off_loop = off_loop
        self._failure: StoreError | None = None
        self._probe: asyncio.Task[None] | None = None
        self._wiping: asyncio.Task[None] | None = None
        database.pragma("journal_mode", "WAL")
        # With no spilling, nothing but the commit touches the disk.
        database.execute("PRAGMA synchronous = FULL; PRAGMA cache_spill = OFF")
        # A process that was killed may have left a commit that is not yet on the disk.
        self._empty_log()

    async def finish(self) -> None:
        for task in filter(None, (self._probe, self._wiping)):
            task.cancel()
        async with self._turn:
            pass

    async def transact(self, change: Callable[[apsw.Connection], T], *, erases: bool = False) -> T:
        """The thread cannot be called back, so the turn is held even if the caller gives up."""
        return await asyncio.shield(self._transact(change, erases))

    async def _transact(self, change: Callable[[apsw.Connection], T], erases: bool) -> T:
        async with self._turn:
            try:
                with as_store_error():
                    self._database.execute("BEGIN IMMEDIATE")
                    result = change(self._database)
                    await self._off_loop(partial(self._database.execute, "COMMIT"))
            except StoreError as error:
                self._failure = error
                raise
            finally:
                if self._database.in_transaction:
                    self._database.execute("ROLLBACK")
            self._failure = None
            if erases and not await self._off_loop(self._empty_log) and not self._wiping:
                self._wiping = asyncio.create_task(self._wipe_later())
            return result

    def _empty_log(self) -> bool:
        """It holds pages as they were before. This fails while a backup is reading."""
        with suppress(apsw.Error):
            self._database.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
            return True
        return False

    async def _wipe_later(self) -> None:
        await asyncio.sleep(_RETRY_SECONDS)
        self._wiping = None
        with suppress(StoreError):
            await self.transact(lambda _: None, erases=True)

    async def ping(self) -> None:
        """A slow disk is not waited for: the last write's outcome is then the answer."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._try_writing())
        await asyncio.wait([self._probe], timeout=_PING_SECONDS)
        if self._failure:
            raise StoreError(str(self._failure))

    async def _try_writing(self) -> None:
        probe = "INSERT INTO log VALUES ('', 0, zeroblob(?)); DELETE FROM log WHERE code = ''"
        size_bytes = PROBE_BYTES if self._failure else 1
        with suppress(StoreError):
            await self.transact(lambda database: database.execute(probe, (size_bytes,)))
