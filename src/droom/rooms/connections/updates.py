"""The one way out: telling a room's connections what has been stored."""

from collections.abc import Collection

from msgspec import Raw

from droom.engine import Deadline
from droom.protocol.updates import Reacted, Update
from droom.rooms.connections.connection import Connection
from droom.rooms.connections.moment import Moment
from droom.rooms.connections.room_feed import Hosting, RoomFeed
from droom.rooms.model import access
from droom.rooms.model.room import Changes, Room
from droom.rooms.model.state import encode


class Updates:
    def __init__(self, hosting: Hosting) -> None:
        self.error: Exception | None = None
        """What the game raised in the last `publish`. Connections still hear of the room."""
        self.deadline: Deadline | None = None
        """The game's, as of the last `publish`."""
        self.feed = RoomFeed(hosting)

    def publish(
        self, room: Room, changes: Changes, connections: Collection[Connection], store_ms: int
    ) -> None:
        """Update each connection for which something has changed."""
        moment = Moment(room, changes, store_ms)
        is_for_all = self.feed.refresh(room, changes.rearranged, store_ms, len(connections))
        for connection in connections:
            if is_for_all or connection.is_owed_update or moment.may_concern(connection.member):
                self._update(connection, moment)
            for reaction in changes.reactions:
                connection.socket.send(encode(Reacted(*reaction)))
        self.error, self.deadline = self.feed.error or moment.error, moment.deadline

    def _update(self, connection: Connection, moment: Moment) -> None:
        room, member = moment.room, connection.member
        sight, description = moment.sight(connection), self.feed.description_for(member)
        if sight.sheets or description.shared.sheets or connection.sheets:
            _send_sheets(connection, moment, [*sight.sheets, *description.shared.sheets])
        view, events, ack = sight.view, sight.events, room.counters.acks.get(member or 0, 0)
        if sight.has_marks:
            view, events = moment.fill(view, member), moment.fill(events, member)
        # A hash stands for the view, which would be the largest thing kept for a connection.
        shown = (hash(view), sight.prompt, sight.deadline, sight.awaited, ack, moment.status)
        before, connection.shown = connection.shown, shown
        # An update with nothing new in it would tell of a secret move.
        if shown == before and events == b"[]" and not connection.is_owed_update:
            if description == connection.description:
                return
            if self.feed.is_in_gap and connection.takes_patches:
                self.feed.is_held_back = True
                return
        deadline = sight.deadline
        update = Update(
            version=room.version,
            ack=ack,
            phase=moment.phase,
            prompt=sight.prompt,
            ms_left=max(0, deadline.at_ms - moment.now_ms) if deadline else None,
            view=Raw(view),
            events=Raw(events) if before else [],  # type: ignore[arg-type]
            standings=moment.standings,
            member=member,
            seat=sight.seat,
            awaited=sight.awaited,
            ms_total=deadline.length_ms if deadline else None,
            ticking=room.counters.ticking,
        )
        if moment.held_ms > 0:
            update.ms_held = moment.held_ms
        if member is None and room.state.locked:
            update.watch_token = access.watch_token(room)
        connection.send_update(update, description)


def _send_sheets(connection: Connection, moment: Moment, named: list[str]) -> None:
    """Those entries that it lacks, or that read otherwise since a ruling."""
    had, connection.sheets = connection.sheets, {}
    rulings, connection.rulings = connection.rulings, moment.room.state.rulings
    for sheet in dict.fromkeys(named):
        hashes = connection.sheets[sheet] = had.get(sheet, [])
        start = len(hashes) if rulings == connection.rulings else 0
        entries = [
            moment.fill(e, connection.member) for e in moment.room.sheets.encoded(sheet)[start:]
        ]
        while entries and start < len(hashes) and hash(entries[0]) == hashes[start]:
            del entries[0]
            start += 1
        if entries or start < len(hashes):
            hashes[start:] = map(hash, entries)
            connection.socket.send_bulk(moment.sheet_part(sheet, start, entries))
            connection.is_owed_update = True
