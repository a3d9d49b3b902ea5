"""The store for any number of identical processes."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

from droom.store import postgres_sql as sql
from droom.store.base import (
    PROBE_BYTES,
    Store,
    Stored,
    StoreError,
    Usage,
    Watcher,
    Write,
    check_schema_is_known,
    peeked,
)
from droom.store.postgres_connection import Connection, Pool

HEARTBEAT_SECONDS = 1.5
NODE_EXPIRY_SECONDS = 6
_RECONNECT_SECONDS = 0.3
_JUMP_SECONDS = 2
_SCHEMA_LOCK = int.from_bytes(b"Droom")


class PostgresStore(Store):
    shared = True
    _listener: Connection
    _watcher: Watcher
    _watching: asyncio.Task[None] | None = None

    def __init__(self, url: str) -> None:
        super().__init__()
        self._pool = Pool(url)
        self._probe_bytes = 1
        self._epoch = 0.0
        self._settled_at = 0.0
        """When every process will have been heard from since the database's clock last jumped."""

    async def open(self, watcher: Watcher) -> None:
        self._watcher = watcher
        await self._migrate()
        await self._listen()
        self._watching = asyncio.create_task(self._watch())

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
            await asyncio.wait([self._watching])
            with suppress(StoreError):
                await self._query("DELETE FROM droom_nodes WHERE node = $1", self.node)
            await self._listener.aclose()
        await self._pool.close_idle()

    async def _migrate(self) -> None:
        """Processes that start together take turns here, for as long as that takes."""
        async with aclosing(await self._pool.connect(is_patient=True)) as connection:
            await connection.run(
                f"BEGIN; SELECT pg_advisory_xact_lock({_SCHEMA_LOCK});"
                " CREATE TABLE IF NOT EXISTS droom_schema (version integer)"
            )
            newest = "SELECT coalesce(max(version), 0) FROM droom_schema"
            ((version,),) = await connection.run(newest)
            check_schema_is_known(version, len(sql.MIGRATIONS))
            for number, script in enumerate(sql.MIGRATIONS[version:], start=version + 1):
                await connection.run(f"{script} INSERT INTO droom_schema VALUES ({number})")
            await connection.run("COMMIT")

    def now_ms(self) -> int:
        return int((self._epoch + time.monotonic()) * 1000)

    async def ping(self) -> None:
        row = (self.node, secrets.token_bytes(self._probe_bytes))
        async with self._transaction(end="ROLLBACK") as connection:
            await connection.run("INSERT INTO droom_log VALUES ($1, 0, $2)", *row)
        self._probe_bytes = 1

    async def create(self, write: Write, opener: str) -> bool:
        async with self._transaction() as connection:
            if is_new := bool(await connection.run(sql.CREATE, write.code, opener)):
                await connection.run(sql.COMMIT, self.now_ms(), *_columns([write]))
        return is_new

    async def load(self, code: str, since: int = 0) -> Stored | None:
        rows = await self._query(sql.LOAD, code, since)
        return self._stored(rows[0]) if rows else None

    async def commit(self, writes: Sequence[Write]) -> list[bool]:
        try:
            rows = await self._query(sql.COMMIT, self.now_ms(), *_columns(writes))
        except StoreError:
            self._probe_bytes = PROBE_BYTES
            raise
        won = {code for codes, _ in rows for code in codes}
        return [write.code in won for write in writes]

    async def commit_locked(
        self, code: str, since: int, build: Callable[[Stored], Write | None]
    ) -> bool:
        lock = "SELECT 1 FROM droom_rooms WHERE code = $1 FOR UPDATE"
        async with self._transaction() as connection:
            if exists := bool(await connection.run(lock, code)):
                (row,) = await connection.run(sql.LOAD, code, since)
                if (write := build(self._stored(row))) is not None:
                    await connection.run(sql.COMMIT, self.now_ms(), *_columns([write]))
        return exists

    async def read_log(
        self, code: str, after: int, until: int, limit: int
    ) -> list[tuple[int, bytes]]:
        return await self._query(
            "SELECT version, entry FROM droom_log WHERE code = $1 AND version > $2"
            " AND version <= $3 ORDER BY version LIMIT $4",
            code,
            after,
            until,
            limit,
        )

    async def idle_rooms(self, before_ms: int, lasting_before_ms: int, limit: int) -> list[str]:
        if time.monotonic() < self._settled_at:
            return []
        values = (before_ms, lasting_before_ms, limit, self.now_ms() / 1000)
        return [code for (code,) in await self._query(sql.IDLE_ROOMS, *values)]

    async def mark_lasting(self, code: str) -> None:
        await self._query("UPDATE droom_rooms SET lasting = true WHERE code = $1", code)

    async def delete(self, code: str, version: int | None = None) -> bool:
        # In statements of their own, so that they see the rows of a write that was just ahead.
        async with self._transaction() as connection:
            if is_deleted := bool(await connection.run(sql.DELETE_ROOM, code, version)):
                await connection.run("DELETE FROM droom_sheets WHERE code = $1", code)
                await connection.run("DELETE FROM droom_log WHERE code = $1", code)
        return is_deleted

    async def usage(self) -> Usage:
        ((size_bytes,),) = await self._query(sql.SIZE)
        return Usage.of(size_bytes, await self._query(sql.BY_OPENER))

    async def codes_by_use(self, limit: int | None = None) -> list[str]:
        newest = "SELECT code FROM droom_rooms ORDER BY saved_ms DESC, code LIMIT $1"
        return [code for (code,) in await self._query(newest, limit)]

    async def peek(self, codes: Sequence[str]) -> dict[str, Stored]:
        rooms = "SELECT code, version, head, body, saved_ms FROM droom_rooms WHERE code = ANY($1)"
        return peeked(await self._query(rooms, list(codes))) if codes else {}

    async def _query(self, statement: str, *values: object) -> list[Any]:
        async with self._pool.lend() as connection:
            return await connection.run(statement, *values)

    @asynccontextmanager
    async def _transaction(self, end: str = "COMMIT") -> AsyncIterator[Connection]:
        async with self._pool.lend() as connection:
            await connection.run("BEGIN")
            yield connection
            await connection.run(end)

    def _stored(self, row: Any) -> Stored:
        version, counters, state, sheets, sheet_ids, newest_first, saved_ms, nodes = row
        self.live_nodes = self.live_nodes.union(nodes)
        return Stored(version, counters, state, sheets, sheet_ids, newest_first[::-1], saved_ms)

    async def _listen(self) -> None:
        self._listener = await self._pool.connect()
        await self._listener.run(f"LISTEN {sql.CHANNEL}")
        await self._beat()

    def _notified(self, payload: str) -> None:
        for change in payload.split():
            code, _, version = change.partition(":")
            self._watcher.room_changed(code, int(version))

    async def _watch(self) -> None:
        """The heartbeat shares the listening connection, and so notices when that breaks."""
        while True:
            try:
                await self._listener.listen(HEARTBEAT_SECONDS, self._notified)
                await self._beat()
            except StoreError:
                await self._reconnect()
                await self._pool.close_idle()
                self._watcher.store_recovered()

    async def _reconnect(self) -> None:
        while True:
            await self._listener.aclose()
            with suppress(StoreError):
                return await self._listen()
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _beat(self) -> None:
        in_use = list(self._watcher.rooms_in_use())
        asked, epoch = time.monotonic(), self._epoch
        (row,) = await self._listener.run(sql.HEARTBEAT, self.node, NODE_EXPIRY_SECONDS, in_use)
        seconds, nodes = row
        # The database read its clock between the question and the answer; within that, stay put.
        self._epoch = min(max(epoch, seconds - time.monotonic()), seconds - asked)
        if epoch and abs(self._epoch - epoch) > _JUMP_SECONDS:
            self._settled_at = time.monotonic() + NODE_EXPIRY_SECONDS
            self._watcher.store_recovered()
        before, self.live_nodes = self.live_nodes, frozenset([self.node, *nodes])
        if before - self.live_nodes:
            self._watcher.nodes_changed()


def _columns(writes: Sequence[Write]) -> list[list[Any]]:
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
    columns = [*zip(*rooms, strict=True), *(list(zip(*changes, strict=True)) or [()] * 4)]
    return [list(column) for column in columns]
