"""Everything a game may use, and everything it may say, while it changes its state."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Any, TypeAlias

from msgspec import Struct, field

from droom.engine.clock import Clock, Timing
from droom.engine.roster import Roster
from droom.engine.sheets import Sheets

Viewer: TypeAlias = int | None
"""A seat, or None for a spectator."""


class Told(Struct, array_like=True):
    event: Any
    viewers: list[Viewer] | None
    """Who may see the event; None for everyone."""


def events_for(viewer: Viewer, told: Iterable[Told]) -> list[Any]:
    return [item.event for item in told if item.viewers is None or viewer in item.viewers]


class Step(Struct):
    now_ms: int
    rng: Random
    roster: Roster
    sheets: Sheets
    notes: dict[str, Any]
    """Plain JSON that the room keeps from game to game. A game uses only the key of its own id."""
    timing: Timing = field(default_factory=Timing)
    upload: str | None = None
    """The sheet whose one entry is the list that `Game.read_upload` made of the host's file."""
    told: list[Told] = field(default_factory=list)
    affected: Collection[Viewer] | None = None

    def tell_all(self, event: Struct) -> None:
        """Announce something that every seat and every spectator may know."""
        self.told.append(Told(event, None))

    def tell(self, viewers: Iterable[Viewer], event: Struct) -> None:
        self.told.append(Told(event, list(viewers)))

    def affects_only(self, viewers: Iterable[Viewer]) -> None:
        """Promise that nobody else's view, prompt, clock or events change. This only saves work."""
        self.affected = frozenset(viewers)

    def affects(self, viewer: Viewer) -> bool:
        return self.affected is None or viewer in self.affected

    def clock(self, seconds: float, default_seconds: float = 30) -> Clock:
        """Start the clock on a decision. At 0 seconds it is off; the absent get the default."""
        return self.timing.clock(self.now_ms, seconds, default_seconds)

    def pause(self, seconds: float) -> Clock:
        """Start a pause in which the table only looks on. The server's pace scales it."""
        return self.timing.pause(self.now_ms, seconds)

    def nested(self, roster: Roster) -> "Step":
        """A step for a game held inside this one. Passing its events on is up to the holder."""
        return Step(self.now_ms, self.rng, roster, self.sheets, self.notes, self.timing)
