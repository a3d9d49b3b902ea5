"""Work that many can ask for at once, and that belongs to no room's turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_LONGEST_REST_SECONDS = 0.02


class Turns:
    """One piece runs at a time, and then rests as long, so that moves get all the way through."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        async with self._lock:
            now = asyncio.get_running_loop().time
            began = now()
            try:
                yield
            finally:
                await asyncio.sleep(min(now() - began, _LONGEST_REST_SECONDS))
