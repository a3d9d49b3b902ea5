"""The bodies of HTTP requests and answers. A member's token goes in `Authorization: Bearer`."""

from typing import Any, Literal

from msgspec import Struct

from droom.engine import Level, TeamLabel, Variant
from droom.engine.game import UserContent
from droom.protocol.commands import Id
from droom.protocol.updates import Named, Phase, ReviewItem, Score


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
    user_content: UserContent
    takes_list: bool


class GameList(Struct):
    """`GET api/games`"""

    games: list[GameInfo]


class NewRoom(Struct):
    """`POST api/rooms`, answered by `Admission`."""

    name: str
    game: str
    options: dict[str, Any] = {}
    watch: bool = False
    """Host without playing."""
    bots: list[Level] = []
    start: bool = False
    """Start at once, as a `start` with `hold` does."""
    family_safe: bool = False
    language: str = "en"
    """Of the names that guests are given, and of each game unless the host chooses another."""


class NewMember(Struct):
    """`POST api/rooms/CODE/members`, answered by `Admission`. Give a name, or one of the rest.

    With the token of someone who has left, they come back as themselves.
    """

    name: str = ""
    ticket: str | None = None
    """From a `Transfer` link: take over that member on this device."""
    claim: Id | None = None
    """Watch, and ask to be taken for this member."""
    owner_key: str | None = None
    """From an owner's link: be the owner on this device."""
    watch: bool = False
    """With a name: take no seat."""


class Admission(Struct):
    code: str
    token: str


class Remembered(Struct):
    """`GET api/rooms/CODE/device`: the token that a `PUT` there had this browser keep."""

    token: str | None


class RoomSummary(Struct):
    """`GET api/rooms/CODE`: what someone who has not joined may know."""

    code: str
    game: str
    phase: Phase
    locked: bool
    host: str | None
    people: int
    seat_free: bool
    """For someone who joins now, if need be a bot's."""
    absent: list[Named]
    present: list[Named]
    """The other people. They can be claimed too."""
    family_safe: bool
    in_use: bool
    """If not, it names nobody and admits nobody until a member comes."""


class Qr(Struct):
    size: int
    """The side of the square, quiet zone included."""
    path: str
    """The dark modules as SVG path data, to be filled."""


class Link(Struct):
    """`GET api/rooms/CODE/invite?home=URL`, where URL is the home page as the caller sees it."""

    url: str
    qr: Qr
    others: list[str] = []
    """Other home pages at which friends may reach this server; each can be given as `home`."""
    local: bool = False
    """Whether the link works only on the server's own network."""


class Transfer(Link, kw_only=True):
    """`POST api/rooms/CODE/transfers?home=URL`: a single-use link ending in `#move=TICKET`."""

    seconds: int


class LeftOut(Struct):
    line: int
    text: str
    reason: Literal["heading", "repeat", "column", "other"]


class Upload(Struct):
    """`PUT` (the file as the body), `GET` or `DELETE api/rooms/CODE/upload?game=ID`; host only."""

    count: int
    items: list[Any]
    """Filled only for `GET` and `POST`, so that a host who plays sees the list only by asking."""
    left_out: list[LeftOut] = []
    """The first of what a file held besides its items."""
    left_out_count: int = 0
    guessed_encoding: str = ""
    """The code page that a file was read in, if it was not Unicode."""
    longest: int | None = None
    """This and the rest are for `GET`: the most characters of an item."""
    languages: tuple[str, ...] = ()
    """Those that a list may name."""
    known: bool = True
    """Whether the judge has most of its words: in the list's language, or else in `?language=`."""


class Shown(Struct):
    """`GET api/rooms/CODE/shown?match=M&part=P`, for the host: all that a game shows."""

    items: list[ReviewItem]
    sheets: dict[str, list[Any]]


class Frame(Struct):
    view: Any
    """The game's view, with all cards face up."""
    events: list[Any]


class History(Struct):
    """`GET api/rooms/CODE/history?match=M&part=P&after=N`: a page of a finished game."""

    frames: list[Frame]
    next: int | None
    """The `after` of the next page, if there is one."""


class Entrant(Struct):
    """Who had a seat in a finished game."""

    member: int | None
    """None for a bot that only filled a gap."""
    name: str
    """Empty for such a bot, and for someone who was removed."""
    bot: Level | None
    removed: bool
    place: int
    points: int
    """For the night's table; 0 in a game that another held."""
    absent: bool = False
    """Away from its start to its end, and so not in the table for it."""
    partners: list[Named] = []
    """The others who shared the seat."""
    team: TeamLabel | None = None


class PartInfo(Struct):
    """A game that was played inside a tournament."""

    part: int
    game: str
    round: int
    """0 for a tiebreaker."""
    table: int
    """0 where the round had one table."""
    history: bool


class GameResult(Struct):
    match: int
    game: str
    at_ms: int
    """When it finished, since 1970."""
    struck: bool
    players: list[Entrant]
    """By seat."""
    kept: bool
    """Whether `results/MATCH` still has its final position and gallery."""
    history: bool
    parts: list[PartInfo]


class NightInfo(Struct):
    number: int
    games: int
    at_ms: int
    """When its first game finished."""


class Results(Struct):
    """`GET api/rooms/CODE/results?night=N`: one night, by default tonight."""

    night: int
    games: list[GameResult]
    """The earliest first."""
    table: list[Score]
    tonight: int
    nights: list[NightInfo]
    """Every night that has a game on record."""
    total: list[Score]
    """Over all those nights."""
    over: bool = False
    """The night `tonight` is long past, and the next game will begin a new one."""
    member: int | None = None
    """Whose token asked."""
    host: bool = False
    revision: int = 0
    """Rises when something has been passed, blanked or erased, so a gallery may have changed."""


class FinalPosition(Struct):
    """`GET api/rooms/CODE/results/MATCH?part=P`: how a game ended, as a spectator saw it."""

    game: str
    view: Any
    standings: list[int]
    players: list[Entrant]
    sheets: dict[str, list[Any]]
