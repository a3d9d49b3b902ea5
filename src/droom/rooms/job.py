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
    """With nobody to refuse, as for a deadline, a refusal or an error pauses the room."""
