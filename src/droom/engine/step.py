"""Everything a game may use, and everything it may say, while it changes its state."""

from collections.abc import Collection, Iterable, Mapping, Sequence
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
    uploads: Mapping[str, str] = field(default_factory=dict)
    """The room's upload for each game, by its id."""
    family_safe: bool = False
    """Whether what people type and draw must wait for the host. It holds for a whole match."""
    part_frames: list[PartFrame] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)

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

    def nested(self, roster: Roster, game_id: str | None = None) -> "Step":
        """A step for a game held inside this one, with the upload of `game_id` if that is given.

        Passing its events on is up to the holder.
        """
        upload = self.uploads.get(game_id) if game_id else None
        step = Step(self.now_ms, self.rng, roster, self.sheets, self.notes, self.timing, upload)
        step.uploads, step.family_safe = self.uploads, self.family_safe
        return step

    def log_part(self, part: int, revealed: Any, inner: "Step") -> None:
        """Add a held game's step to its history, if it has a face-up view."""
        if revealed is not None:
            self.part_frames.append(PartFrame(part, revealed, events_for(None, inner.told)))

    def keep_part(self, part: Part) -> None:
        """Hand a held game that has finished to the results. Do not drop its gallery's sheets."""
        self.parts.append(part)
