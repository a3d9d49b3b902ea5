"""Droll's side of the game contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from droom.engine import Deadline, Game, Roster, Step, Variant, Viewer, places_by
from droom.games.droll import blanking, pacing, review, rules
from droom.games.droll.actions import Action, HostAction
from droom.games.droll.bots import EasyBot, NormalBot
from droom.games.droll.events import Event
from droom.games.droll.options import DrollOptions
from droom.games.droll.redeal import redeal
from droom.games.droll.state import COLOURS, MOST_VOTERS, DrollState, Finished
from droom.games.droll.view import DrollView, host_view_of, moves_in, sheets_in, view_of
from droom.games.droll.words import deck, load_language
from droom.words.lists import read_pack
from droom.words.theme import Theme

PARTY_SEATS = 40


class Droll(Game[DrollOptions, DrollState, Action, DrollView]):
    id = "droll"
    title = "Droll"
    min_seats = rules.FEWEST_SEATS
    max_seats = COLOURS
    most_seats = PARTY_SEATS
    position = 2
    variants = (
        Variant("standard", minutes=20),
        Variant("short", minutes=16, options={"short": True}),
        Variant("quick", minutes=6, options={"turns": 2, "draw_seconds": 60, "guess_seconds": 45}),
    )
    bots = {"easy": EasyBot, "normal": NormalBot}
    event_type = Event
    host_action_type = HostAction
    user_content = "reviewed"
    state_format = 2

    def seat_range(self, options: DrollOptions) -> tuple[int, int]:
        return self.min_seats, PARTY_SEATS if options.party else self.max_seats

    def admits_latecomers(self, options: DrollOptions) -> bool:
        return options.party

    def options_for(self, people: int) -> dict[str, Any] | None:
        if not self.max_seats < people <= PARTY_SEATS:
            return None
        return {"party": True, "turns": 2 if people <= MOST_VOTERS else 1}

    def estimate_minutes(self, options: DrollOptions, seats: int) -> float:
        return pacing.usual_seconds(options, seats) / 60

    def start(self, options: DrollOptions, step: Step) -> DrollState:
        return rules.start(options, step)

    def apply(self, state: DrollState, seat: int, action: Action, step: Step) -> None:
        rules.apply(state, seat, action, step)

    def on_deadline(self, state: DrollState, step: Step) -> None:
        rules.on_deadline(state, step)

    def on_roster(self, state: DrollState, step: Step) -> None:
        rules.on_roster(state, step)

    def host_apply(self, state: DrollState, action: HostAction, step: Step) -> None:
        rules.host_apply(state, action, step)

    def allow_drawings(self, state: DrollState, step: Step) -> None:
        review.allow(state, [die.proof for die in state.dice])
        rules.settle(state, step)

    def erase_content(self, state: DrollState, seat: int, step: Step) -> None:
        blanking.erase(state, seat, step.sheets)
        rules.settle(state, step)

    def finish_now(self, state: DrollState, step: Step) -> None:
        rules.finish_now(state, step)

    def host_view(self, state: DrollState, viewer: Viewer) -> DrollView:
        return host_view_of(state, viewer)

    def view(self, state: DrollState, viewer: Viewer) -> DrollView:
        return view_of(state, viewer)

    def moves(self, view: DrollView) -> Sequence[Action]:
        return moves_in(view)

    def awaited(self, state: DrollState) -> Sequence[int]:
        return pacing.awaited(state)

    def prompt(self, state: DrollState, seat: int) -> int | None:
        return state.decision if seat in pacing.actors(state) else None

    def deadline(self, state: DrollState, roster: Roster) -> Deadline | None:
        return pacing.deadline(state, roster)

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

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        state["sitters"] = ["here" if each == "person" else each for each in state["sitters"]]
        for die in state["dice"]:
            if die["landing"]:
                die["landing"]["colour"] = die["owner"]
        return state

    def redeal(self, state: DrollState, viewer: Viewer, rng: Random) -> None:
        redeal(state, viewer, rng)
