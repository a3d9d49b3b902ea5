"""The store for any number of identical processes."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import asyncpg

from droom.store import postgres_sql as sql
from droom.store.base import Store, Stored, StoreError, Usage, Watcher, Write
from droom.store.postgres_connection import TIMEOUT_SECONDS, as_store_error, connect, migrate
from droom.store.postgres_url import read_url

HEARTBEAT_SECONDS = 1.5
NODE_EXPIRY_SECONDS = 6
_RECONNECT_SECONDS = 0.3
_JUMP_SECONDS = 2
_POOL_SIZE = 6


class PostgresStore(Store):
    shared = True
    _pool: "asyncpg.Pool[Any]"
    _listener: "asyncpg.Connection[Any]"
    _watcher: Watcher
    _watching: asyncio.Task[None]

    def __init__(self, url: str) -> None:
        super().__init__()
        self._target = read_url(url)
        self._epoch = 0.0
        self._settled_at = 0.0
        """When every process will have been heard from since the database's clock last jumped."""

    async def open(self, watcher: Watcher) -> None:
        self._watcher = watcher
        with as_store_error():
            await migrate(self._target)
            self._pool = await asyncpg.create_pool(
                min_size=1,
                max_size=_POOL_SIZE,
                connect=lambda *_, **__: connect(self._target),
                reset=_keep_session,
            )
        await self._listen()
        self._watching = asyncio.create_task(self._watch())

    async def close(self) -> None:
        self._watching.cancel()
        await asyncio.wait([self._watching])
        with suppress(StoreError):
            await self._query("DELETE FROM droom_nodes WHERE node = $1", self.node)
        self._listener.terminate()
        self._pool.terminate()

    def now_ms(self) -> int:
        return int((self._epoch + time.monotonic()) * 1000)

    async def ping(self) -> None:
        async with self._connection() as connection:
            await connection.execute("BEGIN")
            await connection.execute("INSERT INTO droom_log VALUES ($1, 0, '')", self.node)
            await connection.execute("ROLLBACK")

    async def create(self, write: Write, opener: str) -> bool:
        async with self._connection() as connection:
            await connection.execute("BEGIN")
            if is_new := bool(await connection.fetchval(sql.CREATE, write.code, opener)):
                await connection.fetch(sql.COMMIT, self.now_ms(), *_columns([write]))
            await connection.execute("COMMIT")
        return is_new

    async def load(self, code: str, since: int = 0) -> Stored | None:
        rows = await self._query(sql.LOAD, code, since)
        return self._stored(rows[0]) if rows else None

    async def commit(self, writes: Sequence[Write]) -> list[bool]:
        rows = await self._query(sql.COMMIT, self.now_ms(), *_columns(writes))
        won = {code for codes, _ in rows for code in codes}
        return [write.code in won for write in writes]

    async def commit_locked(
        self, code: str, since: int, build: Callable[[Stored], Write | None]
    ) -> bool:
        lock = "SELECT 1 FROM droom_rooms WHERE code = $1 FOR UPDATE"
        async with self._connection() as connection:
            await connection.execute("BEGIN")
            if exists := bool(await connection.fetchval(lock, code)):
                write = build(self._stored(await connection.fetchrow(sql.LOAD, code, since)))
                if write is not None:
                    await connection.fetch(sql.COMMIT, self.now_ms(), *_columns([write]))
            await connection.execute("COMMIT")
        return exists

    async def read_log(
        self, code: str, after: int, until: int, limit: int
    ) -> list[tuple[int, bytes]]:
        rows = await self._query(
            "SELECT version, entry FROM droom_log WHERE code = $1 AND version > $2"
            " AND version <= $3 ORDER BY version LIMIT $4",
            code,
            after,
            until,
            limit,
        )
        return [(version, entry) for version, entry in rows]

    async def idle_rooms(self, before_ms: int, lasting_before_ms: int, limit: int) -> list[str]:
        if time.monotonic() < self._settled_at:
            return []
        values = (before_ms, lasting_before_ms, limit, self.now_ms() / 1000)
        return [code for (code,) in await self._query(sql.IDLE_ROOMS, *values)]

    async def mark_lasting(self, code: str) -> None:
        await self._query("UPDATE droom_rooms SET lasting = true WHERE code = $1", code)

    async def delete(self, code: str, version: int | None = None) -> bool:
        # In statements of their own, so that they see the rows of a write that was just ahead.
        async with self._connection() as connection:
            await connection.execute("BEGIN")
            if is_deleted := bool(await connection.fetch(sql.DELETE_ROOM, code, version)):
                await connection.execute("DELETE FROM droom_sheets WHERE code = $1", code)
                await connection.execute("DELETE FROM droom_log WHERE code = $1", code)
            await connection.execute("COMMIT")
        return is_deleted

    async def usage(self) -> Usage:
        ((size_bytes,),) = await self._query(sql.SIZE)
        return Usage.of(size_bytes, await self._query(sql.BY_OPENER))

    async def _query(self, statement: str, *values: object) -> list[Any]:
        async with self._connection() as connection:
            rows: list[Any] = await connection.fetch(statement, *values)
        return rows

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        """After any failure it is dropped, since a rollback could wait for ever on a dead server.

        The pool's others are renewed too: after a failover each would take its turn to time out.
        """
        with as_store_error():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                try:
                    yield connection
                except BaseException:
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()
                    await self._pool.expire_connections()
                    raise

    def _stored(self, row: Any) -> Stored:
        version, counters, state, sheets, sheet_ids, newest_first, saved_ms, nodes = row
        self.live_nodes = self.live_nodes.union(nodes)
        return Stored(version, counters, state, sheets, sheet_ids, newest_first[::-1], saved_ms)

    async def _listen(self) -> None:
        with as_store_error():
            self._listener = await connect(self._target)
            await self._listener.add_listener(sql.CHANNEL, self._notified)
        await self._beat()

    def _notified(self, _connection: object, _pid: int, _channel: str, payload: object) -> None:
        for change in str(payload).split():
            code, _, version = change.partition(":")
            self._watcher.room_changed(code, int(version))

    async def _watch(self) -> None:
        """The heartbeat shares the listening connection, and so notices when that breaks."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            try:
                await self._beat()
            except StoreError:
                await self._reconnect()
                await self._pool.expire_connections()
                self._watcher.store_recovered()

    async def _reconnect(self) -> None:
        while True:
            self._listener.terminate()
            with suppress(StoreError):
                return await self._listen()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _beat(self) -> None:
        in_use = list(self._watcher.rooms_in_use())
        asked, epoch = time.monotonic(), self._epoch
        with as_store_error():
            (row,) = await self._listener.fetch(
                sql.HEARTBEAT, self.node, NODE_EXPIRY_SECONDS, in_use
            )
        seconds, nodes = row
        # The database read its clock between the question and the answer; within that, stay put.
        self._epoch = min(max(epoch, seconds - time.monotonic()), seconds - asked)
        if epoch and abs(self._epoch - epoch) > _JUMP_SECONDS:
            self._settled_at = time.monotonic() + NODE_EXPIRY_SECONDS
            self._watcher.store_recovered()
        before, self.live_nodes = self.live_nodes, frozenset([self.node, *nodes])
        if before - self.live_nodes:
            self._watcher.nodes_changed()


async def _keep_session(_connection: object) -> None:
    """Nothing is left behind in a session, so the pool need not spend a round trip on a reset."""


def _columns(writes: Sequence[Write]) -> list[Sequence[Any]]:
    rooms = [
        (w.code, w.version, w.counters, w.state, w.log, w.log_from, w.lasting, w.added_bytes)
        for w in writes
    ]
    changes = []
    for write in writes:
        # A statement's DELETE cannot see its own INSERTs.
        dropped = {sheet for sheet, entry in write.sheets if entry is None}
        changes += [
            (write.code, position, sheet, entry)
            for position, (sheet, entry) in enumerate(write.sheets)
            if entry is None or sheet not in dropped
        ]
    return [*zip(*rooms, strict=True), *(list(zip(*changes, strict=True)) or [()] * 4)]
