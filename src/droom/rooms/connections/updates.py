"""The one way out: telling a room's connections what has been stored.

This runs for every viewer of every move, so all that viewers share is worked out once.
"""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import UNSET, Raw

from droom.engine import Deadline, Game, Match, Viewer
from droom.engine.step import Told, events_for
from droom.protocol.updates import Phase, Reacted, SheetPart, Update
from droom.rooms.connections.connection import Connection
from droom.rooms.model import play
from droom.rooms.model.descriptions import room_info
from droom.rooms.model.room import News, Room
from droom.rooms.model.state import encode
from droom.rooms.model.tokens import watch_token

_Sight = tuple[bytes, int | None, Deadline | None, list[str]]
"""A viewer's view, prompt, countdown and sheets."""

_NOTHING: _Sight = (b"null", None, None, [])


class Updates:
    def __init__(self) -> None:
        self.error: Exception | None = None
        """What the game raised in the last `publish`. Sockets still hear of the room."""
        self.deadline: Deadline | None = None
        """The game's, as of the last `publish`."""
        self._room_info = b""
        self._phase: Phase | None = None

    def publish(
        self, room: Room, news: News, connections: Collection[Connection], store_ms: int
    ) -> None:
        """Update each connection for which something has changed."""
        match, counters = room.state.match, room.counters
        standings, awaited = self._survey(room, match)
        phase: Phase = "finished" if standings else "playing" if match else "lobby"
        affected = news.affected
        if news.rearranged or phase != self._phase:
            self._room_info, self._phase, affected = self._describe(room), phase, None
        info, now_ms = self._room_info, room.game_time(store_ms)
        held_ms = counters.store_ms - store_ms if counters.ticking else 0
        told, public_events = _events(room, news)
        spectators = None
        for connection in connections:
            member = connection.member
            seat = None if member is None else room.seat_of.get(member)
            if not (affected is None or connection.is_owed_update or seat in affected):
                continue
            if seat is None:
                sight = spectators = spectators or self._look(room, match, None)
            else:
                sight = self._look(room, match, seat)
            view, prompt, deadline, sheets = sight
            if sheets or connection.sheets:
                _send_sheets(room, connection, sheets)
            ack, is_awaited = counters.acks.get(member or 0, 0), seat in awaited
            events = public_events if told is None else events_for(seat, told)
            # A hash stands for the view, which would be the largest thing kept for a socket.
            shown = (
                hash(view),
                prompt,
                deadline,
                ack,
                is_awaited,
                counters.ticking,
                standings,
                info,
            )
            before, connection.shown = connection.shown, shown
            # An update with nothing new in it would tell of a secret move.
            if events or connection.is_owed_update or shown != before:
                connection.is_owed_update = False
                update = Update(
                    room.version,
                    ack,
                    phase,
                    prompt,
                    max(0, deadline.at_ms - now_ms) if deadline else None,
                    Raw(view),
                    events if before else [],
                    standings,
                    member,
                    seat,
                    is_awaited,
                    deadline.length_ms if deadline else None,
                    counters.ticking,
                    UNSET if before and before[-1] == info else Raw(info),  # type: ignore[arg-type]
                )
                if held_ms > 0:
                    update.ms_held = held_ms
                if member is None and room.state.locked:
                    update.watch_token = watch_token(room.state.key, room.state.lockings)
                connection.socket.send(encode(update))
        for reaction in news.reactions:
            for connection in connections:
                connection.socket.send(encode(Reacted(*reaction)))

    def _survey(self, room: Room, match: Match | None) -> tuple[list[int] | None, Sequence[int]]:
        """The standings, and who is awaited."""
        self.error = self.deadline = None
        if match is not None:
            try:
                game, state = room.game, match.state
                self.deadline = game.deadline(state, room.roster)
                return play.runner_of(room).standings, () if room.state.paused else game.awaited(
                    state
                )
            except Exception as error:
                self.error = error
        return None, ()

    def _describe(self, room: Room) -> bytes:
        info = room_info(room)
        if room.state.match is None:
            try:
                info.preview = Raw(encode(room.game.preview(room.options, room.roster)))
            except Exception as error:
                self.error = error
        return encode(info)

    def _look(self, room: Room, match: Match | None, seat: Viewer) -> _Sight:
        if match is None:
            return _NOTHING
        game, state, deadline = room.game, match.state, self.deadline
        try:
            view = game.view(state, seat)
            if type(game).deadline_shown is not Game.deadline_shown:
                deadline = game.deadline_shown(state, room.roster, seat)
            return encode(view), play.prompt(room, seat), deadline, [*game.sheets(view)]
        except Exception as error:
            self.error = error
            return _NOTHING


def _events(room: Room, news: News) -> tuple[list[Told] | None, list[Any]]:
    """What the present game has told; or, if none of it is secret, None and the events."""
    told = []
    if room.state.match is not None:
        for step in news.steps:
            if step.match == room.state.matches:
                told += step.told
    events = [item.event for item in told if item.viewers is None]
    return (None if len(events) == len(told) else told), events


def _send_sheets(room: Room, connection: Connection, named: list[str]) -> None:
    had, connection.sheets = connection.sheets, {}
    for sheet in dict.fromkeys(named):
        entries = room.sheets.encoded(sheet)
        start = had.get(sheet, 0)
        connection.sheets[sheet] = len(entries)
        if len(entries) > start:
            part = SheetPart(sheet, start, [Raw(entry) for entry in entries[start:]])
            connection.socket.send_bulk(encode(part))
            connection.is_owed_update = True
