"""One socket in a room, and what it has been sent."""

from typing import Protocol

from droom.engine import Refused
from droom.protocol.updates import Closed, Refusal
from droom.rooms.state import encode


class Socket(Protocol):
    """None of these may wait. A socket that cannot keep up closes itself."""

    def send(self, message: bytes) -> None: ...

    def send_bulk(self, message: bytes) -> None:
        """Send something large, which does not count as falling behind."""

    def close(self, final_reason: str | None) -> None:
        """With a reason, the client must not reconnect by itself."""


class Guest:
    __slots__ = (
        "is_owed_update",
        "link",
        "member",
        "sheets",
        "shown",
        "socket",
        "token",
    )

    def __init__(self, socket: Socket, link: str) -> None:
        self.socket = socket
        self.link = link
        self.member: int | None = None
        self.token: str | None = None
        """The digest of the token it came with."""
        self.is_owed_update = False
        self.shown: tuple[object, ...] = ()
        """What its last update said, ending with the description of the room."""
        self.sheets: dict[str, int] = {}
        """How many entries of each sheet it has."""

    def refuse(self, command_id: int | None, refusal: Refused) -> None:
        self.socket.send(
            encode(Refusal(command_id, refusal.code, refusal.message, refusal.details))
        )

    def turn_away(self, refusal: Refused) -> None:
        self.socket.send(encode(Closed(refusal.code, refusal.message)))
        self.socket.close(refusal.code)
