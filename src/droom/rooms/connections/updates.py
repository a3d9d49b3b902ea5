"""The one way out: telling a room's connections what has been stored.

This runs for every viewer of every move, so all that viewers share is worked out once.
"""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Raw

from droom.engine import Deadline, Game, Viewer
from droom.engine.step import Told, events_for
from droom.protocol.updates import Reacted, SheetPart, Update
from droom.rooms.connections.bulletin import Bulletin
from droom.rooms.connections.connection import Connection
from droom.rooms.model.room import News, Room
from droom.rooms.model.state import encode
from droom.rooms.model.tokens import watch_token

_Sight = tuple[bytes, int | None, Deadline | None, list[str]]
"""A viewer's view, prompt, countdown and sheets."""

_NOTHING: _Sight = (b"null", None, None, [])


class Updates:
    def __init__(self) -> None:
        self.error: Exception | None = None
        """What the game raised in the last `publish`. Connections still hear of the room."""
        self.deadline: Deadline | None = None
        """The game's, as of the last `publish`."""
        self.bulletin = Bulletin()

    def publish(
        self,
        room: Room,
        news: News,
        connections: Collection[Connection],
        store_ms: int,
        address: str | None,
    ) -> None:
        """Update each connection for which something has changed."""
        counters, phase, bulletin = room.counters, room.phase, self.bulletin
        standings, awaited = self._survey(room)
        is_for_all = bulletin.refresh(room, news.rearranged, address, store_ms, len(connections))
        self.error = bulletin.error or self.error
        now_ms = room.game_time(store_ms)
        held_ms = counters.store_ms - store_ms if counters.ticking else 0
        told, public_events = _events(room, news)
        has_host_view = type(room.game).host_view is not Game.host_view
        host = room.state.host or 0 if has_host_view else 0
        described, spectators = bulletin.descriptions, None
        sheet_parts: dict[tuple[str, int], bytes] = {}
        hearers = connections
        if not (is_for_all or news.affected is None):
            hearers = _affected(room, news.affected, connections, host)
        for connection in hearers:
            member = connection.member
            seat = room.seat_of.get(member or 0)
            if seat is None and member != host:
                sight = spectators = spectators or self._look(room, None, as_host=False)
            else:
                sight = self._look(room, seat, as_host=member == host)
            view, prompt, deadline, sheets = sight
            if sheets or connection.sheets:
                _send_sheets(room, connection, sheets, sheet_parts)
            ack, is_awaited = counters.acks.get(member or 0, 0), seat in awaited
            events = public_events if told is None else events_for(seat, told)
            description = described.get(member) or described[None]
            # A hash stands for the view, which would be the largest thing kept for a connection.
            shown = (hash(view), prompt, deadline, ack, is_awaited, counters.ticking, standings)
            before, connection.shown = connection.shown, shown
            # An update with nothing new in it would tell of a secret move.
            is_news = shown != before or events or connection.is_owed_update
            if not is_news and description is connection.description:
                continue
            if not is_news and bulletin.is_hushed and connection.takes_patches:
                bulletin.is_held_back = True
            else:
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
                )
                if held_ms > 0:
                    update.ms_held = held_ms
                if member is None and room.state.locked:
                    update.watch_token = watch_token(room.state.key, room.state.lockings)
                connection.send_update(update, description)
        for reaction in news.reactions:
            for connection in connections:
                connection.socket.send(encode(Reacted(*reaction)))

    def _survey(self, room: Room) -> tuple[list[int] | None, Sequence[int]]:
        """The standings, and who is awaited."""
        self.error = self.deadline = None
        if room.runner is not None:
            try:
                game, state = room.game, room.runner.match.state
                self.deadline = game.deadline(state, room.roster)
                return room.runner.standings, () if room.state.paused else game.awaited(state)
            except Exception as error:
                self.error = error
        return None, ()

    def _look(self, room: Room, seat: Viewer, *, as_host: bool) -> _Sight:
        if (runner := room.runner) is None:
            return _NOTHING
        game, state, deadline = room.game, runner.match.state, self.deadline
        try:
            view = game.host_view(state, seat) if as_host else game.view(state, seat)
            if type(game).deadline_shown is not Game.deadline_shown:
                deadline = game.deadline_shown(state, room.roster, seat)
            prompt = None if seat is None or room.state.paused else runner.prompt(seat)
            return encode(view), prompt, deadline, [*game.sheets(view)]
        except Exception as error:
            self.error = error
            return _NOTHING


def _affected(
    room: Room, viewers: set[Viewer], connections: Collection[Connection], host: int
) -> list[Connection]:
    """Those who may have news of a step that the game has promised affects only these viewers."""
    seat_of = room.seat_of
    return [
        each
        for each in connections
        if seat_of.get(each.member or 0) in viewers or each.is_owed_update or each.member == host
    ]


def _events(room: Room, news: News) -> tuple[list[Told] | None, list[Any]]:
    """What the present game has told; or, if none of it is secret, None and the events."""
    told = []
    if room.state.match is not None:
        for step in news.steps:
            if step.match == room.state.matches:
                told += step.told
    events = [item.event for item in told if item.viewers is None]
    return (None if len(events) == len(told) else told), events


def _send_sheets(
    room: Room, connection: Connection, named: list[str], parts: dict[tuple[str, int], bytes]
) -> None:
    """`parts` holds what has been encoded for other connections."""
    had, connection.sheets = connection.sheets, {}
    for sheet in dict.fromkeys(named):
        entries = room.sheets.encoded(sheet)
        start = had.get(sheet, 0)
        connection.sheets[sheet] = len(entries)
        if len(entries) > start:
            if (sheet, start) not in parts:
                parts[sheet, start] = encode(SheetPart(sheet, start, [*map(Raw, entries[start:])]))
            connection.socket.send_bulk(parts[sheet, start])
            connection.is_owed_update = True
