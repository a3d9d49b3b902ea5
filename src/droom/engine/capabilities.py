"""What only some games need. A game holds each of these in a class attribute."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from droom.engine.clock import Deadline
from droom.engine.party import Party
from droom.engine.roster import Roster
from droom.engine.step import Step
from droom.engine.viewer import Viewer


class Lobby:
    """`Game.lobby`: what happens before the start."""

    def suggest(self, options: Any, party: Party) -> dict[str, Any]:
        """Options that suit these people. `options` has the host's choices, which win."""
        return {}

    def preview(self, options: Any, roster: Roster, party: Party) -> Struct | None:
        """What the game's own lobby panel shows to everyone."""
        return None

    def is_prepared(self, options: Any) -> bool:
        """Whether these hold something that the host made, for which the room is kept longer."""
        return False

    def items_needed(self, options: Any, players: int) -> int | None:
        """How long the host's list must be for none of it to come twice. The lobby says so."""
        return None

    def warm_up(self, options: Any) -> None:
        """Load whatever would make a step slow the first time. This runs in a thread."""


class ListReader(ABC):
    """`Game.lists`: the game takes a list of the host's, which steps find in `Step.uploads`."""

    @abstractmethod
    def read(self, data: bytes, choices: Mapping[str, str]) -> Sequence[Any]:
        """Read a file, or refuse it. This runs in a thread.

        `choices` has the host's answers, where the file can be read in several ways.
        """


class ListUse(Struct):
    """How the next game would use the host's list."""

    settings: dict[str, Any]
    """The game's options of the group "upload"."""
    needed: int | None


class HostMoves(ABC):
    """`Game.host_moves`: moves that need no seat or prompt, and may follow the end."""

    action_type: ClassVar[Any]

    @abstractmethod
    def apply(self, state: Any, action: Any, step: Step) -> None: ...


class TeamLabel(Struct, frozen=True):
    """What the results keep of a team. The `teamMark` of its game's module words and colours it."""

    game: str
    name: str
    """Empty if it goes by its banner."""
    banner: int


class Holder(ABC):
    """`Game.holder`: the game plays others inside it, with `droom.engine.holding.Tables`."""

    @abstractmethod
    def games(self, options: Any) -> Iterable[str]:
        """The ids of the games that it may play."""

    @abstractmethod
    def options_to_hold(self, game_id: str, party: Party) -> dict[str, Any] | None:
        """The options with which the whole party plays just that game, if there are any."""

    def lists(self, options: Any, party: Party) -> dict[str, ListUse]:
        """For each of those games that takes a list; see `list_use`."""
        return {}

    @abstractmethod
    def extra_seats(self, state: Any) -> Sequence[int]:
        """Seats outside the roster, with any negative numbers, that `normal` bots must play now."""

    @abstractmethod
    def deadline_shown(self, state: Any, roster: Roster, viewer: Viewer) -> Deadline | None:
        """The countdown that one viewer sees, since each table has a clock."""

    @abstractmethod
    def teams(self, state: Any) -> Sequence[int | None]:
        """Each seat's team. The night's score ranks those, and not seats."""

    def team_labels(self, state: Any) -> Sequence[TeamLabel]:
        """By team, for the results."""
        return ()
