"""A room's game at one stored version, with all that viewers share worked out once."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Raw

from droom.engine import SCREEN, Deadline, Viewer
from droom.engine.step import events_for
from droom.engine.works import Filled, has_marks
from droom.protocol.updates import SheetPart
from droom.rooms.connections.connection import Connection
from droom.rooms.model import play
from droom.rooms.model.room import Changes, Room
from droom.rooms.model.state import encode


class Sight(NamedTuple):
    """One viewer's part of it. The view and the events are JSON that still has its marks."""

    seat: int | None
    view: bytes = b"null"
    events: bytes = b"[]"
    sheets: Sequence[str] = ()
    prompt: int | None = None
    awaited: bool = False
    deadline: Deadline | None = None


class Moment:
    def __init__(self, room: Room, changes: Changes, store_ms: int) -> None:
        counters, runner = room.counters, room.runner
        self.room = room
        self.now_ms = room.game_time(store_ms)
        self.held_ms = counters.store_ms - store_ms if counters.ticking else 0
        self.standings = runner.standings if runner else None
        self.status = (counters.ticking, self.standings)
        self.deadline: Deadline | None = None
        self.error: Exception | None = None
        """What the game has raised, if anything."""
        self._affected = changes.affected
        self._told = [t for s in changes.steps if s.match == room.state.matches for t in s.told]
        self._awaited: Sequence[int] = ()
        self._sights: dict[Viewer, Sight] = {}
        self._filled: dict[bytes, Filled] = {}
        self._sheet_parts: dict[object, bytes] = {}
        if runner:
            try:
                self.deadline = runner.match.deadline(room.roster)
                self._awaited = () if room.is_paused else runner.match.awaited()
            except Exception as error:
                self.error = error

    def may_concern(self, member: int | None) -> bool:
        """A game's promise of whom a step affects is about seats, and so leaves out the host."""
        if self._affected is None or member == self.room.state.host:
            return True
        return self.room.seat_of.get(member or 0) in self._affected

    def sight(self, connection: Connection) -> Sight:
        if self.room.runner is None:
            return Sight(self.room.line_up.seat_of.get(connection.member or 0))
        seat = self.room.seat_of.get(connection.member or 0)
        viewer = (
            Viewer(seat, "host") if connection.member == self.room.state.host else Viewer.at(seat)
        )
        if connection.is_screen and connection.member is None:
            viewer = SCREEN
        if viewer not in self._sights:
            try:
                self._sights[viewer] = self._look(viewer)
            except Exception as error:
                self.error, self._sights[viewer] = error, Sight(seat)
        return self._sights[viewer]

    def fill(self, encoded: bytes, member: int | None) -> bytes:
        if not has_marks(encoded):
            return encoded
        state = self.room.state
        if encoded not in self._filled:
            self._filled[encoded] = Filled(
                encoded, self.room.sheets, state.is_covered(state.matches)
            )
        return self._filled[encoded].seen_by(member, member == state.owner)

    def sheet_part(self, sheet: str, start: int, entries: list[bytes]) -> bytes:
        if (key := (sheet, start, *entries)) not in self._sheet_parts:
            self._sheet_parts[key] = encode(SheetPart(sheet, start, [*map(Raw, entries)]))
        return self._sheet_parts[key]

    def _look(self, viewer: Viewer) -> Sight:
        room, seat = self.room, viewer.seat
        match = play.play_of(room).match
        view = match.view(viewer)
        return Sight(
            seat,
            encode(view),
            encode(events_for(seat, self._told)),
            [*match.game.sheets(view)],
            play.prompt(room, seat),
            seat in self._awaited,
            match.deadline_shown(room.roster, viewer) if match.game.holder else self.deadline,
        )
