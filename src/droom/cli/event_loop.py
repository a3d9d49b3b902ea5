"""The best event loop that this system has."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_PAUSE_SECONDS = 0.01


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Windows's other loop can hold only 512 sockets, and cannot run cloudflared.
        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
                return asyncio.ensure_future(accept_patiently(super().accept, listener))

        return asyncio.ProactorEventLoop(Proactor())
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def accept_patiently(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The Proactor loop stops listening if a caller hangs up too soon (python/cpython#93821)."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_PAUSE_SECONDS)
