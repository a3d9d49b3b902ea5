"""Clocks in game time, which stands still while a room is paused, empty or offline."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from droom.engine.roster import Roster

Clocks: TypeAlias = Literal["normal", "long", "longest", "off"]

# With clocks off, a pause cannot wait for anyone, so it is only lengthened.
_STRETCH: dict[Clocks, int] = {"normal": 1, "long": 2, "longest": 4, "off": 4}


class Deadline(Struct, frozen=True):
    at_ms: int
    length_ms: int


class Clock(Struct, frozen=True, omit_defaults=True):
    """The time allowed for one decision or pause. Get one from `Step.clock` or `Step.pause`."""

    start_ms: int
    length_ms: int
    off: bool = False

    @property
    def end_ms(self) -> int:
        return self.start_ms + self.length_ms

    def ending_at(self, end_ms: int) -> "Clock":
        """The same clock, moved so that it runs out at `end_ms`."""
        return Clock(end_ms - self.length_ms, self.length_ms, self.off)

    def deadline(self, roster: Roster, awaited: Iterable[int]) -> Deadline | None:
        """When time runs out. A clock that is off still runs once all it waits for have dropped."""
        start_ms = self.start_ms
        if self.off:
            for seat in awaited:
                away_since_ms = roster[seat].away_since_ms
                if away_since_ms is None:
                    return None
                start_ms = max(start_ms, away_since_ms)
        return Deadline(start_ms + self.length_ms, self.length_ms)


class Timing(Struct, frozen=True):
    """What the room and the server do to every clock of every game."""

    clocks: Clocks = "normal"
    pace: float = 1.0

    def clock(self, now_ms: int, seconds: float, default_seconds: float) -> Clock:
        if self.clocks == "off" or not seconds:
            return Clock(now_ms, round((seconds or default_seconds) * 1000), off=True)
        return Clock(now_ms, round(seconds * 1000 * _STRETCH[self.clocks]))

    def pause(self, now_ms: int, seconds: float) -> Clock:
        return Clock(now_ms, round(seconds * 1000 * _STRETCH[self.clocks] * self.pace))
