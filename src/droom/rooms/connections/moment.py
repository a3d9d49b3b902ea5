"""A room's game at one stored version, with all that viewers share worked out once."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Raw, Struct

from droom.engine import SCREEN, WATCHER, Deadline, Viewer
from droom.engine.runner import Runner
from droom.engine.step import events_for
from droom.engine.works import Contents, Filled, has_marks
from droom.protocol.updates import SheetPart
from droom.rooms.connections.connection import Connection
from droom.rooms.model.room import Changes, Room
from droom.rooms.model.state import encode


class Sight(Struct):
    """One viewer's part of it. The view and the events are JSON."""

    seat: int | None
    view: bytes = b"null"
    events: bytes = b"[]"
    sheets: Sequence[str] = ()
    prompt: int | None = None
    awaited: bool = False
    deadline: Deadline | None = None
    has_marks: bool = False


class Moment:
    def __init__(self, room: Room, changes: Changes, store_ms: int) -> None:
        counters, runner = room.counters, room.runner
        self.room, self.phase, self._is_paused = room, room.phase, room.is_paused
        self.now_ms = room.game_time(store_ms)
        self.held_ms = counters.store_ms - store_ms if counters.ticking else 0
        self.standings = runner.standings if runner else None
        self.status = (counters.ticking, self.standings)
        self.deadline: Deadline | None = None
        self.error: Exception | None = None
        """What the game has raised, if anything."""
        self._affected = changes.affected
        self._told = [t for s in changes.steps if s.match == room.state.matches for t in s.told]
        is_public = all(told.seats is None for told in self._told)
        self._public_events = encode(events_for(None, self._told)) if is_public else None
        self._awaited: Sequence[int] = ()
        self._sights: dict[Viewer, Sight] = {}
        self._filled: dict[bytes, Filled] = {}
        self._sheet_parts: dict[object, bytes] = {}
        if runner:
            try:
                self.deadline = runner.match.deadline(room.roster)
                self._awaited = () if self._is_paused else runner.match.awaited()
            except Exception as error:
                self.error = error

    def may_concern(self, member: int | None) -> bool:
        """A game's promise of whom a step affects is about seats, and so leaves out the host."""
        if self._affected is None or member == self.room.state.host:
            return True
        return self.room.seat_of.get(member or 0) in self._affected

    def sight(self, connection: Connection) -> Sight:
        room, member = self.room, connection.member
        if room.runner is None:
            return Sight(room.line_up.seat_of.get(member or 0))
        seat = room.seat_of.get(member or 0)
        if member == room.state.host:
            viewer = Viewer(seat, "host")
        elif seat is not None:
            viewer = Viewer(seat)
        else:
            viewer = SCREEN if connection.is_screen and member is None else WATCHER
        if (sight := self._sights.get(viewer)) is None:
            try:
                sight = self._look(room.runner, viewer)
            except Exception as error:
                self.error, sight = error, Sight(seat)
            self._sights[viewer] = sight
        return sight

    def fill(self, encoded: bytes, member: int | None) -> bytes:
        if not has_marks(encoded):
            return encoded
        if encoded not in self._filled:
            self._filled[encoded] = Filled(encoded, self._contents)
        return self._filled[encoded].seen_by(member, member == self.room.state.owner)

    @cached_property
    def _contents(self) -> Contents:
        state = self.room.state
        return Contents(self.room.sheets, state.is_covered(state.matches))

    def sheet_part(self, sheet: str, start: int, entries: list[bytes]) -> bytes:
        if (key := (sheet, start, *entries)) not in self._sheet_parts:
            self._sheet_parts[key] = encode(SheetPart(sheet, start, [*map(Raw, entries)]))
        return self._sheet_parts[key]

    def _look(self, runner: Runner, viewer: Viewer) -> Sight:
        match, seat = runner.match, viewer.seat
        view = match.game.view_for(match.state, viewer)
        encoded, events = encode(view), self._public_events or encode(events_for(seat, self._told))
        return Sight(
            seat,
            encoded,
            events,
            [*match.game.sheets(view)],
            None if seat is None or self._is_paused else runner.prompt(seat),
            seat in self._awaited,
            match.deadline_shown(self.room.roster, viewer) if match.game.holder else self.deadline,
            has_marks(encoded + events),
        )
