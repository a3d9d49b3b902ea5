"""Keeping a room's record of who is connected in step with the connections that really are."""

from itertools import count

from droom.engine import Refused
from droom.rooms.connections.connection import Connection
from droom.rooms.model import membership
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member
from droom.store import Store

_numbers = count(1)


class Presence:
    """This process's connections to one room."""

    def __init__(self, store: Store) -> None:
        self.connections: dict[str, Connection] = {}
        """By id, those whose hello has been answered."""
        self.open_ids: set[str] = set()
        """Those, and the ones still waiting for their answer."""
        self._store = store

    def new_id(self) -> str:
        return f"{self._store.node}.{next(_numbers)}"

    def is_attended(self, room: Room) -> bool:
        """Whether someone who keeps the clock going really is connected, to any process."""
        return any(self._is_live(member.connection) for member in room.attendants)

    def is_misrecorded(self, room: Room) -> bool:
        return bool(self._vanished(room) or self._overlooked(room))

    def reconcile(self, room: Room) -> None:
        for member in self._vanished(room):
            membership.disconnect(room, member)
        for connection in self._overlooked(room):
            membership.connect(room, connection.speaks_for(room), connection.id)

    def dismiss_outsiders(self, room: Room) -> None:
        """Close the connections that no longer speak for their member, before they hear more."""
        for connection in [each for each in self.connections.values() if each.member is not None]:
            try:
                connection.speaks_for(room)
            except Refused as reason:
                holder = next((m for m in room.state.members if m.token == connection.token), None)
                if holder is None or holder.id == connection.member:
                    connection.turn_away(reason)
                else:
                    # A claim to a seat was approved, so it comes back as another member.
                    self.connections.pop(connection.id).socket.close(None)

    def _is_live(self, connection_id: str | None) -> bool:
        node = connection_id and connection_id.partition(".")[0]
        if node == self._store.node:
            return connection_id in self.open_ids
        return node in self._store.live_nodes

    def _vanished(self, room: Room) -> list[Member]:
        return [m for m in room.state.members if m.connection and not self._is_live(m.connection)]

    def _overlooked(self, room: Room) -> list[Connection]:
        """Another process takes this one's people for gone if it falls silent for a while."""
        away = {(m.id, m.token) for m in room.state.members if m.connection is None}
        return [each for each in self.connections.values() if (each.member, each.token) in away]
