"""The bodies of HTTP requests and answers. A member's token goes in `Authorization: Bearer`."""

from typing import Any

from msgspec import Struct

from droom.engine import Level, Variant
from droom.protocol.commands import Id
from droom.protocol.updates import Phase


class Error(Struct):
    code: str
    message: str
    details: dict[str, str | int]


class ErrorAnswer(Struct):
    error: Error


class GameInfo(Struct):
    id: str
    title: str
    min_seats: int
    max_seats: int
    options: dict[str, Any]
    """A JSON Schema, whose properties may carry the hints `choices`, `group` and `only_if`."""
    variants: list[Variant]
    levels: list[Level]
    screen: str
    """The game's browser module, relative to the home page."""
    cover: str


class GameList(Struct):
    """`GET api/games`"""

    games: list[GameInfo]


class NewRoom(Struct):
    """`POST api/rooms`, answered by `Admission`."""

    name: str
    game: str
    options: dict[str, Any] = {}


class NewMember(Struct):
    """`POST api/rooms/CODE/members`, answered by `Admission`. Give one of the three."""

    name: str = ""
    ticket: str | None = None
    """From a `Transfer` link: take over that member on this device."""
    claim: Id | None = None
    """Watch, and ask the host for this absent member's seat."""


class Admission(Struct):
    code: str
    token: str


class AbsentMember(Struct):
    id: int
    name: str


class Doorstep(Struct):
    """`GET api/rooms/CODE`: what someone who has not joined may know."""

    code: str
    game: str
    phase: Phase
    locked: bool
    host: str | None
    people: int
    seat_free: bool
    absent: list[AbsentMember]


class Qr(Struct):
    size: int
    """The side of the square, quiet zone included."""
    path: str
    """The dark modules as SVG path data, to be filled."""


class Link(Struct):
    """`GET api/rooms/CODE/invite?home=URL`, where URL is the home page as the caller sees it."""

    url: str
    qr: Qr


class Transfer(Link):
    """`POST api/rooms/CODE/transfers?home=URL`: a single-use link ending in `#move=TICKET`."""

    seconds: int


class Upload(Struct):
    """`PUT` (the file as the body), `GET` or `DELETE api/rooms/CODE/upload`; host only."""

    count: int
    items: list[Any]
    """Filled only for `GET`, so that a host who plays sees the list only by asking."""


class Frame(Struct):
    view: Any
    """The game's view, with all cards face up."""
    events: list[Any]


class History(Struct):
    """`GET api/rooms/CODE/history?after=N`: a page of a finished game, from its deal on."""

    frames: list[Frame]
    next: int | None
    """The `after` of the next page, if there is one."""
