"""Writing to a WebSocket without ever waiting for it."""

import asyncio
from functools import lru_cache
from struct import pack

from aiohttp import WSCloseCode, web

from droom.protocol.updates import FINAL_CLOSE
from droom.server import limits

_FINAL_TEXT_FRAME = 0x81


class Outbox:
    """The wires that have something to write on this pass of the event loop.

    Building all messages first and then making all the system calls keeps the processor's caches
    warm for each, and gives a socket with several messages one write.
    """

    def __init__(self) -> None:
        self._wires: list[Wire] = []

    def add(self, wire: "Wire") -> None:
        if not self._wires:
            asyncio.get_running_loop().call_soon(self._flush)
        self._wires.append(wire)

    def _flush(self) -> None:
        wires, self._wires = self._wires, []
        for wire in wires:
            wire.flush()


class Wire:
    """Frames go straight to the transport, whose buffer is the socket's one bounded queue.

    aiohttp's own `send` is a coroutine, which would cost a task and a second queue a socket.
    """

    __slots__ = ("_bulk_bytes", "_frames", "_outbox", "_transport", "_websocket", "closing")

    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, outbox: Outbox
    ) -> None:
        self._websocket = websocket
        self._transport = transport
        self._outbox = outbox
        self._frames = bytearray()
        self._bulk_bytes = 0
        self.closing: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        if self.closing is None:
            if not self._frames:
                self._outbox.add(self)
            self._frames += _header(len(message))
            self._frames += message

    def send_bulk(self, message: bytes) -> None:
        self.send(message)
        self._bulk_bytes = min(self._bulk_bytes + len(message), limits.BULK_BACKLOG_BYTES)

    def flush(self) -> None:
        transport, frames, self._frames = self._transport, self._frames, bytearray()
        if self._websocket.closed or transport.is_closing():
            return
        transport.write(frames)
        backlog = transport.get_write_buffer_size()
        if not backlog:
            self._bulk_bytes = 0
        elif backlog > limits.BACKLOG_BYTES + self._bulk_bytes:
            transport.abort()

    def close(self, final_reason: str | None) -> None:
        if self.closing is None:
            self.closing = asyncio.create_task(self._close(final_reason))

    async def _close(self, final_reason: str | None) -> None:
        code = FINAL_CLOSE if final_reason else WSCloseCode.GOING_AWAY
        await self._websocket.close(code=code, message=(final_reason or "").encode(), drain=False)

    async def finish(self) -> None:
        """Let a goodbye get through, but never wait on a client that does not read."""
        if self.closing is not None:
            await asyncio.wait([self.closing], timeout=limits.GOODBYE_SECONDS)
        # A transport that is closing still waits for its buffer to drain, which may be never.
        if self._transport.get_write_buffer_size():
            self._transport.abort()


@lru_cache(maxsize=4096)
def _header(length: int) -> bytes:
    if length < 126:
        return pack("!BB", _FINAL_TEXT_FRAME, length)
    if length < 2**16:
        return pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    return pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
