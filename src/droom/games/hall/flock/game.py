"""Flock's side of the game contract."""

from collections.abc import Sequence
from random import Random

from droom.engine import HostMoves, Step, Variant
from droom.engine.together import slowest_seconds
from droom.games.hall.flock import rules
from droom.games.hall.flock.bots import EasyBot, NormalBot
from droom.games.hall.flock.state import (
    Action,
    Answer,
    FlockOptions,
    FlockState,
    FlockView,
    HostAction,
    Point,
)
from droom.games.hall.table import HallGame, HallLobby


class FlockHostMoves(HostMoves):
    action_type = HostAction
    apply = staticmethod(rules.host_apply)


class Flock(HallGame[FlockOptions, FlockState, Action, FlockView]):
    id = "flock"
    title = "Flock"
    position = 7
    variants = (Variant("standard", minutes=4), Variant("quick", minutes=2, options={"rounds": 4}))
    bots = {"easy": EasyBot, "normal": NormalBot}
    lobby = HallLobby(id)
    host_moves = FlockHostMoves()

    def set_up(self, options: FlockOptions, step: Step) -> FlockState:
        state = FlockState.opening(self.id, options, options.rounds, step)
        state.decision_seconds = options.answer_seconds
        rules.ask(state, step)
        return state

    def waiting_for(self, state: FlockState) -> Sequence[int]:
        return state.silent() if state.phase == "asking" else ()

    def make_move(self, state: FlockState, seat: int, action: Action, step: Step) -> None:
        if isinstance(action, Point):
            state.pointed[seat] = action.seat
        state.said[seat] = action.text if isinstance(action, Answer) else ""

    def out_of_time_move(self, state: FlockState, seat: int) -> Action:
        return Answer("")

    def resume(self, state: FlockState, step: Step) -> bool:
        if state.phase == "asking":
            rules.reveal(state, step)
        elif state.round < state.rounds:
            rules.clear_away(state, step)
            rules.ask(state, step)
        else:
            return False
        return True

    def finish_now(self, state: FlockState, step: Step) -> None:
        rules.clear_away(state, step)
        super().finish_now(state, step)

    def on_roster(self, state: FlockState, step: Step) -> None:
        super().on_roster(state, step)
        rules.follow_rulings(state, step)

    def view(self, state: FlockState, viewer: int | None) -> FlockView:
        view = FlockView(phase=state.phase, question=state.question, **self.shared_fields(state))
        if state.places is not None:
            view.phase, view.largest = "over", list(state.largest)
        elif state.phase != "asking":
            view.flocks = list(state.flocks)
        elif viewer is not None:
            view.mine, view.pointed = state.words_of(viewer), state.pointed.get(viewer)
            if viewer not in state.said:
                view.moves = [*map(Point, state.question.people)] or [Answer("")]
        return view

    def estimate_minutes(self, options: FlockOptions, seats: int) -> float:
        asking = slowest_seconds(8, seats, options.answer_seconds)
        return options.rounds * (asking + rules.reveal_seconds(1 + seats // 2)) / 60

    def redeal(self, state: FlockState, viewer: int | None, rng: Random) -> None:
        if state.phase == "asking":
            state.shuffle_words(viewer, rng)
            for seat in sorted(state.pointed.keys() - {viewer}):
                state.pointed[seat] = rng.choice(state.question.people)
