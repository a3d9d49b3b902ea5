"""What the server sends on the socket."""

from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType, field

from droom.engine import Level, ListUse, Tagged
from droom.engine.clock import Clocks
from droom.protocol.commands import Reaction

Phase: TypeAlias = Literal["lobby", "playing", "finished"]

FINAL_CLOSE = 4000
"""The close code after which a client must not reconnect by itself; the reason is the code."""


class MemberInfo(Struct, omit_defaults=True):
    id: int
    name: str
    seat: int | None
    """None for someone who watches. In the lobby, it is the seat that a start would give."""
    host: bool
    connected: bool
    bot: Level | None
    stand_in: Level | None
    """The bot that plays for this person while they are away."""
    gone: bool
    """Left for good, and listed only because the game still has their seat."""
    claims: int | None
    """The member whom this one claims to be."""
    owner: bool
    """The owner is the host too, except while someone acts for them."""
    out: bool = False
    """Has chosen to sit out, or was told to."""
    playing_next: bool = False
    """Between games: would have a seat in the next."""
    no_device: bool = False
    removed: bool = False
    """Gone because the host sent them away. Their name is then empty."""
    alias: str | None = None
    """Set only for this member and the host: what the others see while `name` is not allowed."""
    handovers: int = 0
    """How many claims to be this member have been approved."""
    partner: int | None = None
    """Whose seat they share in each new game."""
    new_devices: int = 0
    """How many of the owner's devices came by a claim in the last 30 days."""


class Named(Struct):
    id: int
    name: str


class Lesson(Struct):
    """The game begins when nobody is awaited."""

    ready: list[int]
    awaited: list[int]


class Score(Struct):
    member: int
    name: str
    points: int
    wins: int
    games: int
    place: int


class Night(Struct):
    number: int = 1
    games: int = 0
    """Finished tonight, and not struck out."""
    table: list[Score] = []
    """The leader first."""
    gained: dict[int, int] = {}
    """By member, what the game that has just finished added."""
    has_results: bool = False
    """Whether any game of any night is on record."""
    at_ms: int | None = None
    """When its first game finished, since 1970."""
    over: bool = False
    """The next game will begin a new night."""


class InTeams(Struct):
    """The way for everyone to play: send it as a `configure`."""

    game: str
    options: dict[str, Any]
    once: bool = True


class Deputy(Struct, frozen=True):
    """Who last acted for the owner, so that an owner who comes back can be told."""

    member: int
    number: int
    """How many times anyone has."""


class ReviewItem(Struct, omit_defaults=True):
    """Something that a person typed or drew, for the host to `allow` or `blank`."""

    id: str
    kind: Literal["name", "text", "drawing"]
    member: int | None
    """None where the host plays, and so must not learn the author."""
    text: str | None = None
    sheet: str | None = None
    """A drawing's lines are the first entry of this sheet."""
    waits: bool = True


class RoomInfo(Struct):
    code: str
    game: str
    options: dict[str, Any]
    """The host's choices, and for the rest what suits the people present."""
    members: list[MemberInfo]
    clocks: Clocks
    locked: bool
    paused: bool
    faulted: bool
    """Paused because the game raised an error. The host may resume or end it."""
    match: int
    """How many games the room has started; a new number means a new game."""
    preview: Any
    """For the game's own lobby panel."""
    history: bool
    """Whether the finished game can be stepped through."""
    family_safe: bool = False
    min_seats: int = 0
    max_seats: int = 0
    """With these options."""
    offer: InTeams | None = None
    """Set where more people want to play than there are seats."""
    minutes: int = 0
    """The usual length of the next game."""
    next_out: list[int] = []
    """Those who want to play, but would have no seat in the next game."""
    away: list[int] = []
    """Those who would not be dealt in, having been away for too long."""
    left: list[Named] = []
    """Those who have left, but are in the results."""
    lesson: Lesson | None = None
    uploads: dict[str, int] = {}
    """By game, how many items the room holds for it."""
    lists: dict[str, ListUse] = {}
    """In the lobby, for each game that may be played next and takes a list."""
    night: Night = field(default_factory=Night)
    address: str | None = None
    """The home page's address while the server is shared through a tunnel."""
    deputy: Deputy | None = None
    heir: int | None = None
    """Who would own the room if its owner left. With nobody, it stays theirs."""
    host_reviews: bool = False
    """The host checks what is typed and drawn in this game, and so has no seat in it."""
    review: list[ReviewItem] = []
    """For the host alone: what waits, names first and then the newest."""
    revision: int = 0
    """Rises when the host passes, blanks, renames or removes: a copy kept by a page is stale."""
    scored: bool = True
    """False for a finished game that does not count, since no person moved in it."""
    kept_until_ms: int = 0
    """Since 1970, to the day: when the room is deleted if it is not used again."""


class Patch(Struct):
    """One change to the last `room`: put the value at the path, which may lengthen a list."""

    path: list[str | int]
    value: Any


class Update(Tagged):
    version: int
    ack: int
    phase: Phase
    prompt: int | None
    ms_left: int | None
    view: Any
    events: list[Any]
    standings: list[int] | None
    member: int | None
    seat: int | None
    awaited: bool
    """Whether the game is waiting for this member, which a prompt alone does not say."""
    ms_total: int | None
    ticking: bool
    """False while the countdown stands still."""
    room: RoomInfo | UnsetType = UNSET
    ms_held: int | UnsetType = UNSET
    """How long a ticking countdown waits before it goes on, after it has stood still."""
    watch_token: str | UnsetType = UNSET
    """Given to the nameless watchers inside a locked room, so that they can come back."""
    room_patch: list[Patch] | UnsetType = UNSET


class SheetPart(Tagged, tag="sheet"):
    """A sheet's entries from position `start` on. It comes before the update that names it."""

    id: str
    start: int
    entries: list[Any]


class Reacted(Tagged):
    member: int
    reaction: Reaction


class Refusal(Tagged, tag="refused"):
    id: int | None
    """None when the message had no usable id."""
    code: str
    message: str
    details: dict[str, str | int]


class Closed(Tagged):
    """Why the server is closing this socket for good: `replaced`, `moved`, `removed` or `left`."""

    code: str
    message: str


class Pong(Tagged):
    pass


ServerMessage: TypeAlias = Update | SheetPart | Reacted | Refusal | Closed | Pong
