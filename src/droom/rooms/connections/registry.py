"""Keeping a room's record of who is connected in step with the connections that really are."""

from collections.abc import Callable
from itertools import count

from droom.engine import Refused
from droom.rooms.connections.connection import Connection, Socket
from droom.rooms.model import access, membership
from droom.rooms.model.job import Job
from droom.rooms.model.members import Person
from droom.rooms.model.room import Room
from droom.store import Store

_numbers = count(1)


class Connections:
    """This process's connections to one room."""

    def __init__(self, store: Store, submit: Callable[[Job], None]) -> None:
        self.answered: dict[str, Connection] = {}
        """By id, those whose hello has been answered."""
        self.open_ids: set[str] = set()
        """Those, and the ones still waiting for their answer."""
        self.on_heard: Callable[[Connection], None] | None = None
        self.store = store
        self.submit = submit

    def connect(self, socket: Socket) -> Connection:
        return Connection(f"{self.store.node}.{next(_numbers)}", socket, self)

    def check(self) -> None:
        self.submit(Job(self.reconcile))

    def attendants(self, room: Room) -> list[Connection]:
        """Of those who keep the clock going, the ones who are connected here."""
        found = (self.answered.get(person.connection or "") for person in room.attendants)
        return [connection for connection in found if connection]

    def is_attended(self, room: Room) -> bool:
        """Whether someone who keeps the clock going really is connected, to any process."""
        return any(self._is_live(person.connection) for person in room.attendants)

    def is_misrecorded(self, room: Room) -> bool:
        return bool(self._vanished(room) or self._overlooked(room))

    def reconcile(self, room: Room) -> None:
        for person in self._vanished(room):
            # When a process that has stopped last saw them is known only from its last write.
            is_ours = (person.connection or "").startswith(self.store.node)
            membership.disconnect(room, person, room.calendar_ms if is_ours else room.saved_ms)
        for connection in self._overlooked(room):
            membership.connect(room, connection.speaks_for(room).person, connection.id)
        # Watchers may have outstayed the room's use, which no change to it would show.
        room.changes.rearranged |= bool(self.answered) and not access.is_in_use(room)

    def dismiss_outsiders(self, room: Room) -> None:
        """Close the connections that may no longer be here, before they hear more."""
        is_in_use = access.is_in_use(room)
        for connection in list(self.answered.values()):
            try:
                is_member = connection.member and connection.speaks_for(room).person.name
                if not (is_member or is_in_use):
                    raise access.not_in_use()
            except Refused as reason:
                holder = access.find_device(room, connection.token)
                if holder is None or holder.person.id == connection.member:
                    connection.turn_away(reason)
                else:
                    # A claim was approved, so it comes back as another member.
                    self.answered.pop(connection.id).socket.close(None)

    def _is_live(self, connection_id: str | None) -> bool:
        node = connection_id and connection_id.partition(".")[0]
        if node == self.store.node:
            return connection_id in self.open_ids
        return node in self.store.live_nodes

    def _vanished(self, room: Room) -> list[Person]:
        return [p for p in room.state.people if p.connection and not self._is_live(p.connection)]

    def _overlooked(self, room: Room) -> list[Connection]:
        """Another process takes this one's people for gone if it falls silent for a while."""
        away = {p.id: p for p in room.state.people if not (p.connection or p.gone)}
        return [
            each
            for each in self.answered.values()
            if each.member in away and away[each.member].device(each.token)
        ]
