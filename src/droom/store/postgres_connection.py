"""Connections to PostgreSQL that fail soon, also when the server has silently gone."""

import asyncio
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, TypeVar

import psycopg
from psycopg.types.array import ListBinaryDumper

from droom.store.base import StoreError
from droom.store.postgres_url import read_url

T = TypeVar("T")

TIMEOUT_SECONDS = 5
_PATIENT_SECONDS = 86_400
_POOL_SIZE = 6
_NEEDS_OWN_LOOP = sys.platform == "win32"
"""psycopg cannot run on the only loop of Windows that holds more than 512 sockets."""

# A frozen process loses its row lock before anyone waiting for it gives up.
# These go in a statement, since a pooler refuses them as start-up parameters.
_SETTINGS = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '4s'; SET jit = off"


class Connection:
    def __init__(self, driver: psycopg.AsyncConnection[Any], seconds: float) -> None:
        self._driver = driver
        self._seconds = seconds
        self._is_cut = False
        # Sent as text, a batch's arrays take seven times as long.
        driver.adapters.register_dumper(list, ListBinaryDumper)

    async def run(self, statement: str, *values: object) -> list[Any]:
        """With no values, it may be several statements."""
        return await _drive(self._run(statement, values))

    async def _run(self, statement: str, values: tuple[object, ...]) -> list[Any]:
        # Cancelling would wait for the server to agree, so the line is cut instead.
        loop, cursor = asyncio.get_running_loop(), psycopg.AsyncRawCursor(self._driver)
        limit = loop.call_later(self._seconds, self._cut)
        try:
            await cursor.execute(statement, values, binary=bool(values), prepare=bool(values))
            return await cursor.fetchall() if cursor.rownumber is not None else []
        except psycopg.Error as error:
            if self._is_cut:
                raise StoreError("it does not answer") from error
            raise
        finally:
            limit.cancel()

    def _cut(self) -> None:
        self._is_cut = True
        with suppress(OSError, psycopg.Error):
            line = socket.socket(fileno=self._driver.fileno())
            try:
                line.shutdown(socket.SHUT_RDWR)
            finally:
                line.detach()

    async def listen(self, seconds: float, hear: Callable[[str], None]) -> None:
        loop = asyncio.get_running_loop()

        async def pass_on() -> None:
            async for notice in self._driver.notifies(timeout=seconds):
                loop.call_soon_threadsafe(hear, notice.payload)

        await _drive(pass_on())

    async def aclose(self) -> None:
        await _drive(self._close())

    async def _close(self) -> None:
        # On the driver's own loop, work that was cancelled may still be letting go of the socket.
        async with self._driver.lock:
            await self._driver.close()


class Pool:
    """psycopg's own would hide why a connection fails, and wait ever longer before a new try."""

    def __init__(self, url: str) -> None:
        usual: dict[str, Any] = {"connect_timeout": TIMEOUT_SECONDS, "application_name": "droom"}
        self._parameters: dict[str, Any] = usual | read_url(url) | {"client_encoding": "utf8"}
        self._idle: list[Connection] = []
        self._places = asyncio.Semaphore(_POOL_SIZE)

    async def connect(self, *, is_patient: bool = False) -> Connection:
        driver = await _drive(psycopg.AsyncConnection.connect(autocommit=True, **self._parameters))
        connection = Connection(driver, _PATIENT_SECONDS if is_patient else TIMEOUT_SECONDS)
        if not is_patient:
            await connection.run(_SETTINGS)
        return connection

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[Connection]:
        """After any failure it is dropped, since a rollback could wait for ever on a dead server.

        So are the others: after a failover each would take its turn to time out.
        """
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            raise StoreError("it does not answer") from None
        try:
            connection = self._idle.pop() if self._idle else await self.connect()
            try:
                yield connection
            except BaseException:
                await connection.aclose()
                await self.close_idle()
                raise
            self._idle.append(connection)
        finally:
            self._places.release()

    async def close_idle(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()


async def _drive(work: Coroutine[Any, Any, T]) -> T:
    try:
        if _NEEDS_OWN_LOOP:
            return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _own_loop()))
        return await work
    except psycopg.Error as error:
        raise StoreError(" ".join(str(error).split())) from error


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop()
    threading.Thread(target=loop.run_forever, name="droom-postgres", daemon=True).start()
    return loop
