"""Work that waits for its turn at a room."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from droom.engine import Refused
from droom.rooms.room import Room


class Job(Struct):
    change: Callable[[Room], Any]
    """Runs again on the newer room whenever another process has written first."""
    done: Callable[[Any], None] | None = None
    """Gets the result once it is stored, just before the sockets are updated."""
    refused: Callable[[Refused], None] | None = None
    """With nobody to refuse, as for a deadline, an error in the game pauses the room."""


def store_unavailable() -> Refused:
    return Refused("store_unavailable", "The server cannot save right now. Try again in a moment.")


def room_not_found() -> Refused:
    return Refused("room_not_found", "There is no room with that code.")
