"""One client's stay in a room. Its hello and its commands all become jobs of that room."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from droom.engine import Refused
from droom.protocol.commands import Act, AnyCommand, Hello, React
from droom.protocol.updates import Closed, Refusal, Update
from droom.rooms import limits
from droom.rooms.connections.room_description import RoomDescription
from droom.rooms.model import access, commands, membership
from droom.rooms.model.access import Caller
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode
from droom.store import Store

_MOST_UNANSWERED = 32
_WORTH_RETRYING = ("store_unavailable", "rate_limited", "too_slow")


class Socket(Protocol):
    """None of these may wait. A socket that cannot keep up closes itself."""

    def send(self, message: bytes) -> None: ...

    def send_bulk(self, message: bytes) -> None:
        """Send something large, which does not count as falling behind."""

    def probe(self) -> None:
        """Ask for a sign of life."""

    def close(self, final_reason: str | None) -> None:
        """With a reason, the client must not reconnect by itself."""


class Registry(Protocol):
    """What a connection needs of `Connections`."""

    answered: dict[str, "Connection"]
    open_ids: set[str]
    on_heard: Callable[["Connection"], None] | None
    store: Store
    submit: Callable[[Job], None]

    def check(self) -> None: ...


class Connection:
    def __init__(self, connection_id: str, socket: Socket, registry: Registry) -> None:
        self.id = connection_id
        self.socket = socket
        self.member: int | None = None
        self.token: str | None = None
        """The digest of the token it came with."""
        self.is_owed_update = False
        self.shown: tuple[object, ...] = ()
        """What its last update said of the game."""
        self.description: RoomDescription | None = None
        self.sheets: dict[str, list[int]] = {}
        """A hash of each entry that it has been sent."""
        self.rulings = 0
        """The room's count, when it was last sent a sheet."""
        self.takes_patches = self.is_screen = False
        self.heard_ms = 0
        self._registry = registry
        self._unanswered = 0

    def heard(self) -> None:
        """Call this for every frame that arrives."""
        self.heard_ms = self._registry.store.now_ms()
        if self._registry.on_heard:
            self._registry.on_heard(self)

    def greet(self, hello: Hello) -> None:
        """The answer is an update, or a refusal that closes the socket."""
        self.takes_patches, self.is_screen = hello.patches, hello.screen
        self._registry.open_ids.add(self.id)
        self._registry.submit(Job(partial(self._enter, hello), self._entered, self.reject))

    def command(self, command: AnyCommand) -> None:
        if self._unanswered >= _MOST_UNANSWERED:
            raise Refused("rate_limited", "Too many commands at once. Wait for each answer.")
        self._unanswered += 1
        change, refused = partial(self._carry_out, command), partial(self._refused, command)
        self._registry.submit(
            Job(change, self._accepted, refused, isinstance(command, Act | React))
        )

    def close(self) -> None:
        self._registry.open_ids.discard(self.id)
        self._registry.answered.pop(self.id, None)
        if self.member is not None:
            self._registry.check()

    def send_update(self, update: Update, description: RoomDescription) -> None:
        earlier, self.description, self.is_owed_update = self.description, description, False
        if description != earlier:
            if earlier and self.takes_patches:
                update.room_patch = description.patch_from(earlier)  # type: ignore[assignment]
            else:
                update.room = description.whole()  # type: ignore[assignment]
        self.socket.send(encode(update))

    def refuse(self, command_id: int | None, refusal: Refused) -> None:
        message = Refusal(command_id, refusal.code, refusal.message, refusal.details)
        self.socket.send(encode(message))

    def reject(self, refusal: Refused) -> None:
        """Refuse the hello."""
        self.refuse(None, refusal)
        self.socket.close(None if refusal.code in _WORTH_RETRYING else refusal.code)

    def turn_away(self, refusal: Refused) -> None:
        self._registry.answered.pop(self.id, None)
        self.socket.send(encode(Closed(refusal.code, refusal.message)))
        self.socket.close(refusal.code)

    def speaks_for(self, room: Room) -> Caller:
        """Its person and device, or a refusal that says why it has none any more."""
        if self.member is None:
            raise Refused("not_member", "Join the room to take part.")
        person = room.people.get(self.member)
        if person is None or person.gone:
            raise Refused("removed", "The host has removed you from the room.")
        if person.id != self.member or (device := person.device(self.token)) is None:
            raise access.moved()
        if person.connection not in (None, self.id):
            raise Refused("replaced", "You have opened this room somewhere else.")
        return Caller(person, device)

    def _enter(self, hello: Hello, room: Room) -> None:
        if hello.token is not None:
            person, device = access.authenticate(room, hello.token)
            if person.name is None:
                access.require_in_use(room)
            if self.id in self._registry.open_ids:
                membership.connect(room, person, self.id)
            self.member, self.token = person.id, device.token
            return
        access.admit_stranger(room, hello.watch_token)
        if len(self._registry.answered) >= limits.SOCKETS:
            raise Refused("too_many_watchers", "Too many screens are watching this room.")

    def _entered(self, _: None) -> None:
        if self.id in self._registry.open_ids:
            self.is_owed_update = True
            self._registry.answered[self.id] = self
            self.heard()

    def _carry_out(self, command: AnyCommand, room: Room) -> bool:
        """Returns whether the person has left."""
        caller = self.speaks_for(room)
        commands.carry_out(room, caller, command)
        return caller.person.gone or not (caller.person.name or caller.person.claims)

    def _accepted(self, has_left: bool) -> None:
        self._unanswered -= 1
        self.is_owed_update = True
        if has_left:
            self.turn_away(access.left())

    def _refused(self, command: AnyCommand, refusal: Refused) -> None:
        self._unanswered -= 1
        self.refuse(command.id, refusal)
