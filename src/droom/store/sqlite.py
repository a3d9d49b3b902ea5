"""The default store: one SQLite file, held by one process."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import apsw

from droom.store import sqlite_file, sqlite_rows
from droom.store.base import (
    RECENT_LOG_ROWS,
    Store,
    Stored,
    StoreError,
    Usage,
    Watcher,
    Write,
    peeked,
)
from droom.store.sqlite_writer import Writer

_PAGE_ROWS = 200
_KEPT = """
    sheets WHERE code = ?1
    AND NOT EXISTS (SELECT 1 FROM deleting WHERE code = ?1 AND sheet = sheets.sheet)
"""
_ADDED = f"""
    SELECT version, position, sheet, entry FROM {_KEPT}
    AND (version, position) > (?2, ?3) AND version <= ?4
    ORDER BY version, position LIMIT {_PAGE_ROWS}
"""
_RECENT_LOG = "SELECT entry FROM log WHERE code = ? AND version > ? ORDER BY version DESC LIMIT ?"


class SqliteStore(Store):
    """Queries take less time than handing them to a thread, so they run on the event loop.

    They have a connection of their own, which sees a commit only once it is on the disk.
    """

    shared = False
    _reader: apsw.Connection
    _writer: Writer
    _watcher: Watcher

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._open = AsyncExitStack()
        self._deleting: asyncio.Task[None] | None = None
        # Counted on from the start, so that setting the time of day cannot end a turn.
        self._epoch = time.time() - time.monotonic()

    async def open(self, watcher: Watcher) -> None:
        self._watcher = watcher
        path = self._path.expanduser().resolve()
        with sqlite_file.as_store_error(), ExitStack() as opening:
            opening.enter_context(closing(sqlite_file.claim(path)))
            sqlite_file.bring_up_to_date(path)
            self._thread = opening.enter_context(ThreadPoolExecutor(1, "droom-disk"))
            writing = opening.enter_context(closing(sqlite_file.open_connection(path)))
            self._writer = Writer(writing, self._off_loop)
            self._reader = opening.enter_context(closing(sqlite_file.open_connection(path)))
            self._open.enter_context(opening.pop_all())
        self._open.push_async_callback(self._writer.finish)
        if self._query("SELECT 1 FROM deleting LIMIT 1"):
            await self._erase()

    async def _off_loop(self, work: Callable[[], object]) -> object:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def close(self) -> None:
        if self._deleting:
            self._deleting.cancel()
        await self._open.aclose()

    def now_ms(self) -> int:
        return int((self._epoch + time.monotonic()) * 1000)

    def calendar_ms(self) -> int:
        """`now_ms` falls behind while a laptop sleeps."""
        return int(time.time() * 1000)

    async def ping(self) -> None:
        await self._writer.ping()

    async def create(self, write: Write, opener: str) -> bool:
        now_ms = self.calendar_ms()
        return await self._writer.transact(lambda db: sqlite_rows.create(db, write, opener, now_ms))

    async def load(self, code: str, since: int = 0) -> Stored | None:
        """Only a room's own turn writes it, and that waits for this, so the pages fit together."""
        rooms = self._query("SELECT version, head, body, saved_ms FROM rooms WHERE code = ?", code)
        if not rooms:
            return None
        version, counters, state, saved_ms = rooms[0]
        sheets, after = [], (since + 1, -1)
        while rows := self._query(_ADDED, code, *after, version):
            sheets += [row[2:] for row in rows]
            after = rows[-1][:2]
            if len(rows) == _PAGE_ROWS:
                await asyncio.sleep(0)
        older = f"SELECT DISTINCT sheet FROM {_KEPT} AND version <= ?2"
        ids = dict.fromkeys(row[0] for row in (*self._query(older, code, since), *sheets))
        log = _column(self._query(_RECENT_LOG, code, since, RECENT_LOG_ROWS if since else 0))
        return Stored(version, counters, state, sheets, list(ids), log[::-1], saved_ms)

    async def commit(self, writes: Sequence[Write]) -> list[bool]:
        now_ms = self.calendar_ms()
        drops = any(entry is None for write in writes for _, entry in write.sheets)

        def change(database: apsw.Connection) -> tuple[list[bool], bool]:
            won = [sqlite_rows.write(database, write, now_ms) for write in writes]
            return won, drops and sqlite_rows.delete_some(database)

        won, has_rows_left = await self._writer.transact(change)
        if any(write.erases for write in writes):
            await self._erase()
        elif has_rows_left and (self._deleting is None or self._deleting.done()):
            self._deleting = asyncio.create_task(self._delete_behind())
        return won

    async def commit_locked(
        self, code: str, since: int, build: Callable[[Stored], Write | None]
    ) -> bool:
        # A room has one writer here, so there is no rival to lock out.
        stored = await self.load(code, since)
        if stored is not None and (write := build(stored)) is not None:
            return (await self.commit([write]))[0]
        return stored is not None

    async def read_log(
        self, code: str, after: int, until: int, limit: int
    ) -> list[tuple[int, bytes]]:
        return self._query(
            "SELECT version, entry FROM log WHERE code = ? AND version > ? AND version <= ?"
            " ORDER BY version LIMIT ?",
            code,
            after,
            until,
            limit,
        )

    async def idle_rooms(self, before_ms: int, lasting_before_ms: int, limit: int) -> list[str]:
        rows = await self._browse(
            "SELECT code FROM rooms WHERE saved_ms < iif(lasting, ?, ?)"
            " AND code NOT IN (SELECT value FROM json_each(?)) LIMIT ?",
            lasting_before_ms,
            before_ms,
            json.dumps(list(self._watcher.rooms_in_use())),
            limit,
        )
        return _column(rows)

    async def mark_lasting(self, code: str) -> None:
        mark = "UPDATE rooms SET lasting = 1 WHERE code = ?"
        await self._writer.transact(lambda database: database.execute(mark, (code,)))

    async def delete(self, code: str, version: int | None = None) -> bool:
        if not await self._writer.transact(lambda db: sqlite_rows.delete_room(db, code, version)):
            return False
        await asyncio.shield(self._erase())
        return True

    async def _finish_deleting(self) -> None:
        """Other rooms' moves are stored between the steps."""
        while await self._writer.transact(sqlite_rows.delete_some):
            pass

    async def _delete_behind(self) -> None:
        """What a failure leaves is taken by the next deletion."""
        with suppress(StoreError):
            await self._finish_deleting()

    async def _erase(self) -> None:
        await self._finish_deleting()
        await self._writer.transact(lambda _: None, erases=True)

    async def usage(self) -> Usage:
        ((size_bytes,),) = self._query(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        openers = await self._browse(
            "SELECT opener, count(*), sum(entry_bytes + length(head) + length(body))"
            " FROM rooms GROUP BY opener"
        )
        return Usage.of(size_bytes, openers)

    async def codes_by_use(self, limit: int | None = None) -> list[str]:
        newest = "SELECT code FROM rooms ORDER BY saved_ms DESC, code LIMIT ?"
        return _column(await self._browse(newest, -1 if limit is None else limit))

    async def peek(self, codes: Sequence[str]) -> dict[str, Stored]:
        rows = await self._browse(
            "SELECT code, version, head, body, saved_ms FROM rooms"
            " WHERE code IN (SELECT value FROM json_each(?))",
            json.dumps(codes),
        )
        return peeked(rows)

    async def _browse(self, sql: str, *values: str | int) -> list[Any]:
        """In a thread, since it may go through every room."""
        return await asyncio.to_thread(sqlite_file.browse, self._path.expanduser(), sql, *values)

    def _query(self, sql: str, *values: object) -> list[Any]:
        with sqlite_file.as_store_error():
            return self._reader.execute(sql, values).fetchall()


def _column(rows: list[Any]) -> list[Any]:
    return [value for (value,) in rows]
