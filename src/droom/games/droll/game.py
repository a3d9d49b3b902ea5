"""Droll's side of the game contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from droom.engine import Deadline, Game, Roster, Step, Variant, Viewer, places_by
from droom.games.droll import rules
from droom.games.droll.actions import MOST_SEATS, Action
from droom.games.droll.bots import EasyBot, NormalBot
from droom.games.droll.events import Event
from droom.games.droll.options import DrollOptions
from droom.games.droll.redeal import redeal
from droom.games.droll.state import DrollState, Finished, Scoring
from droom.games.droll.view import DrollView, moves_in, sheets_in, view_of
from droom.games.droll.words import Theme, deck, load_language, read_pack


class Droll(Game[DrollOptions, DrollState, Action, DrollView]):
    id = "droll"
    title = "Droll"
    min_seats = rules.FEWEST_SEATS
    max_seats = MOST_SEATS
    position = 2
    variants = (
        Variant("standard", minutes=20),
        Variant("short", minutes=16, options={"short": True}),
        Variant("quick", minutes=6, options={"turns": 2, "draw_seconds": 60, "guess_seconds": 45}),
    )
    bots = {"easy": EasyBot, "normal": NormalBot}
    event_type = Event

    def start(self, options: DrollOptions, step: Step) -> DrollState:
        return rules.start(options, step)

    def apply(self, state: DrollState, seat: int, action: Action, step: Step) -> None:
        rules.apply(state, seat, action, step)

    def on_deadline(self, state: DrollState, step: Step) -> None:
        rules.on_deadline(state, step)

    def on_roster(self, state: DrollState, step: Step) -> None:
        rules.on_roster(state, step)

    def view(self, state: DrollState, viewer: Viewer) -> DrollView:
        return view_of(state, viewer)

    def moves(self, view: DrollView) -> Sequence[Action]:
        return moves_in(view)

    def awaited(self, state: DrollState) -> Sequence[int]:
        return rules.awaited(state)

    def prompt(self, state: DrollState, seat: int) -> int | None:
        return state.decision if seat in rules.actors(state) else None

    def deadline(self, state: DrollState, roster: Roster) -> Deadline | None:
        if isinstance(state.phase, Scoring) and state.phase.ballot:
            return state.phase.ballot.clock.deadline(roster, rules.awaited(state))
        return super().deadline(state, roster)

    def standings(self, state: DrollState) -> list[int] | None:
        return places_by(state.scores) if isinstance(state.phase, Finished) else None

    def sheets(self, view: DrollView) -> Iterable[str]:
        return sheets_in(view)

    def read_upload(self, data: bytes) -> Sequence[Theme]:
        return read_pack(data)

    def read_upload_as(self, data: bytes, choices: Mapping[str, str]) -> Sequence[Theme]:
        return read_pack(data, choices.get("column"))

    def warm_up(self, options: DrollOptions) -> None:
        deck(options.language)
        load_language(options.language)

    def redeal(self, state: DrollState, viewer: Viewer, rng: Random) -> None:
        redeal(state, viewer, rng)
