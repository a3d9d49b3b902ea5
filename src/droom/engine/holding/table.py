"""One held game, spoken of in its holder's seats."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from droom.engine.clock import Clock, Deadline
from droom.engine.match import Match
from droom.engine.places import places_by
from droom.engine.roster import Roster, Seat
from droom.engine.viewer import WATCHER

_FILLER = Seat(bot="normal")


class Table(Struct, dict=True):
    """A game and who sits at it.

    Its JSON, its deadline and whom it awaits are worked out once for each of its steps, so that a
    move costs about the same however many other tables there are.
    """

    seats: tuple[int, ...]
    """The holder's seat in each of the game's seats; negative for a bot that fills a gap."""
    teams: tuple[int | None, ...]
    """The team that each of them plays for."""
    sharing: dict[int, int] = {}
    """For each of the holder's seats that has no chair, the one whose chair it shares."""
    stored: Any = None
    """The match as JSON; None once the table has been cleared away."""
    places: tuple[int, ...] | None = None
    """Set when the game is over; empty if it was stopped and not ranked."""
    clearing: Clock | None = None
    """Runs while the finished game stays on show."""

    def __post_init__(self) -> None:
        if isinstance(self.stored, Raw):
            self.stored = msgspec.json.decode(self.stored)
        self.hold(msgspec.convert(self.stored, Match | None))

    def hold(self, match: Match | None) -> None:
        """Take a match, or take note that it has changed."""
        self.stored = None if match is None else Raw(msgspec.json.encode(match))
        vars(self).clear()
        self.match = match
        self.live_match = match if self.places is None else None
        self._deadline_under: Roster | None = None

    @cached_property
    def awaited(self) -> list[int]:
        return [self.seats[inner] for inner in self.live_match.awaited()] if self.live_match else []

    @cached_property
    def fillers(self) -> list[int]:
        return [seat for seat in self.seats if seat < 0] if self.live_match else []

    @cached_property
    def places_so_far(self) -> Sequence[int] | None:
        """By what a watcher sees, and so no secret. None if the game shows no scores."""
        if self.live_match is None:
            return self.places
        scores = self.live_match.game.scores_shown(self.live_match.view(WATCHER))
        return places_by(scores) if scores and len(scores) == len(self.seats) else None

    def roster(self, outer: Roster) -> list[Seat]:
        """Guests are partners, so that what their seat makes is theirs too, and goes with them."""
        sitters = {
            seat: replace(outer[seat] if seat >= 0 else _FILLER, team=team)
            for seat, team in zip(self.seats, self.teams, strict=True)
        }
        for guest, seat in self.sharing.items():
            sitters[seat] = replace(
                sitters[seat],
                partners=sitters[seat].partners + outer[guest].people,
                partly_removed=sitters[seat].partly_removed or outer[guest].partly_removed,
            )
        return list(sitters.values())

    def deadline(self, outer: Roster) -> Deadline | None:
        if outer is not self._deadline_under:
            self._deadline_under, self._deadline = outer, self._find_deadline(outer)
        return self._deadline

    def _find_deadline(self, outer: Roster) -> Deadline | None:
        if self.live_match is not None:
            return self.live_match.deadline(self.roster(outer))
        return self.clearing.deadline(outer, ()) if self.clearing else None
