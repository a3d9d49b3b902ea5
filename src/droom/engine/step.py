"""Everything a game may use, and everything it may say, while it changes its state."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from droom.engine.clock import Clock, Timing
from droom.engine.party import Party
from droom.engine.roster import Roster
from droom.engine.sheets import Sheets
from droom.engine.works import Reader, Works


class Told(Struct, array_like=True):
    event: Any
    seats: list[int | None] | None
    """Who may see it, with None for all who have no seat; or None for everyone."""


def events_for(seat: int | None, told: Iterable[Told]) -> list[Any]:
    return [item.event for item in told if item.seats is None or seat in item.seats]


class PartFrame(Struct, array_like=True):
    """One step of a held game, for its history."""

    part: int
    revealed: Any
    events: list[Any]


class Part(Struct):
    """A held game that has finished."""

    number: int
    """From 1, and different for each game that one match holds."""
    match: Any
    """Its `Match`."""
    seats: Sequence[int | None]
    """The holder's seat behind each of its own; None for a bot that only filled a gap."""
    round: int
    """From 1; 0 for a tiebreaker."""
    table: int
    """From 1; 0 where the round had one table."""
    sharing: dict[int, int] = {}
    """As in `Table`."""


class Step(Struct):
    now_ms: int
    rng: Random
    roster: Roster
    sheets: Sheets
    notes: dict[str, Any]
    """Plain JSON that the room keeps from game to game. A game uses only the key of its own id."""
    timing: Timing = Timing()
    uploads: Mapping[str, str] = {}
    """By game, the sheet whose one entry is the host's list."""
    party: Party = Party()
    match_number: int = 0
    told: list[Told] = []
    affected: Collection[int | None] | None = None
    part_frames: list[PartFrame] = []
    parts: list[Part] = []

    @property
    def family_safe(self) -> bool:
        """Whether what people type and draw waits for the host. It holds for a whole match."""
        return self.party.family_safe

    @property
    def works(self) -> Works:
        return Works(self.sheets, self.roster, self.match_number, self.family_safe)

    def reader(self, seat: int | None, is_host: bool = False) -> Reader:
        # A bot that only fills a gap is member 0, which no person is.
        member = None if seat is None else 0 if seat < 0 else self.roster[seat].member
        return Reader(self.sheets, self.family_safe, member, is_host)

    def tell_all(self, event: Struct) -> None:
        """Announce something that every seat and every spectator may know."""
        self.told.append(Told(event, None))

    def tell(self, viewers: Iterable[int | None], event: Struct) -> None:
        """Tell only some seats. None stands for all who have no seat."""
        self.told.append(Told(event, list(viewers)))

    def affects_only(self, viewers: Iterable[int | None]) -> None:
        """Promise that nobody else's view, prompt, clock or events change. This only saves work."""
        self.affected = frozenset(viewers)

    def affects(self, seat: int | None) -> bool:
        return self.affected is None or seat in self.affected

    def clock(self, seconds: float, default_seconds: float = 30) -> Clock:
        """Start the clock on a decision. At 0 seconds it is off; the absent get the default."""
        return self.timing.clock(self.now_ms, seconds, default_seconds)

    def pause(self, seconds: float) -> Clock:
        """Start a pause in which the table only looks on. The server's pace scales it."""
        return self.timing.pause(self.now_ms, seconds)

    def nested(self, roster: Roster) -> "Step":
        """A step for a game held inside this one. Passing its events on is up to the holder."""
        return replace(self, roster=roster, told=[], affected=None, part_frames=[], parts=[])

    def log_part(self, part: int, revealed: Any, inner: "Step") -> None:
        """Add a held game's step to its history, if it has a face-up view."""
        if revealed is not None:
            self.part_frames.append(PartFrame(part, revealed, events_for(None, inner.told)))

    def keep_part(self, part: Part) -> None:
        """Hand a held game that has finished to the results. Do not drop its gallery's sheets."""
        self.parts.append(part)
