"""The default store: one SQLite file, held by one process."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import apsw

from droom.store import sqlite_file
from droom.store.base import RECENT_LOG_ROWS, Store, Stored, StoreError, Usage, Watcher, Write
from droom.store.sqlite_checkpoints import checkpoint_forever


class SqliteStore(Store):
    """Queries run on the event loop: a commit takes less time than handing it to a thread."""

    shared = False
    _database: apsw.Connection
    _watcher: Watcher

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._open = ExitStack()
        self._checkpoints: asyncio.Task[None] | None = None
        # Counted on from the start, so that setting the time of day cannot end a turn.
        self._epoch = time.time() - time.monotonic()

    async def open(self, watcher: Watcher) -> None:
        self._watcher = watcher
        try:
            path = self._path.expanduser().resolve()
            with sqlite_file.as_store_error(), ExitStack() as opening:
                opening.enter_context(closing(sqlite_file.claim(path)))
                file = opening.enter_context(sqlite_file.open_or_create(path))
                self._database = opening.enter_context(closing(sqlite_file.connect(path)))
                self._open = opening.pop_all()
        except OSError as error:
            raise StoreError(f"{error.strerror}: {error.filename}") from error
        self._checkpoints = asyncio.create_task(checkpoint_forever(file, self._database))

    async def close(self) -> None:
        if self._checkpoints is not None:
            self._checkpoints.cancel()
            await asyncio.wait([self._checkpoints])
        self._open.close()

    def now_ms(self) -> int:
        return int((self._epoch + time.monotonic()) * 1000)

    def _calendar_ms(self) -> int:
        """For expiry, since `now_ms` falls behind while a laptop sleeps."""
        return int(time.time() * 1000)

    async def _probe(self, size_bytes: int) -> None:
        # Each of these adds a page to the write-ahead log.
        for _ in range(0, size_bytes, sqlite_file.PAGE_BYTES):
            self._query(f"PRAGMA application_id = {sqlite_file.APPLICATION_ID}")

    async def create(self, code: str, counters: bytes, state: bytes) -> bool:
        with self._transaction() as database:
            insert = "INSERT OR IGNORE INTO rooms VALUES (?, 1, ?, 0, ?, ?)"
            database.execute(insert, (code, self._calendar_ms(), counters, state))
            return database.changes() == 1

    async def load(self, code: str, since: int = 0) -> Stored | None:
        rooms = self._query("SELECT version, head, body FROM rooms WHERE code = ?", code)
        if not rooms:
            return None
        sheets = self._query(
            "SELECT sheet, entry FROM sheets WHERE code = ? AND version > ?"
            " ORDER BY version, position",
            code,
            since,
        )
        log = self._query(
            "SELECT entry FROM log WHERE code = ? AND version > ? ORDER BY version DESC LIMIT ?",
            code,
            since,
            RECENT_LOG_ROWS if since else 0,
        )
        sheet_ids = self._query("SELECT DISTINCT sheet FROM sheets WHERE code = ?", code)
        version, counters, state = rooms[0]
        return Stored(version, counters, state, sheets, _column(sheet_ids), _column(log)[::-1])

    async def commit(self, writes: Sequence[Write]) -> list[bool]:
        now_ms = self._calendar_ms()
        with self._transaction() as database:
            return [_write(database, write, now_ms) for write in writes]

    async def commit_locked(
        self, code: str, since: int, build: Callable[[Stored], Write | None]
    ) -> bool:
        # Nothing here yields to the event loop, so nothing can come between the read and the write.
        stored = await self.load(code, since)
        if stored is not None and (write := build(stored)) is not None:
            await self.commit([write])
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

    async def expire(self, idle_ms: int, limit: int, lasting_ms: int = 0) -> list[str]:
        now_ms = self._calendar_ms()
        codes = self._query(
            "SELECT code FROM rooms WHERE saved_ms < ? AND (NOT lasting OR saved_ms < ?)"
            " AND code NOT IN (SELECT value FROM json_each(?)) LIMIT ?",
            now_ms - idle_ms,
            now_ms - lasting_ms,
            json.dumps(list(self._watcher.rooms_in_use())),
            limit,
        )
        if codes:
            with self._transaction() as database:
                for table in ("rooms", "sheets", "log"):
                    database.executemany(f"DELETE FROM {table} WHERE code = ?", codes)
        return _column(codes)

    async def usage(self) -> Usage:
        (row,) = self._query(
            "SELECT (SELECT count(*) FROM rooms), (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return Usage(*row)

    def _query(self, sql: str, *values: object) -> list[Any]:
        with sqlite_file.as_store_error():
            return self._database.execute(sql, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[apsw.Connection]:
        with self._writing(), sqlite_file.as_store_error():
            self._database.execute("BEGIN IMMEDIATE")
            try:
                yield self._database
                self._database.execute("COMMIT")
            finally:
                if self._database.in_transaction:
                    self._database.execute("ROLLBACK")


def _column(rows: list[Any]) -> list[Any]:
    return [value for (value,) in rows]


def _write(database: apsw.Connection, write: Write, now_ms: int) -> bool:
    code, version = write.code, write.version
    database.execute(
        "UPDATE rooms SET version = ?, saved_ms = ?, lasting = lasting OR ?, head = ?,"
        " body = coalesce(?, body) WHERE code = ? AND version = ?",
        (version, now_ms, write.lasting, write.counters, write.state, code, version - 1),
    )
    if not database.changes():
        return False
    for position, (sheet, entry) in enumerate(write.sheets):
        if entry is None:
            database.execute("DELETE FROM sheets WHERE code = ? AND sheet = ?", (code, sheet))
        else:
            row = (code, version, position, sheet, entry)
            database.execute("INSERT INTO sheets VALUES (?, ?, ?, ?, ?)", row)
    if write.log_from is not None:
        database.execute("DELETE FROM log WHERE code = ? AND version < ?", (code, write.log_from))
    if write.log is not None:
        database.execute("INSERT INTO log VALUES (?, ?, ?)", (code, version, write.log))
    return True
