"""The short way to write a game: say the rules, and leave the running of the table to this."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from droom.engine.clock import Clock
from droom.engine.game import ActionT, Game, OptionsT, ViewT
from droom.engine.messages import Tagged
from droom.engine.places import places_by
from droom.engine.refusal import Refused
from droom.engine.step import Step


class SimpleState(Struct, kw_only=True):
    """Subclass this for a simple game's state. A game sets at most the first two fields."""

    decision_seconds: int = 30
    """At 0 the clock is off."""
    clock: Clock = Clock(0, 0)
    """To let the table look on, await nobody and set this to `step.pause(seconds)`."""
    decision: int = 0
    gone: list[int] = []
    places: list[int] | None = None


class TimedOut(Tagged):
    seats: list[int]


class Quit(Tagged):
    """A player left for good."""

    seat: int


StateT = TypeVar("StateT", bound=SimpleState)


class SimpleGame(Game[OptionsT, StateT, ActionT, ViewT]):
    """A game that goes from one decision to the next, each made by one seat or by several at once.

    Each decision gets a new prompt and a new clock. Whoever leaves makes the out-of-time move at
    once from then on and ranks last, and the last player left wins. The host can finish the game
    at any point. `TimedOut` and `Quit` are added to `event_type`.
    """

    min_seats = 2
    absent_seconds: ClassVar[int] = 30
    """How long a decision whose clock is off waits for those who have dropped."""
    checks_moves: ClassVar[bool] = False
    """Whether `make_move` refuses illegal moves itself. If not, it gets only those on offer."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.event_type = (cls.event_type or TimedOut) | TimedOut | Quit

    # What a game says, besides its `view`

    @abstractmethod
    def set_up(self, options: OptionsT, step: Step) -> StateT:
        """The first state, for the seats in `step.roster`."""

    @abstractmethod
    def waiting_for(self, state: StateT) -> Sequence[int]:
        """The seats that have yet to move. With none, the game goes on with `resume`."""

    @abstractmethod
    def make_move(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        """Make an awaited seat's move by changing the state."""

    @abstractmethod
    def out_of_time_move(self, state: StateT, seat: int) -> ActionT:
        """The move for a seat that is late or has left. These alone must end the game."""

    @abstractmethod
    def results(self, state: StateT) -> Sequence[Any]:
        """Each seat's score as things stand, or a tuple of it and its tie-breaks. Highest wins."""

    def resume(self, state: StateT, step: Step) -> bool:
        """Nobody is awaited, and any pause is over. Play on, or return False to end the game."""
        return False

    def moves(self, view: ViewT) -> Sequence[ActionT]:
        """The moves that a view offers: by default, its field `moves`."""
        offered: Sequence[ActionT] = view.moves  # type: ignore[attr-defined]
        return offered

    # The rest of the contract

    def start(self, options: OptionsT, step: Step) -> StateT:
        state = self.set_up(options, step)
        self._ask(state, step)
        self.on_roster(state, step)
        return state

    def apply(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        if not self.checks_moves and action not in self.moves(self.view(state, seat)):
            raise Refused("bad_action", "That move is not on offer.")
        self._move(state, seat, action, step)
        self._move_for_the_gone(state, step)

    def on_deadline(self, state: StateT, step: Step) -> None:
        if late := list(self.awaited(state)):
            step.tell_all(TimedOut(late))
            decision = state.decision
            for seat in late:
                # One late move may settle the decision for the others.
                if self.prompt(state, seat) == decision:
                    self._move(state, seat, self.out_of_time_move(state, seat), step)
        else:
            self._go_on(state, step)
        self._move_for_the_gone(state, step)

    def on_roster(self, state: StateT, step: Step) -> None:
        if state.places is not None:
            return
        for seat, sitter in enumerate(step.roster):
            if sitter.gone and seat not in state.gone:
                state.gone.append(seat)
                step.tell_all(Quit(seat))
        if state.gone and len(step.roster) - len(state.gone) <= 1:
            self.finish_now(state, step)
        self._move_for_the_gone(state, step)

    def finish_now(self, state: StateT, step: Step) -> None:
        # The empty tuple is lower than any other, so all who left share the last place.
        ranked = enumerate(self.results(state))
        state.places = places_by([() if seat in state.gone else (each,) for seat, each in ranked])

    def awaited(self, state: StateT) -> Sequence[int]:
        return self.waiting_for(state) if state.places is None else ()

    def prompt(self, state: StateT, seat: int) -> int | None:
        return state.decision if seat in self.awaited(state) else None

    def standings(self, state: StateT) -> list[int] | None:
        return None if state.places is None else list(state.places)

    def _move(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        clock, undecided = state.clock, set(self.waiting_for(state)) - {seat}
        self.make_move(state, seat, action, step)
        waiting = self.waiting_for(state)
        began_a_pause = state.clock is not clock
        if not waiting and not began_a_pause:
            self._go_on(state, step)
        elif not undecided.issuperset(waiting):
            self._ask(state, step)

    def _go_on(self, state: StateT, step: Step) -> None:
        state.clock = step.pause(0)
        if self.resume(state, step):
            self._ask(state, step)
        else:
            self.finish_now(state, step)

    def _ask(self, state: StateT, step: Step) -> None:
        if self.waiting_for(state):
            state.decision += 1
            state.clock = step.clock(state.decision_seconds, self.absent_seconds)

    def _move_for_the_gone(self, state: StateT, step: Step) -> None:
        while state.gone and (absent := [s for s in self.awaited(state) if s in state.gone]):
            self._move(state, absent[0], self.out_of_time_move(state, absent[0]), step)
