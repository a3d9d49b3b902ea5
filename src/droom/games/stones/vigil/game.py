"""Vigil's side of the game contract."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any

from droom.engine import SimpleGame, Step, Variant
from droom.games.stones.kit import TRILITHONS
from droom.games.stones.table import VIGIL_SECONDS, VigilOptions, minutes_for
from droom.games.stones.vigil import rules
from droom.games.stones.vigil.actions import Action, Leave, Stay
from droom.games.stones.vigil.bots import EasyBot, HardBot, NormalBot
from droom.games.stones.vigil.events import Event
from droom.games.stones.vigil.state import VigilState
from droom.games.stones.vigil.view import VigilView, view_of


class Vigil(SimpleGame[VigilOptions, VigilState, Action, VigilView]):
    id = "vigil"
    title = "Vigil"
    max_seats = 100
    position = 6
    variants = (
        Variant("standard", minutes=4),
        Variant("quick", minutes=3, options={"decision_seconds": 5}),
    )
    bots = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
    event_type = Event
    state_format = 2
    checks_moves = True
    quiet_moves = True
    all_at_once = True
    user_content = "none"
    absent_seconds = VIGIL_SECONDS

    def set_up(self, options: VigilOptions, step: Step) -> VigilState:
        return rules.gather(options, step)

    def make_move(self, state: VigilState, seat: int, action: Action, step: Step) -> None:
        rules.choose(state, seat, step, leaves=isinstance(action, Leave))

    def out_of_time_move(self, state: VigilState, seat: int) -> Action:
        return Leave()

    def resume(self, state: VigilState, step: Step) -> bool:
        if len(state.endings) == TRILITHONS:
            return False
        if rules.has_ended(state):
            rules.begin_next_vigil(state, step)
        else:
            rules.turn_card(state, step)
        return True

    def waiting_for(self, state: VigilState) -> Sequence[int]:
        return tuple(state.watch.undecided)

    def results(self, state: VigilState) -> Sequence[tuple[int, ...]]:
        return list(zip(state.banks, state.best_hauls, strict=True))

    def view(self, state: VigilState, viewer: int | None) -> VigilView:
        return view_of(state, viewer, self.awaited(state))

    def reveal(self, state: VigilState) -> VigilView:
        return view_of(state, None, self.awaited(state), face_up=True)

    def moves(self, view: VigilView) -> Sequence[Action]:
        return [Stay(), Leave()] if view.choice == "open" else []

    def estimate_minutes(self, options: VigilOptions, seats: int) -> float:
        # From simulation: the choices and the pauses hardly depend on the number of players.
        return minutes_for(22, options.decision_seconds, pause_seconds=58, deciders=seats)

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        # Format 1 worked its prompt out, and a move that was sent with that one must still count.
        return state | {"decision": state["vigil"] * 100 + len(state["watch"]["cards"])}

    def redeal(self, state: VigilState, viewer: int | None, rng: Random) -> None:
        watch = state.watch
        rng.shuffle(watch.deck)
        if watch.undecided:
            watch.leaving = [
                seat
                for seat in watch.circle
                if seat not in watch.undecided
                and (seat in watch.leaving if seat == viewer else rng.random() < 0.5)
            ]

    def pieces(self, state: VigilState) -> Iterable[Hashable]:
        return [*state.watch.deck, *state.watch.cards]
