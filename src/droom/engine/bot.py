"""A player that knows only what its seat is shown."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct

from droom.engine.roster import Level
from droom.engine.sheets import Sheets

__all__ = ["LEVELS", "Bot", "Context", "Level"]

LEVELS: tuple[Level, ...] = get_args(Level)

ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")


class Context(Struct):
    """What a bot has to hand besides its view."""

    rng: Random
    sheets: Sheets
    """Only the sheets that the view names."""


class Bot(Struct, Generic[ViewT, ActionT], dict=True):
    """Subclass this and write `choose`.

    The struct's fields are the bot's memory. They need defaults, are stored with the room as JSON,
    and change only in `observe`.
    """

    remembers: ClassVar[bool] = True
    """False for a bot with no use for `observe`, which saves building its view at every step."""

    def choose(self, view: ViewT, context: Context) -> ActionT:
        """The move to make. Asked only while the game awaits this seat."""
        raise NotImplementedError

    def observe(self, view: ViewT, events: Sequence[Any]) -> None:
        """Take note of a step: the seat's view after it, and the events the seat was told."""

    def think_ms(self, view: ViewT, rng: Random) -> int:
        """How long a person might take over this move."""
        return rng.randint(700, 1600)

    def is_slow(self, view: ViewT) -> bool:
        """Whether `choose` takes over a few milliseconds, and so must run in a thread."""
        return False
