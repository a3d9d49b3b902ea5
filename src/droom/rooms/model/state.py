"""What is stored of a room. Every later release must be able to read these."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from droom.engine import Level, Match
from droom.engine.clock import Clocks
from droom.engine.step import PartFrame, Told
from droom.protocol.commands import Reaction
from droom.protocol.updates import Deputy
from droom.rooms.model.members import Member, Person

ROOM_FORMAT = 3

encode = msgspec.json.Encoder().encode


class Upload(Struct):
    sheet: str
    count: int


class LogMark(Struct, frozen=True, array_like=True):
    """Where in the log a game begins."""

    version: int = 0
    logged: int = 0


class Seating(Struct, omit_defaults=True):
    """One seat of a game."""

    members: list[int]
    """Its people, or one bot."""
    stand_in: Level | None = None
    missed: bool = False
    """None of its people has been here since the start."""


class Play(Struct, omit_defaults=True):
    """The game that is being played, or has finished and is still on show."""

    match: Match
    options: dict[str, Any]
    seats: list[Seating]
    log_start: LogMark
    progress: Literal["held", "unplayed", "played"]
    """Whether a person has moved. While it is `held`, the clock waits for that."""
    pause: Literal["host", "fault"] | None = None
    host_reviews: bool = False
    memories: dict[int, Any] = {}
    """By seat, its bot with all that it remembers."""
    archive: str | None = None
    """The sheet of its `KeptGame`s."""


class State(Struct, omit_defaults=True):
    """The room itself. What grows with the number of games is in sheets, so that this does not."""

    key: bytes
    """The secret behind all the room's luck, and the links that it derives."""
    game: str
    language: str = "en"
    choices: dict[str, dict[str, Any]] = {}
    """By game, only the options that the host chose."""
    once: dict[str, Any] = {}
    """Options that lie over those of `game`, until a game is next chosen."""
    uploads: dict[str, Upload] = {}
    """By game."""
    members: list[Member] = []
    members_ever: int = 0
    owner: int = 1
    owner_links_ended: int = 0
    owner_key: str | None = None
    """The digest of the key in an owner's link that was stored before keys were derived."""
    host: int = 1
    """The owner, or whoever acts for them."""
    deputy: Deputy | None = None
    clocks: Clocks = "normal"
    locked: bool = False
    lockings: int = 0
    results_links_ended: int = 0
    family_safe: bool = False
    covered: int = 0
    """The last match that family-safe covered, so that turning it off publishes nothing."""
    rulings: int = 0
    """Rises whenever a work or a name that has been sent may now read otherwise."""
    notes: dict[str, Any] = {}
    matches: int = 0
    started_ms: int = 0
    """By the calendar, when the last of those began."""
    lesson: list[int] | None = None
    """While the next game is being taught, who is ready."""
    play: Play | None = None
    night: int = 1
    ledger: str | None = None
    """The sheet with a `Record` of each finished game."""

    def is_covered(self, match: int) -> bool:
        """Whether what was typed and drawn in it needs the host's pass."""
        return self.family_safe or match <= self.covered

    @property
    def people(self) -> list[Person]:
        return [member for member in self.members if isinstance(member, Person)]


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
    logged: int = 0
    """Steps and reactions, ever."""


class LoggedStep(Struct, omit_defaults=True):
    """It leaves out the move itself, which may hold what a person typed."""

    match: int
    """One version can hold both the end of a game and the start of the next."""
    told: list[Told] = []
    mover: int | None = None
    revealed: Any = None
    part_frames: list[PartFrame] = []


class LogEntry(Struct, omit_defaults=True):
    """What happened in one version: for history, and for other processes' connections."""

    steps: list[LoggedStep] = []
    reactions: list[tuple[int, Reaction]] = []
    """With the member who gave each."""
