"""What is stored of a room. Every later release must be able to read these."""

from typing import Any

import msgspec
from msgspec import Struct, field

from droom.engine import Level, Match, Refused
from droom.engine.clock import Clocks
from droom.engine.step import PartFrame, Told
from droom.protocol.commands import Reaction
from droom.protocol.updates import Deputy

ROOM_FORMAT = 2

encode = msgspec.json.Encoder().encode


class Ticket(Struct):
    """Leave to take over a member from another device."""

    digest: str
    expires_ms: int
    """By the store's clock."""


class Member(Struct, omit_defaults=True):
    id: int
    name: str
    wanted_name: str | None = None
    """What they typed, while someone else has that name."""
    alias: str | None = None
    """What the others see until the host allows `name`."""
    token: str | None = None
    """The digest of the member's token. Bots, and people who have left, have none."""
    old_token: str | None = None
    """The digest before the last change of device, so that the old device can be told."""
    ticket: Ticket | None = None
    bot: Level | None = None
    stand_in: Level | None = None
    no_device: bool = False
    connection: str | None = field(default=None, name="link")
    """The id of the member's connection, as `node.number`; None while they are away."""
    away_since_ms: int = 0
    expected_back: bool = False
    """Dropped so lately that the game has not been told."""
    gone: bool = False
    removed: bool = False
    claims: int | None = None
    stays_if_refused: bool = False
    """Was in the room before making that claim."""
    handovers: int = 0
    out: bool = False
    has_played: bool = False
    sat_out: int = 0
    """Games tonight."""

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.gone

    @property
    def public_name(self) -> str:
        return self.alias or self.name


class Upload(Struct):
    sheet: str
    count: int


class LogMark(Struct, frozen=True, array_like=True):
    """Where in the log a game begins."""

    version: int = 0
    logged: int = 0


class State(Struct, omit_defaults=True):
    """The room itself. What grows with the number of games is in sheets, so that this does not."""

    key: bytes
    """The secret behind all the room's luck."""
    game: str
    options: dict[str, Any]
    members: list[Member] = []
    members_ever: int = 0
    owner: int | None = None
    owner_key: str | None = None
    """The digest of the key in the owner's link."""
    host: int | None = None
    """The owner, or whoever acts for them."""
    deputy: Deputy | None = None
    seats: list[int] = []
    """The member in each seat."""
    clocks: Clocks = "normal"
    locked: bool = False
    lockings: int = 0
    family_safe: bool = False
    alias_language: str = "en"
    held_leavers: list[int] = []
    """Who is in the results, but had left when family-safe came on, and so cannot be allowed."""
    paused: bool = False
    faulted: bool = False
    holds_clock: bool = False
    """Until a person has moved."""
    other_options: dict[str, dict[str, Any]] = {}
    """By game, as they were when the room went on to another."""
    uploads: dict[str, Upload] = {}
    """By game."""
    notes: dict[str, Any] = {}
    matches: int = 0
    match: Match | None = None
    log_start: LogMark = LogMark()
    keepsakes: str | None = None
    """The sheet of this match's `Keepsake`s."""
    bots: dict[int, Any] = field(default_factory=dict, name="memories")
    """By seat, with what each remembers."""
    night: int = 1
    ledger: str | None = None
    """The sheet with a `Record` of each finished game."""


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
    match: int
    """One version can hold both the end of a game and the start of the next."""
    told: list[Told] = []
    move: tuple[int, Any] | None = None
    revealed: Any = None
    part_frames: list[PartFrame] = []


class LogEntry(Struct, omit_defaults=True):
    """What happened in one version: for history, bug reports, and other processes' connections."""

    steps: list[LoggedStep] = []
    reactions: list[tuple[int, Reaction]] = []
    """With the member who gave each."""


class _Stamp(Struct):
    format: int


def decode_room(counters: bytes, state: bytes) -> tuple[Counters, State]:
    """Read a stored room, of this format or an earlier one."""
    found = msgspec.json.decode(counters, type=_Stamp).format
    if found > ROOM_FORMAT:
        raise Refused("room_damaged", "This room was saved by a newer release of Droom.")
    if found == 1:
        state = encode(_from_format_1(msgspec.json.decode(state)))
    current = msgspec.json.decode(counters, type=Counters)
    current.format = ROOM_FORMAT
    return current, msgspec.json.decode(state, type=State)


def _from_format_1(state: dict[str, Any]) -> dict[str, Any]:
    """The host was all the owner there was, and only the present game had an upload."""
    state["owner"] = state.get("host")
    if upload := state.pop("upload", None):
        state["uploads"] = {state["game"]: upload}
    for member in state.get("members", []):
        member["has_played"] = "match" in state and member["id"] in state["seats"]
    return state
