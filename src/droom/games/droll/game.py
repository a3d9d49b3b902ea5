"""Droll's side of the game contract."""

from typing import Any

from droom.engine import (
    Game,
    HostMoves,
    Lobby,
    Party,
    Step,
    Variant,
    places_by,
)
from droom.games.droll import crews, migrations, pacing, rules
from droom.games.droll.actions import Action, HostAction
from droom.games.droll.bots import EasyBot, NormalBot
from droom.games.droll.events import Event
from droom.games.droll.options import MOST_ALONE, MOST_ALONE_IN_A_TOURNAMENT, DrollOptions
from droom.games.droll.redeal import redeal
from droom.games.droll.state import COLOURS, MOST_VOTERS, DrollState, Finished
from droom.games.droll.view import DrollView, moves_in, sheets_in, view_of
from droom.games.droll.words import load_language
from droom.words.lists import ThemeList

# A shorter list, dealt round and round, would leave nothing to guess.
FEWEST_THEMES_ALONE = 8
_QUICK_CLOCKS = {"draw_seconds": 60, "guess_seconds": 45}


class DrollLobby(Lobby):
    def suggest(self, options: DrollOptions, party: Party) -> dict[str, Any]:
        is_party = party.players > COLOURS
        has_list = party.listed.get(Droll.id, 0) >= FEWEST_THEMES_ALONE
        return {
            "turns": 1 if party.players > MOST_VOTERS else 2 if is_party else 4,
            # A class or a party uses a list up at once. While one lasts, this changes nothing.
            "own_themes_only": has_list and (is_party or party.family_safe),
            "crews_above": MOST_ALONE_IN_A_TOURNAMENT if party.held else MOST_ALONE,
            # The child is still there when a tournament picks the game.
            "easy": party.choices.get(Droll.id, {}).get("easy", False),
        }

    def items_needed(self, options: DrollOptions, players: int) -> int:
        [dice] = crews.count_crews(options, [players])
        return options.turns * dice * (2 if dice == players else 1)

    def warm_up(self, options: DrollOptions) -> None:
        load_language(options.language)


class DrollHostMoves(HostMoves):
    action_type = HostAction
    apply = staticmethod(rules.host_apply)


class Droll(Game[DrollOptions, DrollState, Action, DrollView]):
    id = "droll"
    title = "Droll"
    min_seats = rules.FEWEST_SEATS
    max_seats = 100
    all_at_once = True
    seats_latecomers = True
    position = 2
    variants = (
        Variant("standard", minutes=20),
        Variant("short", minutes=16, options={"short": True}),
        Variant("quick", minutes=6, options={"turns": 2, **_QUICK_CLOCKS}),
        # The only one that a hundred play in ten minutes.
        Variant("sprint", minutes=3, options={"turns": 1, **_QUICK_CLOCKS}),
    )
    bots = {"easy": EasyBot, "normal": NormalBot}
    event_type = Event
    user_content = "reviewed"
    state_format = 3
    lobby = DrollLobby()
    lists = ThemeList()
    host_moves = DrollHostMoves()

    start = staticmethod(rules.start)
    apply = staticmethod(rules.apply)
    on_deadline = staticmethod(rules.on_deadline)
    finish_now = staticmethod(rules.finish_now)
    view_for = staticmethod(view_of)
    moves = staticmethod(moves_in)
    sheets = staticmethod(sheets_in)
    awaited = staticmethod(pacing.awaited)
    deadline = staticmethod(pacing.deadline)
    redeal = staticmethod(redeal)

    def estimate_minutes(self, options: DrollOptions, seats: int) -> float:
        return pacing.usual_seconds(options, seats) / 60

    def on_roster(self, state: DrollState, step: Step) -> None:
        migrations.adopt(state, step)
        rules.on_roster(state, step)

    def prompt(self, state: DrollState, seat: int) -> int | None:
        return state.decision if seat in pacing.actors(state) else None

    def standings(self, state: DrollState) -> list[int] | None:
        return places_by(state.scores) if isinstance(state.phase, Finished) else None

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        return migrations.FROM_FORMAT[from_format](state)
