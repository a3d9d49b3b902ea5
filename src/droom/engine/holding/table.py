"""One held game, spoken of in its holder's seats."""

from functools import cached_property
from typing import Any

import msgspec
from msgspec import Raw, Struct

from droom.engine.clock import Clock, Deadline
from droom.engine.match import Match
from droom.engine.roster import Roster, Seat

_FILLER = Seat(bot="normal")
_SLOT_BYTES = 512


def _in_slot(encoded: bytes) -> Raw:
    """Padded, so that most moves shift no other table, and SQLite rewrites only this one's page."""
    return Raw(encoded + b" " * (-len(encoded) % _SLOT_BYTES))


class Table(Struct, dict=True):
    """A game and who sits at it.

    Its JSON, its deadline and whom it awaits are worked out once for each of its steps, so that a
    move costs about the same however many other tables there are.
    """

    seats: tuple[int, ...]
    """The holder's seat in each of the game's seats; negative for a bot that fills a gap."""
    stored: Any = None
    """The match as JSON; None once the table has been cleared away."""
    extras: dict[int, int] = {}
    """The holder's seat for each of the game's own `extra_seats`."""
    places: tuple[int, ...] | None = None
    """Set when the game is over; empty if it was stopped and could not rank its players."""
    clearing: Clock | None = None
    """Runs while the finished game stays on show."""

    def __post_init__(self) -> None:
        if isinstance(self.stored, Raw):
            self.stored = msgspec.json.decode(self.stored)
        self.hold(msgspec.convert(self.stored, Match | None))

    def hold(self, match: Match | None) -> None:
        """Take a match, or take note that it has changed."""
        self.stored = None if match is None else _in_slot(msgspec.json.encode(match))
        vars(self).clear()
        self._match = match
        self._deadline_under: Roster | None = None

    @property
    def match(self) -> Match | None:
        return self._match

    @cached_property
    def live_match(self) -> Match | None:
        return self._match if self.places is None else None

    def outer_seat(self, inner: int) -> int:
        return self.seats[inner] if inner >= 0 else self.extras[inner]

    @cached_property
    def awaited(self) -> list[int]:
        match = self.live_match
        return [self.outer_seat(inner) for inner in match.awaited()] if match else []

    @cached_property
    def bot_seats(self) -> list[int]:
        """The seats outside the holder's roster that are being played now."""
        if (match := self.live_match) is None:
            return []
        extras = map(self.outer_seat, match.game.extra_seats(match.state))
        return [*(seat for seat in self.seats if seat < 0), *extras]

    def roster(self, outer: Roster) -> list[Seat]:
        return [outer[seat] if seat >= 0 else _FILLER for seat in self.seats]

    def deadline(self, outer: Roster) -> Deadline | None:
        if outer is not self._deadline_under:
            self._deadline_under, self._deadline = outer, self._find_deadline(outer)
        return self._deadline

    def _find_deadline(self, outer: Roster) -> Deadline | None:
        if self._match is None:
            return None
        if self.clearing is not None:
            return self.clearing.deadline(outer, ())
        return self._match.deadline(self.roster(outer))
