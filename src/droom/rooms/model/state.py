"""What is stored of a room. Every later release must be able to read these."""

from typing import Any

import msgspec
from msgspec import Struct, field

from droom.engine import Level, Match, Refused
from droom.engine.clock import Clocks
from droom.engine.step import Told
from droom.protocol.commands import Reaction

ROOM_FORMAT = 1

encode = msgspec.json.Encoder().encode


class Ticket(Struct):
    """Leave to take over a member from another device."""

    digest: str
    expires_ms: int
    """By the store's clock."""


class Member(Struct, omit_defaults=True):
    id: int
    name: str
    token: str | None = None
    """The digest of the member's token. Bots, and people who have left, have none."""
    old_token: str | None = None
    """The digest before the last change of device, so that the old device can be told."""
    ticket: Ticket | None = None
    bot: Level | None = None
    stand_in: Level | None = None
    connection: str | None = field(default=None, name="link")
    """The id of the member's connection, as `node.number`; None while they are away."""
    away_since_ms: int = 0
    expected_back: bool = False
    """Dropped so lately that the game has not been told."""
    gone: bool = False
    claims: int | None = None

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.gone


class Upload(Struct):
    sheet: str
    count: int


class State(Struct, omit_defaults=True):
    """The room itself."""

    key: bytes
    """The secret behind all the room's luck."""
    game: str
    options: dict[str, Any]
    members: list[Member] = []
    members_ever: int = 0
    host: int | None = None
    seats: list[int] = []
    """The member in each seat."""
    clocks: Clocks = "normal"
    locked: bool = False
    lockings: int = 0
    paused: bool = False
    faulted: bool = False
    upload: Upload | None = None
    notes: dict[str, Any] = {}
    matches: int = 0
    match: Match | None = None
    bots: dict[int, Any] = field(default_factory=dict, name="memories")
    """By seat, with what each remembers."""


class Counters(Struct):
    """The small part that every commit rewrites, even one that only adds a stroke to a drawing."""

    format: int = ROOM_FORMAT
    game_ms: int = 0
    store_ms: int = 0
    """The store's clock at `game_ms`. During a grace it is in the future."""
    ticking: bool = False
    acks: dict[int, int] = {}
    """The last accepted command id, by member."""
    bot_moves: dict[int, int] = {}
    """By seat, in this game. Like a command id, it lets only one process make each move."""
    draws: int = 0
    sheets_issued: int = 0


class LoggedStep(Struct, omit_defaults=True):
    match: int
    """One version can hold both the end of a game and the start of the next."""
    told: list[Told] = []
    move: tuple[int, Any] | None = None
    revealed: Any = None


class LogEntry(Struct, omit_defaults=True):
    """What happened in one version: for history, bug reports, and other processes' sockets."""

    steps: list[LoggedStep] = []
    reactions: list[tuple[int, Reaction]] = []
    """With the member who gave each."""


class _Stamp(Struct):
    format: int


def decode_room(counters: bytes, state: bytes) -> tuple[Counters, State]:
    """Read a stored room. When `ROOM_FORMAT` rises, older JSON is migrated here."""
    if msgspec.json.decode(counters, type=_Stamp).format > ROOM_FORMAT:
        raise Refused("room_damaged", "This room was saved by a newer release of Droom.")
    return msgspec.json.decode(counters, type=Counters), msgspec.json.decode(state, type=State)
