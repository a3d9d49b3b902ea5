"""Droll's side of the game contract."""

from collections.abc import Iterable, Sequence
from random import Random

from droom.engine import Deadline, Game, Refused, Roster, Step, Viewer, places_by
from droom.games.droll import rules
from droom.games.droll.actions import MOST_SEATS, Action
from droom.games.droll.bots import EasyBot, NormalBot
from droom.games.droll.events import Event
from droom.games.droll.options import VARIANTS, DrollOptions
from droom.games.droll.redeal import redeal
from droom.games.droll.state import Ballot, DrollState, Finished, Scoring
from droom.games.droll.view import DrollView, moves_of, sheets_of, view_of
from droom.games.droll.words import PackError, Theme, deck, load_language, read_pack


class Droll(Game[DrollOptions, DrollState, Action, DrollView]):
    id = "droll"
    title = "Droll"
    min_seats = rules.FEWEST_SEATS
    max_seats = MOST_SEATS
    position = 2
    variants = VARIANTS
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
        return moves_of(view)

    def awaited(self, state: DrollState) -> Sequence[int]:
        return rules.awaited(state)

    def prompt(self, state: DrollState, seat: int) -> int | None:
        return state.decision if seat in rules.actors(state) else None

    def deadline(self, state: DrollState, roster: Roster) -> Deadline | None:
        match state.phase:
            case Finished():
                return None
            case Scoring(ballot=Ballot(clock=clock)):
                return clock.deadline(roster, rules.awaited(state))
        return state.clock.deadline(roster, rules.awaited(state))

    def standings(self, state: DrollState) -> list[int] | None:
        return places_by(state.scores) if isinstance(state.phase, Finished) else None

    def sheets(self, view: DrollView) -> Iterable[str]:
        return sheets_of(view)

    def read_upload(self, data: bytes) -> Sequence[Theme]:
        try:
            return read_pack(data)
        except PackError as error:
            raise Refused(error.code, error.message, **error.details) from None

    def warm_up(self, options: DrollOptions) -> None:
        deck(options.language)
        load_language(options.language)

    def redeal(self, state: DrollState, viewer: Viewer, rng: Random) -> None:
        redeal(state, viewer, rng)
