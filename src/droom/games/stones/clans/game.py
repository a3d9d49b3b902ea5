"""Clans' side of the game contract."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from random import Random
from typing import Any

from droom.engine import SimpleGame, Step, Variant
from droom.games.stones.clans import board, rules
from droom.games.stones.clans.actions import Action, Play
from droom.games.stones.clans.bots import EasyBot, HardBot, NormalBot
from droom.games.stones.clans.events import Event
from droom.games.stones.clans.state import ClansState
from droom.games.stones.clans.view import ClansView, view_of
from droom.games.stones.table import StoneOptions, minutes_for


class Clans(SimpleGame[StoneOptions, ClansState, Action, ClansView]):
    id = "clans"
    title = "Clans"
    max_seats = 5
    position = 5
    variants = (
        Variant("standard", minutes=5),
        Variant("quick", minutes=4, options={"decision_seconds": 10}),
    )
    bots = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
    event_type = Event
    state_format = 2
    checks_moves = True
    user_content = "none"

    def set_up(self, options: StoneOptions, step: Step) -> ClansState:
        return rules.deal(options, step)

    def make_move(self, state: ClansState, seat: int, action: Action, step: Step) -> None:
        if isinstance(action, Play):
            rules.play_card(state, seat, action.card, step)
        else:
            rules.place_bar(state, seat, action.before, step)

    def out_of_time_move(self, state: ClansState, seat: int) -> Action:
        return Play(state.hands[seat][0])

    def waiting_for(self, state: ClansState) -> Sequence[int]:
        return rules.turns_to_come(state)[:1]

    def results(self, state: ClansState) -> Sequence[tuple[int, ...]]:
        return board.results(board.regions(state.bars, state.disks, len(state.hands)), state.disks)

    def view(self, state: ClansState, viewer: int | None) -> ClansView:
        return view_of(state, viewer)

    def reveal(self, state: ClansState) -> ClansView:
        return view_of(state, None, face_up=True)

    def moves(self, view: ClansView) -> Sequence[Action]:
        return [choice.action for choice in view.choices]

    def estimate_minutes(self, options: StoneOptions, seats: int) -> float:
        counting = rules.counting_seconds(len(board.NEUTRAL_BARS) + seats)
        return minutes_for(rules.ROUNDS * seats, options.decision_seconds, counting)

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        # Format 1 worked its prompt out, and a move that was sent with that one must still count.
        return state | {"decision": state["turns_taken"]}

    def redeal(self, state: ClansState, viewer: int | None, rng: Random) -> None:
        others = [seat for seat in range(len(state.hands)) if seat != viewer]
        for seat in others:
            state.deck += state.hands[seat]
        rng.shuffle(state.deck)
        for seat in others:
            state.hands[seat] = rules.in_order([state.deck.pop() for _ in state.hands[seat]])

    def pieces(self, state: ClansState) -> Iterable[Hashable]:
        return chain(state.deck, *state.hands, (disk.card for disk in state.disks))
