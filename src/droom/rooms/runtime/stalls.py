"""Noticing that the process has stood still, as when it is stopped or its machine is paused."""

import asyncio
from collections.abc import Callable

STALL_SECONDS = 2.0
_BEAT_SECONDS = 0.5


class StallWatch:
    def __init__(self, stalled: Callable[[float], None]) -> None:
        self._stalled = stalled
        self._last_beat = float("inf")

    async def run(self) -> None:
        while True:
            self.check()
            await asyncio.sleep(_BEAT_SECONDS)

    def check(self) -> None:
        """Call this after reading the time, since overdue timers may ring before the next beat."""
        now = asyncio.get_running_loop().time()
        seconds, self._last_beat = now - self._last_beat, now
        if seconds > STALL_SECONDS:
            self._stalled(seconds)
