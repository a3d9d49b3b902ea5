"""No clock runs out while all who keep it going have fallen silent.

A signal can die without closing its socket. So before a deadline is met, someone must answer.
They are also asked on the way to it, since their socket may be given up before it comes.
"""

from collections.abc import Callable

from droom.rooms.connections.connection import Connection
from droom.rooms.connections.registry import Connections
from droom.rooms.model.room import Room

QUIET_MS = 4000
"""With the time for an answer, less than a page waits before it opens another socket."""
_FRESH_MS = 500
"""Whoever was heard this lately need not be asked at the deadline."""
_SLOW_ANSWER_MS = 2000


class Silence:
    def __init__(
        self, connections: Connections, meet: Callable[[], None], turn_back: Callable[[int], None]
    ) -> None:
        self._connections = connections
        self._meet = meet
        self._turn_back = turn_back
        self._asked: set[int | None] = set()
        """The members whose answer is awaited."""
        self._asked_ms = self._heard_ms = 0

    @property
    def is_asking(self) -> bool:
        return bool(self._asked)

    def check(self, room: Room, *, is_due: bool) -> int | None:
        """Meet a deadline that is due, or ask first. Returns how soon to check again, if at all.

        People who are connected to another process have it met there.
        """
        attendants, now_ms = self._connections.attendants(room), self._connections.store.now_ms()
        if self._asked or not attendants:
            return None
        self._asked_ms, self._heard_ms = now_ms, max(each.heard_ms for each in attendants)
        quiet_ms = now_ms - self._heard_ms
        if not is_due and quiet_ms < QUIET_MS:
            return QUIET_MS - quiet_ms
        if quiet_ms <= _FRESH_MS:
            self._meet()
            return None
        self._asked, self._connections.on_heard = {each.member for each in attendants}, self._heard
        for connection in attendants:
            connection.socket.probe()
        return None

    def began_ms(self, room: Room) -> int | None:
        """When all fell silent, once it is clear that they have."""
        if not self._asked:
            return None
        is_late = self._connections.store.now_ms() - self._asked_ms > _SLOW_ANSWER_MS
        are_all_asked = all(person.id in self._asked for person in room.attendants)
        return self._heard_ms if is_late and are_all_asked else None

    def follow(self, room: Room) -> None:
        """Stop asking once those who keep the clock going are others."""
        if self._asked and self._asked != {
            each.member for each in self._connections.attendants(room)
        }:
            self.stop()

    def stop(self) -> None:
        self._asked, self._connections.on_heard = set(), None

    def _heard(self, connection: Connection) -> None:
        if connection.member in self._asked:
            self.stop()
            if connection.heard_ms - self._asked_ms > _SLOW_ANSWER_MS:
                self._turn_back(self._heard_ms)
            else:
                self._meet()
