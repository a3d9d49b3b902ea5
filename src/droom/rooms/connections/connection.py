"""One client's stay in a room. Its hello and its commands all become jobs of that room."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from msgspec import Raw

from droom.engine import Refused
from droom.protocol.commands import Act, AnyCommand, Hello, React
from droom.protocol.updates import Closed, Refusal, Update
from droom.rooms import limits
from droom.rooms.connections.room_description import RoomDescription
from droom.rooms.model import commands, membership
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member, encode
from droom.rooms.model.tokens import digest, watch_token

if TYPE_CHECKING:
    from droom.rooms.connections.presence import Presence

_MOST_UNANSWERED = 32
_WORTH_RETRYING = ("store_unavailable", "rate_limited", "too_slow")


class Socket(Protocol):
    """None of these may wait. A socket that cannot keep up closes itself."""

    def send(self, message: bytes) -> None: ...

    def send_bulk(self, message: bytes) -> None:
        """Send something large, which does not count as falling behind."""

    def close(self, final_reason: str | None) -> None:
        """With a reason, the client must not reconnect by itself."""


class Connection:
    def __init__(self, socket: Socket, presence: "Presence", submit: Callable[[Job], None]) -> None:
        self.socket = socket
        self.id = presence.new_id()
        self.member: int | None = None
        self.token: str | None = None
        """The digest of the token it came with."""
        self.is_owed_update = False
        self.shown: tuple[object, ...] = ()
        """What its last update said of the game."""
        self.description: RoomDescription | None = None
        self.sheets: dict[str, int] = {}
        """How many entries of each sheet it has."""
        self.takes_patches = False
        self._presence = presence
        self._submit = submit
        self._unanswered = 0

    def greet(self, hello: Hello) -> None:
        """The answer is an update, or a refusal that closes the socket."""
        self.takes_patches = hello.patches
        self._presence.open_ids.add(self.id)
        self._submit(Job(partial(self._enter, hello), self._entered, self.reject))

    def command(self, command: AnyCommand) -> None:
        if self._unanswered >= _MOST_UNANSWERED:
            raise Refused("rate_limited", "Too many commands at once. Wait for each answer.")
        self._unanswered += 1
        change, refused = partial(self._carry_out, command), partial(self._refused, command)
        self._submit(Job(change, self._accepted, refused, isinstance(command, Act | React)))

    def close(self) -> None:
        self._presence.open_ids.discard(self.id)
        self._presence.connections.pop(self.id, None)
        if self.member is not None:
            self._submit(Job(self._presence.reconcile))

    def send_update(self, update: Update, description: RoomDescription) -> None:
        earlier, self.description, self.is_owed_update = self.description, description, False
        if description is not earlier:
            if earlier and self.takes_patches:
                update.room_patch = description.patch_from(earlier)  # type: ignore[assignment]
            else:
                update.room = Raw(description.encoded)  # type: ignore[assignment]
        self.socket.send(encode(update))

    def refuse(self, command_id: int | None, refusal: Refused) -> None:
        message = Refusal(command_id, refusal.code, refusal.message, refusal.details)
        self.socket.send(encode(message))

    def reject(self, refusal: Refused) -> None:
        """Refuse the hello."""
        self.refuse(None, refusal)
        self.socket.close(None if refusal.code in _WORTH_RETRYING else refusal.code)

    def turn_away(self, refusal: Refused) -> None:
        self._presence.connections.pop(self.id, None)
        self.socket.send(encode(Closed(refusal.code, refusal.message)))
        self.socket.close(refusal.code)

    def speaks_for(self, room: Room) -> Member:
        """Its member, or a refusal that says why it has none any more."""
        if self.member is None:
            raise Refused("not_member", "Join the room to take part.")
        member = room.members.get(self.member)
        if member is None or member.gone:
            raise Refused("removed", "The host has removed you from the room.")
        if member.token != self.token:
            raise Refused("moved", "Your seat has moved to another device.")
        if member.connection not in (None, self.id):
            raise Refused("replaced", "You have opened this room somewhere else.")
        return member

    def _enter(self, hello: Hello, room: Room) -> None:
        if hello.token is not None:
            member = membership.authenticate(room, hello.token)
            if self.id in self._presence.open_ids:
                membership.connect(room, member, self.id)
            self.member, self.token = member.id, member.token
            return
        wanted = watch_token(room.state.key, room.state.lockings)
        if digest(hello.watch_token or "") != digest(wanted):
            membership.require_unlocked(room)
        if len(self._presence.connections) >= limits.SOCKETS:
            raise Refused("too_many_watchers", "Too many screens are watching this room.")

    def _entered(self, _: None) -> None:
        if self.id in self._presence.open_ids:
            self.is_owed_update = True
            self._presence.connections[self.id] = self

    def _carry_out(self, command: AnyCommand, room: Room) -> bool:
        """Returns whether the member has left."""
        member = self.speaks_for(room)
        commands.carry_out(room, member, command)
        return member.gone

    def _accepted(self, has_left: bool) -> None:
        self._unanswered -= 1
        self.is_owed_update = True
        if has_left:
            self.turn_away(Refused("left", "You have left the room."))

    def _refused(self, command: AnyCommand, refusal: Refused) -> None:
        self._unanswered -= 1
        self.refuse(command.id, refusal)
