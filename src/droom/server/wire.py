"""Writing to a WebSocket without ever waiting for it."""

import asyncio
from struct import pack

from aiohttp import WSCloseCode, web

from droom.protocol.updates import FINAL_CLOSE
from droom.server import limits

_FINAL_TEXT_FRAME = 0x81


class Wire:
    """Frames go straight to the transport, whose buffer is the socket's one bounded queue.

    aiohttp's own `send` is a coroutine, which would cost a task and a second queue a socket.
    """

    __slots__ = ("_bulk_bytes", "_transport", "_websocket", "closing")

    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._websocket = websocket
        self._transport = transport
        self._bulk_bytes = 0
        self.closing: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        transport = self._transport
        if self.closing or self._websocket.closed or transport.is_closing():
            return
        backlog = transport.get_write_buffer_size()
        if not backlog:
            self._bulk_bytes = 0
        elif backlog > limits.BACKLOG_BYTES + self._bulk_bytes:
            transport.abort()
            return
        transport.write(_header(len(message)) + message)

    def send_bulk(self, message: bytes) -> None:
        self.send(message)
        self._bulk_bytes = min(self._bulk_bytes + len(message), limits.BULK_BACKLOG_BYTES)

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
        if not self._transport.is_closing() and self._transport.get_write_buffer_size():
            self._transport.abort()


def _header(length: int) -> bytes:
    if length < 126:
        return pack("!BB", _FINAL_TEXT_FRAME, length)
    if length < 2**16:
        return pack("!BBH", _FINAL_TEXT_FRAME, 126, length)
    return pack("!BBQ", _FINAL_TEXT_FRAME, 127, length)
