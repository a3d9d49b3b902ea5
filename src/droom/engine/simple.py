"""The short way to write a game: say the rules, and leave the running of the table to this."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, field

from droom.engine.clock import Clock, Deadline
from droom.engine.game import ActionT, Game, OptionsT, ViewT
from droom.engine.messages import Tagged
from droom.engine.places import places_by
from droom.engine.refusal import Refused
from droom.engine.roster import Roster
from droom.engine.step import Step
from droom.engine.together import Absences, named, quietly
from droom.engine.typed import is_draft, keep_draft, with_works, without_text
from droom.engine.viewer import Viewer


class SimpleState(Struct, kw_only=True):
    """Subclass this for a simple game's state. A game sets at most the first three fields."""

    decision_seconds: int = 30
    """At 0 the clock is off."""
    clock: Clock = Clock(0, 0)
    """To let the table look on, await nobody and set this to `step.pause(seconds)`."""
    for_host: list[str] = []
    """Marks of works. In a family-safe room, `resume` waits until the host has ruled on them."""
    unsent: dict[int, str] = {}
    """By seat, the mark of what it has typed so far. Show it in that seat's view."""
    decision: int = 0
    at_once: bool = False
    absences: Absences = field(default_factory=Absences)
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
    """How long one seat's decision, if its clock is off, waits for someone who has dropped."""
    checks_moves: ClassVar[bool] = False
    """Whether `make_move` refuses illegal moves itself. If not, it gets only those on offer."""
    quiet_moves: ClassVar[bool] = False
    """Whether views show nothing of another's move until all have moved, but for who is `named`.
    A move in a crowd is then sent only to its maker and to those who have no seat."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.event_type = (cls.event_type or TimedOut) | TimedOut | Quit

    # What a game says

    @abstractmethod
    def set_up(self, options: OptionsT, step: Step) -> StateT:
        """The first state, for the seats in `step.roster`."""

    @abstractmethod
    def waiting_for(self, state: StateT) -> Sequence[int]:
        """The seats that have yet to move. With none, the game goes on with `resume`."""

    @abstractmethod
    def make_move(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        """Make an awaited seat's move by changing the state. Its `typed` fields hold marks."""

    @abstractmethod
    def out_of_time_move(self, state: StateT, seat: int) -> ActionT:
        """The move for a seat that is late or has left. These alone must end the game."""

    @abstractmethod
    def view(self, state: StateT, viewer: int | None) -> ViewT:
        """All that a seat may know; with None, all that those who have no seat may."""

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
        def public() -> object:
            return state.decision, named(self.awaited(state)), self.deadline(state, step.roster)

        if not self.checks_moves:
            offered = map(without_text, self.moves(self.view(state, seat)))
            if without_text(action) not in offered:
                raise Refused("bad_action", "That move is not on offer.")
        if is_draft(action):
            step.works.discard(state.unsent.get(seat, ""))
            state.unsent[seat] = keep_draft(action, seat, step)
            step.affects_only([seat])
            return
        # A bot that stands in hands in what its person had begun.
        drafted = state.unsent.get(seat, "") if step.roster[seat].bot else ""
        with quietly(seat, step, public) if self.quiet_moves else nullcontext():
            self._move(state, seat, with_works(action, seat, step, drafted), step)
            self._settle(state, step)
        if step.affected is not None:
            # The shared screen may show who has moved.
            step.affects_only([*step.affected, None])

    def on_deadline(self, state: StateT, step: Step) -> None:
        if self.awaited(state):
            self._time_out(state, step)
        else:
            self._go_on(state, step)
        self._settle(state, step)

    def on_roster(self, state: StateT, step: Step) -> None:
        if state.places is not None:
            return
        for seat, sitter in enumerate(step.roster):
            if sitter.gone and seat not in state.gone:
                state.gone.append(seat)
                step.tell_all(Quit(seat))
        if state.gone and len(step.roster) - len(state.gone) <= 1:
            self.finish_now(state, step)
        self._settle(state, step)

    def finish_now(self, state: StateT, step: Step) -> None:
        # The empty tuple is lower than any other, so all who left share the last place.
        ranked = enumerate(self.results(state))
        state.places = places_by([() if seat in state.gone else (each,) for seat, each in ranked])

    def view_for(self, state: StateT, viewer: Viewer) -> ViewT:
        return self.view(state, viewer.seat)

    def awaited(self, state: StateT) -> Sequence[int]:
        return self.waiting_for(state) if state.places is None else ()

    def prompt(self, state: StateT, seat: int) -> int | None:
        return state.decision if seat in self.awaited(state) else None

    def deadline(self, state: StateT, roster: Roster) -> Deadline | None:
        awaited = self.awaited(state)
        if state.places is not None or (state.for_host and not awaited):
            return None
        return state.absences.deadline(state.clock, roster, awaited)

    def standings(self, state: StateT) -> list[int] | None:
        return None if state.places is None else list(state.places)

    def _move(self, state: StateT, seat: int, action: ActionT, step: Step) -> None:
        clock, undecided = state.clock, set(self.waiting_for(state)) - {seat}
        step.works.discard(state.unsent.pop(seat, ""))
        self.make_move(state, seat, action, step)
        waiting = self.waiting_for(state)
        began_a_pause = state.clock is not clock
        if not waiting and not began_a_pause:
            self._go_on(state, step)
        elif not undecided.issuperset(waiting):
            self._ask(state, step)

    def _time_out(self, state: StateT, step: Step) -> None:
        late, decision = list(self.awaited(state)), state.decision
        state.absences.time_out(late, step.roster)
        step.tell_all(TimedOut(late))
        for seat in late:
            # One late move may settle the decision for the others.
            if self.prompt(state, seat) == decision:
                move, drafted = self.out_of_time_move(state, seat), state.unsent.get(seat, "")
                self._move(state, seat, with_works(move, seat, step, drafted), step)

    def _go_on(self, state: StateT, step: Step) -> None:
        state.clock = step.pause(0)
        if any(map(step.works.waits, state.for_host)):
            return
        if self.resume(state, step):
            self._ask(state, step)
        else:
            self.finish_now(state, step)

    def _ask(self, state: StateT, step: Step) -> None:
        if waiting := self.waiting_for(state):
            state.decision += 1
            state.at_once = len(waiting) > 1
            state.clock = step.clock(state.decision_seconds, self.absent_seconds)

    def _settle(self, state: StateT, step: Step) -> None:
        """Move for all whom the table does not wait for."""
        while True:
            awaited = self.awaited(state)
            if gone := [seat for seat in state.gone if seat in awaited]:
                self._move(state, min(gone), self.out_of_time_move(state, min(gone)), step)
            elif state.absences.follow(awaited if state.at_once else (), step):
                self._time_out(state, step)
            else:
                break
        if state.for_host and not awaited:
            state.for_host = list(filter(step.works.waits, state.for_host))
