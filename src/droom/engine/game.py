"""The contract between a game and whatever runs it: a room, a simulation, or another game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar, get_args, get_origin

from msgspec import Struct

from droom.engine.bot import Bot, Level
from droom.engine.capabilities import Holder, HostMoves, ListReader, Lobby
from droom.engine.clock import Clock, Deadline
from droom.engine.options import Options
from droom.engine.roster import Roster
from droom.engine.step import Step
from droom.engine.viewer import Viewer

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=Struct)
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT", bound=Struct)

UserContent: TypeAlias = Literal["unknown", "none", "reviewed"]

_TYPE_NAMES = ("options_type", "state_type", "action_type", "view_type")


class Variant(Struct, frozen=True):
    """A named way to play, which a tournament can offer without knowing the game's options."""

    id: str
    minutes: int
    """The usual length, with people playing."""
    options: dict[str, Any] = {}


class Game(ABC, Generic[OptionsT, StateT, ActionT, ViewT]):
    """The rules of one game. Subclass it as `Game[MyOptions, MyState, MyAction, MyView]`.

    A step changes the state it is given, using nothing but its `Step`.
    It raises `Refused` before it changes anything. All other methods only read.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    """With any options; see `seat_range`."""
    position: ClassVar[int] = 100
    """Games are listed by this, then by id."""
    variants: ClassVar[Sequence[Variant]] = (Variant("standard", minutes=5),)
    """The first is the default."""
    bots: ClassVar[Mapping[Level, type[Bot[Any, Any]]]] = {}
    """A level that is missing is played by `normal`, and failing that by chance."""
    event_type: ClassVar[Any] = None
    """The union of the events that steps tell."""
    places: ClassVar[int | None] = None
    """How many places the game names, if not all: 1 for a game that only has a winner."""
    seats_latecomers: ClassVar[bool] = False
    """Whether the roster may grow during a game."""
    open_ended: ClassVar[bool] = False
    """It has no fixed number of turns, so the slowest of several tables takes much longer."""
    all_at_once: ClassVar[bool] = False
    """Nobody waits for a turn, so a tournament offers it to a crowd."""
    has_secrets: ClassVar[bool] = True
    """False for a game that hides nothing from anyone, and so needs no `redeal`."""
    user_content: ClassVar[UserContent] = "unknown"
    """`none` if nobody types or draws; `reviewed` if all of that goes through `Step.works`.
    A family-safe room plays no other game."""
    state_format: ClassVar[int] = 1
    """Raise this, and write `migrate`, when a stored state would no longer decode."""

    lobby: ClassVar[Lobby] = Lobby()
    lists: ClassVar[ListReader | None] = None
    host_moves: ClassVar[HostMoves | None] = None
    holder: ClassVar[Holder | None] = None

    options_type: type[OptionsT]
    state_type: type[StateT]
    action_type: Any
    view_type: type[ViewT]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in cls.__dict__.get("__orig_bases__", ()):
            origin = get_origin(base)
            if origin is not None and issubclass(origin, Game):
                given = dict(zip(origin.__parameters__, get_args(base), strict=True))
                for name, parameter in zip(_TYPE_NAMES, vars(Game)["__parameters__"], strict=True):
                    inherited = getattr(origin, name, parameter)
                    setattr(cls, name, given.get(inherited, inherited))

    # Steps

    @abstractmethod
    def start(self, options: OptionsT, step: Step) -> StateT:
        """Set up a game for the seats in `step.roster`."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        """Make a seat's move. Only a seat that has a prompt gets this far."""

    @abstractmethod
    def on_deadline(self, state: StateT, step: Step) -> None:
        """Time has run out. Time-outs alone must be able to bring the game to its end."""

    def on_roster(self, state: StateT, step: Step) -> None:
        """Someone arrived, dropped, came back, left or became host; or the host ruled on a work.

        A game that ignores this still ends, since the absent run out of time.
        """
        return

    def finish_now(self, state: StateT, step: Step) -> None:
        """End the game, ranked by the position. If it does not end, it is put away unscored."""
        return

    # Questions

    @abstractmethod
    def view_for(self, state: StateT, viewer: Viewer) -> ViewT:
        """All that a viewer may know, legal moves included, sharing no list with the state."""

    @abstractmethod
    def moves(self, view: ViewT) -> Sequence[ActionT]:
        """The moves a view offers; where they are endless, as in drawing, one of each kind."""

    @abstractmethod
    def awaited(self, state: StateT) -> Sequence[int]:
        """The seats that have something to do now. A bot moves exactly when it is awaited."""

    @abstractmethod
    def prompt(self, state: StateT, seat: int) -> int | None:
        """None unless the seat may act; else a small number that changes with each new decision.

        Every awaited seat has a prompt. So may others, such as one that can still change its mind.
        """

    def deadline(self, state: StateT, roster: Roster) -> Deadline | None:
        """When to call `on_deadline`: by default, when the state's `clock` field runs out."""
        clock: Clock | None = getattr(state, "clock", None)
        if clock is None or self.standings(state) is not None:
            return None
        return clock.deadline(roster, self.awaited(state))

    @abstractmethod
    def standings(self, state: StateT) -> list[int] | None:
        """Each seat's place once the game is over, else None."""

    def scores_shown(self, view: ViewT) -> Sequence[Any] | None:
        """How each seat is doing by a watcher's view, the highest best: by default, its `scores`.

        A tournament shows from this how its teams stand while they play.
        """
        scores = getattr(view, "scores", None)
        is_numbers = isinstance(scores, list) and all(isinstance(s, int | float) for s in scores)
        return scores if is_numbers else None

    def sheets(self, view: ViewT) -> Iterable[str]:
        """The sheets that go with a view. A viewer gets no others."""
        return ()

    def reveal(self, state: StateT) -> ViewT | None:
        """A spectator's view with every card face up, kept for the history of a finished game."""
        return None

    def seat_range(self, options: OptionsT) -> tuple[int, int]:
        """The fewest and the most seats with these options."""
        return self.min_seats, self.max_seats

    def estimate_minutes(self, options: OptionsT, seats: int) -> float:
        """The usual length, with people playing: by default, that of the closest variant."""
        fitting = [
            variant
            for variant in self.variants
            if all(getattr(options, name) == value for name, value in variant.options.items())
        ]
        return (fitting or self.variants[:1])[-1].minutes

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        """Bring a stored state, as plain JSON, from one format to the next."""
        raise NotImplementedError(f"{self.title} cannot read state format {from_format}")

    # For the conformance kit

    def redeal(self, state: StateT, viewer: int | None, rng: Random) -> None:
        """Change all that a seat, or with None a watcher, must not know, leaving a valid state."""
        return

    def pieces(self, state: StateT) -> Iterable[Hashable]:
        """Every card or token, wherever it is. No step may add or lose one."""
        return ()


AnyGame = Game[Any, Any, Any, Any]
