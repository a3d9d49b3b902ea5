"""A WebSocket client with almost nothing in it, so that one core can outrun the server."""

import asyncio
import zlib
from struct import pack, unpack_from
from typing import Self, cast

_TEXT, _PING, _PONG, _FINAL, _MASKED = 0x1, 0x9, 0xA, 0x80, 0x80
_DEFLATED = 0x40
_ZERO_MASK = bytes(4)
_DEFLATE_TAIL = b"\0\0\xff\xff"


class LightSocket(asyncio.Protocol):
    """Subclasses write `opened` and `received`. It offers and uses compression as Chromium does."""

    _transport: asyncio.Transport
    _inflater: "zlib._Decompress"

    def __init__(self) -> None:
        self.ready = asyncio.Event()
        """For the subclass to set, once it has been greeted."""
        self.is_open = False
        self.received_bytes = 0
        self._buffer = bytearray()
        self._is_upgraded = False
        self._deflater: zlib._Compress | None = None

    def opened(self) -> None:
        raise NotImplementedError

    def received(self, message: bytes) -> None:
        raise NotImplementedError

    async def connect(self, port: int, path: str) -> Self:
        self._buffer, self._is_upgraded = bytearray(), False
        self.ready.clear()
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self._transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await asyncio.wait_for(self.ready.wait(), 60)
        return self

    def send(self, message: bytes, opcode: int = _TEXT) -> None:
        if self.is_open:
            if self._deflater and opcode == _TEXT:
                message = self._deflater.compress(message) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
                message, opcode = message.removesuffix(_DEFLATE_TAIL), _TEXT | _DEFLATED
            size = len(message)
            length = pack("!B", _MASKED | size) if size < 126 else pack("!BH", _MASKED | 126, size)
            self._transport.write(bytes([_FINAL | opcode]) + length + _ZERO_MASK + message)

    def close(self) -> None:
        self.is_open = False
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport, self.is_open = cast(asyncio.Transport, transport), True

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False

    def data_received(self, data: bytes) -> None:
        self.received_bytes += len(data)
        self._buffer += data
        if not self._is_upgraded:
            headers, end, rest = self._buffer.partition(b"\r\n\r\n")
            if not end:
                return
            self._buffer, self._is_upgraded = rest, True
            self._inflater = zlib.decompressobj(-15)
            self._deflater = zlib.compressobj(1, wbits=-15) if b"deflate" in headers else None
            self.opened()
        while (frame := _take_frame(self._buffer)) is not None:
            opcode, message = frame
            if opcode == _TEXT:
                self.received(message)
            elif opcode == _TEXT | _DEFLATED:
                self.received(self._inflater.decompress(message + _DEFLATE_TAIL))
            elif opcode == _PING:
                self.send(message, _PONG)


def _take_frame(data: bytearray) -> tuple[int, bytes] | None:
    if len(data) < 2:
        return None
    size, start = data[1], 2
    if size >= 126:
        start, layout = (4, "!H") if size == 126 else (10, "!Q")
        if len(data) < start:
            return None
        (size,) = unpack_from(layout, data, 2)
    end = start + size
    if len(data) < end:
        return None
    frame = data[0] & ~_FINAL, bytes(data[start:end])
    del data[:end]
    return frame
