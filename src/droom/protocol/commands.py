"""What a client sends on the socket."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from droom.engine import Level, Tagged
from droom.engine.clock import Clocks

# The largest whole number that JavaScript holds exactly.
Id: TypeAlias = Annotated[int, Meta(ge=0, le=2**53 - 1)]
Items: TypeAlias = Annotated[list[str], Meta(max_length=2000)]
Reaction: TypeAlias = Literal["cheer", "laugh", "wow", "ouch", "love", "hurry"]


class Hello(Tagged, omit_defaults=True):
    protocol: int
    token: str | None = None
    watch_token: str | None = None
    """From an earlier update, in place of `token`."""
    patches: bool = False
    """Asks for `room_patch` in place of a `room` that has changed; in a crowd, for fewer too."""
    screen: bool = False
    """This is the shared screen."""


class Ping(Tagged):
    """Asks for a pong. A page cannot see the socket's own heartbeat, so it sends this."""


class Command(Tagged):
    id: Id


class Act(Command):
    prompt: Id | None
    action: dict[str, Any]


class HostAct(Command):
    """One of the game's moves for the host, who needs no seat for it."""

    action: dict[str, Any]


class Rename(Command):
    name: str
    member: Id | None = None
    """The host may rename another."""


class SitOut(Command):
    """Give up a seat between games, or with `out` false ask for one."""

    out: bool = True
    member: Id | None = None
    """The host may do it for another."""


class Claim(Command):
    """Say that one is really that member. With no member, take it back."""

    member: Id | None


class React(Command):
    reaction: Reaction


class Leave(Command):
    """Leave for good."""


class Configure(Command):
    """Change what is played next. Each game keeps the options that were chosen for it."""

    game: str | None = None
    options: dict[str, Any] = {}
    choose: bool = True
    """False only sets that game's options, such as its list's settings for a tournament."""
    once: bool = False
    """The options hold until a game is next chosen, and the host's own are kept beneath them."""


class SetClocks(Command):
    """Lengthen or turn off every clock that starts from now on, in any game."""

    clocks: Clocks


class AddBot(Command):
    level: Level = "normal"


class AddPerson(Command):
    """Someone who has no device."""

    name: str
    partner: Id | None = None
    """Whose seat they share."""


class Pair(Command):
    """Have `member` share the partner's seat from the next game on; with no partner, part them."""

    member: Id
    partner: Id | None


class SamePerson(Command):
    """`member` is really `same_as`, who gets their devices and points."""

    member: Id
    same_as: Id


class SignOut(Command):
    """End all of this person's other devices."""


class Remove(Command):
    member: Id


class Start(Command):
    """Begin the game, or a rematch."""

    hold: bool = False
    """The clock waits for the first move by a person."""
    lesson: bool = False
    """If most of those seated are new to the game, begin only once they are `ready`."""


class Ready(Command):
    """This seat has had the lesson."""


class Finish(Command):
    """End the game now, ranked by the position."""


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
    """Answer the `member` who claims to be someone. The host may, and so may that person."""

    member: Id
    allow: bool = True


class SetFamilySafe(Command):
    on: bool
    language: str | None = None
    """The room's, in which guests are given names."""


class Allow(Command):
    """Let everyone see these items of the review. One that has since been edited is not passed."""

    items: Items


class Blank(Command):
    """Take these items off every screen for good. A name gives way to a given name."""

    items: Items


class Strike(Command):
    """Take a game out of the night's score, or put it back."""

    match: Id
    struck: bool = True


class NewNight(Command):
    """Start the score afresh. Earlier nights are kept."""


AnyCommand: TypeAlias = (
    Act
    | HostAct
    | Rename
    | SitOut
    | Claim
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
    | AddPerson
    | Finish
    | SetFamilySafe
    | Allow
    | Blank
    | Strike
    | NewNight
    | Pair
    | SamePerson
    | SignOut
    | Ready
)
ClientMessage: TypeAlias = Hello | Ping | AnyCommand
