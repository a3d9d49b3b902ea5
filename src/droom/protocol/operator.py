"""What the page of whoever runs the server is told. Each route needs the server's key."""

from typing import Literal

from msgspec import Struct

from droom.protocol.http import Link


class Sharing(Struct, frozen=True):
    """How the tunnel stands."""

    state: Literal["off", "connecting", "waiting", "on", "missing", "refused", "blocked", "failed"]
    """`waiting` is for a new name to resolve. In the last four, Droom goes on trying."""
    detail: str = ""
    """For `missing`, the command that installs cloudflared; for `failed`, its last words."""
    seconds: int = 0
    """Of `waiting`, those that are left."""


class ServerStatus(Struct):
    """`GET api/operator?home=URL`."""

    link: Link
    """To the home page."""
    sharing: Sharing | None
    """None where `--public-url` gives the address."""
    unreachable: bool
    """The link works on this computer alone."""
    unvisited: bool
    """No other device has come, although there has been time."""
    games_on: int


class ListedRoom(Struct):
    code: str
    used_ms: int
    game: str | None
    """None if the room cannot be read: it is damaged, or its game is not installed."""
    people: list[str]
    """The owner first."""
    here: int = 0
    """How many of them are connected to this process."""


class RoomList(Struct):
    """`GET api/operator/rooms?limit=N`, the last used first; or `?code=CODE` for that one."""

    rooms: list[ListedRoom]
    more: bool
