"""A timer that is cheap to put off, as a room does on every move."""

import asyncio
from collections.abc import Callable


class Alarm:
    """Rings at the earliest time it was set for, so whoever it wakes must check the time."""

    __slots__ = ("_ring", "_rings_at", "_timer")

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = 0.0

    def set(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        at = loop.time() + seconds
        if self._timer is None or at < self._rings_at:
            self.cancel()
            self._timer, self._rings_at = loop.call_later(seconds, self._rang), at

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _rang(self) -> None:
        self._timer = None
        self._ring()
