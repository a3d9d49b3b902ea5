"""Sending JSON of any size a slice at a time, so that it holds up no room and is never copied."""

import asyncio
import zlib
from collections.abc import Awaitable, Iterable, Iterator

from aiohttp import web

from droom.server import limits
from droom.server.service import SERVICE

_SLICE_BYTES = 64 * 1024
_GZIP = 31


async def answer_in_turns(request: web.Request, pieces: Iterable[bytes]) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Cache-Control": "no-store"})
    response.content_type = "application/json"
    # aiohttp's own compression is four times as slow, and cannot be made to take turns.
    packer = None
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        packer, response.headers["Content-Encoding"] = zlib.compressobj(1, wbits=_GZIP), "gzip"
    await response.prepare(request)
    if request.method == "HEAD":
        return response
    for data in _slices(pieces):
        async with request.app[SERVICE].hub.turns.take():
            packed = packer.compress(data) if packer else data
        await _in_time(request, response.write(packed))
    await _in_time(request, response.write_eof(packer.flush() if packer else b""))
    return response


async def _in_time(request: web.Request, writing: Awaitable[None]) -> None:
    """The room's other readers may be waiting behind one who takes nothing."""
    try:
        await asyncio.wait_for(writing, limits.STALLED_SECONDS)
    except TimeoutError:
        if request.transport:
            request.transport.abort()
        raise ConnectionResetError("The caller stopped reading") from None


def _slices(pieces: Iterable[bytes]) -> Iterator[bytes]:
    held = bytearray()
    for piece in pieces:
        for at in range(0, len(piece), _SLICE_BYTES):
            held += piece[at : at + _SLICE_BYTES]
            if len(held) >= _SLICE_BYTES:
                yield bytes(held)
                held.clear()
    yield bytes(held)
