"""Writing to a WebSocket without ever waiting for it."""

import asyncio
import time
from collections import deque

from aiohttp import WSCloseCode, web

from droom.protocol.updates import FINAL_CLOSE
from droom.server import limits
from droom.server.frames import Deflater, plain_frame, shared_frame

_LARGE_BYTES = 8 * 1024
_TURN_SECONDS = 0.003


class Outbox:
    """The sockets that have something to write.

    Building all messages first and then making all the system calls keeps the processor's caches
    warm for each, and gives a socket with several messages one write. Large drawings take turns,
    a few at a time, so that no other room waits for them all.
    """

    def __init__(self) -> None:
        self._ready: list[SocketWriter] = []
        self._in_line: deque[SocketWriter] = deque()

    def add(self, writer: "SocketWriter") -> None:
        if not self._ready:
            asyncio.get_running_loop().call_soon(self._flush)
        self._ready.append(writer)

    def line_up(self, writer: "SocketWriter") -> None:
        if not self._in_line:
            asyncio.get_running_loop().call_soon(self._serve_the_line)
        self._in_line.append(writer)

    def _flush(self) -> None:
        writers, self._ready = self._ready, []
        for writer in writers:
            writer.flush()

    def _serve_the_line(self) -> None:
        self._flush()
        began = time.perf_counter()
        while self._in_line:
            writer = self._in_line.popleft()
            if writer.write_next():
                self._in_line.append(writer)
            if self._in_line and (seconds := time.perf_counter() - began) >= _TURN_SECONDS:
                # A rest as long, since another room's move takes several passes of the loop.
                asyncio.get_running_loop().call_later(seconds, self._serve_the_line)
                return
        shared_frame.cache_clear()


class SocketWriter:
    """Frames go straight to the transport, whose buffer is the socket's bounded queue.

    aiohttp's own `send` is a coroutine, which would cost a task and a second queue a socket.
    """

    __slots__ = (
        "_bulk_bytes",
        "_closing",
        "_frame",
        "_frame_for_many",
        "_frames",
        "_outbox",
        "_transport",
        "_waiting",
        "_websocket",
    )

    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, outbox: Outbox
    ) -> None:
        """`websocket` has been prepared, so it knows whether compression was agreed on."""
        self._websocket = websocket
        self._transport = transport
        self._outbox = outbox
        deflater = Deflater() if websocket.compress else None
        self._frame = deflater.frame if deflater else plain_frame
        self._frame_for_many = deflater.frame_for_many if deflater else plain_frame
        self._frames: list[bytes] = []
        self._waiting: list[tuple[bytes, bool]] = []
        """A large drawing and all that follows it, each with whether it is one."""
        self._bulk_bytes = 0
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        if self._closing is not None:
            return
        if self._waiting:
            self._waiting.append((message, False))
        else:
            if not self._frames:
                self._outbox.add(self)
            self._frames.append(self._frame(message))

    def send_bulk(self, message: bytes) -> None:
        self._bulk_bytes = min(self._bulk_bytes + len(message), limits.BULK_BACKLOG_BYTES)
        if len(message) < _LARGE_BYTES:
            self.send(message)
        elif self._closing is None:
            if not self._waiting:
                self._outbox.line_up(self)
            self._waiting.append((message, True))

    def write_next(self) -> bool:
        """Write one large drawing and the small messages after it. True if there is another."""
        waiting = self._waiting
        if waiting and not self._transport.is_closing():
            self._frames.append(self._frame_for_many(waiting.pop(0)[0]))
            while waiting and not waiting[0][1]:
                self._frames.append(self._frame(waiting.pop(0)[0]))
            self.flush()
        else:
            waiting.clear()
        return bool(waiting)

    def flush(self) -> None:
        transport, frames, self._frames = self._transport, self._frames, []
        if self._websocket.closed or transport.is_closing():
            return
        transport.write(b"".join(frames))
        backlog = transport.get_write_buffer_size()
        if backlog > limits.BACKLOG_BYTES + self._bulk_bytes:
            transport.abort()
        elif not (backlog or self._waiting):
            self._bulk_bytes = 0

    def close(self, final_reason: str | None) -> None:
        if self._closing is None:
            while self.write_next():
                pass
            self._closing = asyncio.create_task(self._close(final_reason))

    async def _close(self, final_reason: str | None) -> None:
        code = FINAL_CLOSE if final_reason else WSCloseCode.GOING_AWAY
        await self._websocket.close(code=code, message=(final_reason or "").encode(), drain=False)

    async def finish(self) -> None:
        """Let a goodbye get through, but never wait on a caller who does not read."""
        if self._closing is not None:
            await asyncio.wait([self._closing], timeout=limits.GOODBYE_SECONDS)
        # A transport that is closing still waits for its buffer to drain, which may be never.
        if self._transport.get_write_buffer_size():
            self._transport.abort()
