"""Writing to a WebSocket without ever waiting for it."""

import asyncio
import sys
from collections import deque

from aiohttp import WSCloseCode, WSMsgType, web

from droom.protocol.updates import FINAL_CLOSE
from droom.server import limits

NEVER_WAIT = sys.maxsize
"""As a `writer_limit`, this keeps aiohttp from waiting for the far end to read."""

# From 16 kB on, aiohttp deflates in a thread, and the outbox's one task must not wait for that.
_LARGE_BYTES = 8 * 1024
_LARGE_AT_ONCE = 2


class Outbox:
    """The sockets that have something to write.

    One task writes every small message, since a task for each socket would cost more than its
    writes. Large ones take turns, so that no other room waits for a crowd's drawings.
    """

    def __init__(self) -> None:
        self.turn = asyncio.Semaphore(_LARGE_AT_ONCE)
        self._ready: deque[SocketWriter] = deque()
        self._task: asyncio.Task[None] | None = None

    def add(self, writer: "SocketWriter") -> None:
        self._ready.append(writer)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._write())

    async def _write(self) -> None:
        while self._ready:
            await self._ready.popleft().write_small()


class SocketWriter:
    """The transport's buffer is the socket's bounded queue. `websocket` must have `NEVER_WAIT`."""

    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, outbox: Outbox
    ) -> None:
        self._websocket = websocket
        self._transport = transport
        self._outbox = outbox
        self._waiting: list[tuple[bytes, WSMsgType]] = []
        """A frame stays here until it is written, so only one task ever writes."""
        self._bulk_bytes = 0
        self._large: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self._closing is None:
            if not self._waiting:
                self._outbox.add(self)
            self._waiting.append((message, kind))

    def send_bulk(self, message: bytes) -> None:
        self._bulk_bytes = min(self._bulk_bytes + len(message), limits.BULK_BACKLOG_BYTES)
        self.send(message)

    def probe(self) -> None:
        self.send(b"", WSMsgType.PING)

    async def write_small(self) -> None:
        while self._waiting and len(self._waiting[0][0]) < _LARGE_BYTES:
            await self._write_next()
        if self._waiting:
            self._large = asyncio.create_task(self._write_large())

    async def _write_large(self) -> None:
        while self._waiting:
            async with self._outbox.turn:
                await asyncio.sleep(0)
                await self._write_next()

    async def _write_next(self) -> None:
        try:
            await self._websocket.send_frame(*self._waiting[0])
        except ConnectionError:
            self._waiting.clear()
            return
        del self._waiting[0]
        backlog = self._transport.get_write_buffer_size()
        if backlog > limits.BACKLOG_BYTES + self._bulk_bytes:
            self._transport.abort()
        elif not (backlog or self._waiting):
            self._bulk_bytes = 0

    def close(self, final_reason: str | None) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self._close(final_reason))

    async def _close(self, final_reason: str | None) -> None:
        if self._large:
            await self._large
        code = FINAL_CLOSE if final_reason else WSCloseCode.GOING_AWAY
        await self._websocket.close(code=code, message=(final_reason or "").encode(), drain=False)

    async def finish(self) -> None:
        """Let a goodbye get through, but never wait on a caller who does not read."""
        if self._closing is not None:
            await asyncio.wait([self._closing], timeout=limits.GOODBYE_SECONDS)
        # A transport that is closing still waits for its buffer to drain, which may be never.
        if self._transport.get_write_buffer_size():
            self._transport.abort()
