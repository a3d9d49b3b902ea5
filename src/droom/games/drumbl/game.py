"""Drumbl's side of the game contract."""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from droom.engine import Deadline, Game, Roster, Step, Variant, Viewer
from droom.games.drumbl import rounds
from droom.games.drumbl.actions import Action
from droom.games.drumbl.bots import BOTS
from droom.games.drumbl.events import Event
from droom.games.drumbl.legal import can_jump_in
from droom.games.drumbl.length import match_seconds
from droom.games.drumbl.options import DrumblOptions
from droom.games.drumbl.redeal import redeal
from droom.games.drumbl.rules import make_move
from droom.games.drumbl.state import DrumblState
from droom.games.drumbl.timeouts import miss_turn
from droom.games.drumbl.view import DrumblView, face_up, moves_in, view_of


class Drumbl(Game[DrumblOptions, DrumblState, Action, DrumblView]):
    id = "drumbl"
    title = "Drumbl"
    min_seats = 2
    max_seats = 8
    position = 1
    user_content = "none"
    open_ended = True
    # The minutes are those of five seats.
    variants = (
        Variant("race", minutes=10, options={"mode": "race"}),
        Variant("sprint", minutes=6, options={"mode": "race", "hand_size": 3, "turn_seconds": 15}),
        Variant("knockout", minutes=8, options={"mode": "knockout"}),
        Variant("classic", minutes=23, options={"mode": "classic"}),
    )
    bots = BOTS
    event_type = Event

    def start(self, options: DrumblOptions, step: Step) -> DrumblState:
        state = rounds.start_match(options, step)
        self.on_roster(state, step)
        return state

    def apply(self, state: DrumblState, seat: int, action: Action, step: Step) -> None:
        make_move(state, seat, action, step)
        state.misses[seat] = 0
        if seat in state.meanwhile:
            del state.meanwhile[seat]
        state.decision += 1

    def on_deadline(self, state: DrumblState, step: Step) -> None:
        if state.turn is not None:
            miss_turn(state, state.turn, step)
        elif state.standings is None:
            rounds.deal(state, step)
        state.decision += 1

    def on_roster(self, state: DrumblState, step: Step) -> None:
        turn = state.turn
        for seat, sitter in enumerate(step.roster):
            if sitter.gone:
                rounds.forfeit(state, seat, step)
        if state.turn != turn:
            state.decision += 1

    def finish_now(self, state: DrumblState, step: Step) -> None:
        rounds.finish_now(state)

    def view_for(self, state: DrumblState, viewer: Viewer) -> DrumblView:
        return view_of(state, viewer.seat)

    moves = staticmethod(moves_in)

    def awaited(self, state: DrumblState) -> Sequence[int]:
        if state.turn is None:
            return ()
        if "jump_in" not in state.house:
            return (state.turn,)
        return (state.turn, *(seat for seat in state.playing() if can_jump_in(state, seat)))

    def prompt(self, state: DrumblState, seat: int) -> int | None:
        may_act = seat == state.turn or ("jump_in" in state.house and can_jump_in(state, seat))
        return state.decision if may_act else None

    def deadline(self, state: DrumblState, roster: Roster) -> Deadline | None:
        if state.standings is not None:
            return None
        # Those who could jump in are left out, or the clock would give them away.
        return state.clock.deadline(roster, () if state.turn is None else (state.turn,))

    def standings(self, state: DrumblState) -> list[int] | None:
        return None if state.standings is None else list(state.standings)

    def scores_shown(self, view: DrumblView) -> list[tuple[int, ...]]:
        earned = {seat: len(view.out) - place for place, seat in enumerate(view.finishers)}
        return [
            (earned.get(seat, 0), out != "forfeited", score, out != "knocked_out", -cards)
            for seat, (out, score, cards) in enumerate(
                zip(view.out, view.scores, view.counts, strict=True)
            )
        ]

    def estimate_minutes(self, options: DrumblOptions, seats: int) -> float:
        return match_seconds(options, min(max(seats, self.min_seats), self.max_seats)) / 60

    def reveal(self, state: DrumblState) -> DrumblView:
        return face_up(state)

    def redeal(self, state: DrumblState, viewer: int | None, rng: Random) -> None:
        redeal(state, viewer, rng)

    def pieces(self, state: DrumblState) -> Iterable[str]:
        return chain(state.deck, state.pile, *state.hands)
