"""What a client sends on the socket."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from droom.engine import Level, Tagged
from droom.engine.clock import Clocks

# The largest whole number that JavaScript holds exactly.
Id: TypeAlias = Annotated[int, Meta(ge=0, le=2**53 - 1)]
Reaction: TypeAlias = Literal["cheer", "laugh", "wow", "ouch", "love", "hurry"]


class Hello(Tagged, omit_defaults=True):
    protocol: int
    token: str | None = None
    watch_token: str | None = None
    """From an earlier update, in place of `token`."""


class Ping(Tagged):
    """Asks for a pong. A page cannot see the socket's own heartbeat, so it sends this."""


class Command(Tagged):
    id: Id


class Act(Command):
    prompt: Id | None
    action: dict[str, Any]


class Rename(Command):
    name: str


class React(Command):
    reaction: Reaction


class Leave(Command):
    """Leave for good."""


class Configure(Command):
    """Change what is played next. Options not named keep their value unless the game changes."""

    game: str | None = None
    options: dict[str, Any] = {}


class SetClocks(Command):
    """Lengthen or turn off every clock that starts from now on, in any game."""

    clocks: Clocks


class AddBot(Command):
    level: Level = "normal"


class Remove(Command):
    member: Id


class Start(Command):
    """Begin the game, or a rematch."""


class End(Command):
    """Go back to the lobby, giving up the game if it is still being played."""


class Pause(Command):
    paused: bool = True


class Lock(Command):
    locked: bool = True


class MakeHost(Command):
    member: Id


class StandIn(Command):
    """Give an absent person's seat to a bot, or with no level give it back."""

    member: Id
    level: Level | None = "normal"


class Approve(Command):
    """Answer the `member` who claims an absent person's seat from a new device."""

    member: Id
    allow: bool = True


AnyCommand: TypeAlias = (
    Act
    | Rename
    | React
    | Leave
    | Configure
    | SetClocks
    | AddBot
    | Remove
    | Start
    | End
    | Pause
    | Lock
    | MakeHost
    | StandIn
    | Approve
)
ClientMessage: TypeAlias = Hello | Ping | AnyCommand
