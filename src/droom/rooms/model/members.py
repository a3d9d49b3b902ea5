"""Who belongs to a room: people, their devices, and bots. All of this is stored."""

from typing import Literal, TypeAlias

from msgspec import Struct

from droom.engine import Level, Tagged


class Ticket(Struct):
    """Leave to put another device in this one's place."""

    digest: str
    expires_ms: int


class Device(Struct, omit_defaults=True):
    token: str
    """Its digest."""
    moved_from: str | None = None
    """That of the device whose place it took, so that the old one can be told."""
    ticket: Ticket | None = None
    trusted_from_ms: int = 0
    """Set where it became the owner's on someone else's word."""


class Name(Struct, omit_defaults=True):
    text: str
    wanted: str | None = None
    """What they typed, while someone else has that name."""
    given: str | None = None
    """What the others see until the host passes `text`."""
    edits: int = 0


class Connected(Tagged):
    connection: str
    """Its id, as `node.number`. A person has one, whatever their devices: the newest."""


class Absent(Tagged):
    since_ms: int
    """In game time."""
    seen_ms: int
    """By the calendar."""


class Dropped(Absent):
    """So lately that the game has not been told."""


class Away(Absent):
    pass


class LongAway(Away):
    """For so long that they are not dealt in."""


class Left(Absent):
    pass


class Removed(Absent):
    pass


class NoDevice(Tagged):
    """Added by name."""


Whereabouts: TypeAlias = Connected | Dropped | Away | LongAway | Left | Removed | NoDevice


class Person(Tagged, omit_defaults=True):
    id: int
    name: Name | None
    """None once removed, and for someone who has only come to say that they are another."""
    where: Whereabouts
    devices: list[Device] = []
    former_ids: list[int] = []
    """Of those who turned out to be this person. Results and works still have them."""
    claims: int | None = None
    handovers: int = 0
    past: Literal["guest", "player", "owner"] = "guest"
    """The most that they have been in this room."""
    out: bool = False
    out_ms: int = 0
    """By the calendar, when that was chosen; 0 for someone who came only to watch."""
    sat_out: int = 0
    """Games tonight."""
    partner: int | None = None
    """Whose seat they share. That person has no partner."""
    played: list[str] = []
    """The ids of the games that they have played here."""

    @property
    def gone(self) -> bool:
        return isinstance(self.where, Left | Removed)

    @property
    def belongs(self) -> bool:
        return self.name is not None and not self.gone

    @property
    def connection(self) -> str | None:
        return self.where.connection if isinstance(self.where, Connected) else None

    @property
    def public_name(self) -> str:
        return "" if self.name is None else self.name.given or self.name.text

    def device(self, token_digest: str | None) -> Device | None:
        return next((device for device in self.devices if device.token == token_digest), None)


class BotMember(Tagged, omit_defaults=True):
    id: int
    public_name: str
    level: Level
    gone: bool = False


Member: TypeAlias = Person | BotMember
