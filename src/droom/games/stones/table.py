"""What the three games do alike: the clock, running out of time, leaving, and the final places."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Struct

from droom.engine import Clock, Game, Options, Step, Tagged, option, places_by

DECISION_SECONDS = 30

DecisionSeconds: TypeAlias = Annotated[int, option(low=0, high=600, choices=(5, 10, 30, 60, 0))]


class TableState(Struct, kw_only=True):
    decision_seconds: int
    clock: Clock
    """Times the decision while a seat is awaited, and otherwise a pause."""
    gone: list[int] = []
    places: list[int] | None = None


class TimedOut(Tagged):
    seats: list[int]


class Quit(Tagged):
    """A player left for good."""

    seat: int


TableEvent: TypeAlias = TimedOut | Quit

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=TableState)
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT", bound=Struct)


class StoneGame(Game[OptionsT, StateT, ActionT, ViewT]):
    """A game that alternates between decisions and pauses, and ends after a pause."""

    min_seats = 2

    @abstractmethod
    def set_up(self, options: OptionsT, step: Step) -> StateT: ...

    @abstractmethod
    def make_move(self, state: StateT, seat: int, action: ActionT, step: Step) -> None: ...

    @abstractmethod
    def out_of_time_move(self, state: StateT, seat: int) -> ActionT: ...

    @abstractmethod
    def resume(self, state: StateT, step: Step) -> bool:
        """Go on after a pause, or return False if nothing is left to play."""

    @abstractmethod
    def waiting_for(self, state: StateT) -> Sequence[int]: ...

    @abstractmethod
    def decision(self, state: StateT) -> int:
        """A number that rises with each new decision."""

    @abstractmethod
    def results(self, state: StateT) -> Sequence[tuple[int, ...]]:
        """Each seat's score, followed by its tie-breaks."""

    def start(self, options: OptionsT, step: Step) -> StateT:
        state = self.set_up(options, step)
        self.on_roster(state, step)
        return state

    def apply(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        self.make_move(state, seat, action, step)
        self._move_for_the_gone(state, step)

    def on_deadline(self, state: StateT, step: Step) -> None:
        if late := list(self.awaited(state)):
            step.tell_all(TimedOut(late))
            for seat in late:
                self.make_move(state, seat, self.out_of_time_move(state, seat), step)
        elif not self.resume(state, step):
            self._finish(state)
        self._move_for_the_gone(state, step)

    def on_roster(self, state: StateT, step: Step) -> None:
        if state.places is not None:
            return
        for seat, sitter in enumerate(step.roster):
            if sitter.gone and seat not in state.gone:
                state.gone.append(seat)
                step.tell_all(Quit(seat))
        if len(step.roster) - len(state.gone) <= 1:
            self._finish(state)
        self._move_for_the_gone(state, step)

    def awaited(self, state: StateT) -> Sequence[int]:
        return self.waiting_for(state) if state.places is None else ()

    def prompt(self, state: StateT, seat: int) -> int | None:
        return self.decision(state) if seat in self.awaited(state) else None

    def standings(self, state: StateT) -> list[int] | None:
        return None if state.places is None else list(state.places)

    def _move_for_the_gone(self, state: StateT, step: Step) -> None:
        while absent := [seat for seat in state.gone if seat in self.awaited(state)]:
            for seat in absent:
                self.make_move(state, seat, self.out_of_time_move(state, seat), step)

    def _finish(self, state: StateT) -> None:
        # The empty result is lower than any other, so all who left share the last place.
        results = enumerate(self.results(state))
        state.places = places_by([() if seat in state.gone else result for seat, result in results])
