"""WebSocket frames, plain or deflated (RFC 7692)."""

import zlib
from functools import lru_cache
from struct import pack

_TEXT, _DEFLATED_TEXT = 0x81, 0xC1
_TAIL_BYTES = 4


def plain_frame(message: bytes) -> bytes:
    return _header(_TEXT, len(message)) + message


@lru_cache(maxsize=256)
def shared_frame(message: bytes) -> bytes:
    """Deflated with no regard to what came before, and so only once for all who are sent it."""
    return _deflated_frame(zlib.compressobj(1, wbits=-15), message)


class Deflater:
    """One socket's messages. An update is much like the last, so little of it is left."""

    __slots__ = ("_stream",)

    def __init__(self) -> None:
        # About 90 kB, where zlib's defaults take 260.
        self._stream = zlib.compressobj(1, wbits=-14, memLevel=5)

    def frame(self, message: bytes) -> bytes:
        return _deflated_frame(self._stream, message)

    def frame_for_many(self, message: bytes) -> bytes:
        # The reader's window will hold this message, so the next must not point back past it.
        self._stream.flush(zlib.Z_FULL_FLUSH)
        return shared_frame(message)


def _deflated_frame(stream: "zlib._Compress", message: bytes) -> bytes:
    data = (stream.compress(message) + stream.flush(zlib.Z_SYNC_FLUSH))[:-_TAIL_BYTES]
    return _header(_DEFLATED_TEXT, len(data)) + data


@lru_cache(maxsize=4096)
def _header(kind: int, length: int) -> bytes:
    if length < 126:
        return pack("!BB", kind, length)
    if length < 2**16:
        return pack("!BBH", kind, 126, length)
    return pack("!BBQ", kind, 127, length)
