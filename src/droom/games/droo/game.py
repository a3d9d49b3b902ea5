"""Droo as the engine sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from droom.engine import Deadline, Game, Holder, Party, Roster, Step, Variant, Viewer
from droom.games.droo import moves, rules
from droom.games.droo.actions import Action
from droom.games.droo.bots import EasyTeamMate, HardTeamMate, RandomTeamMate, TeamMate
from droom.games.droo.events import Event
from droom.games.droo.length import tournament_minutes
from droom.games.droo.lobby import DrooLobby, count_teams, one_round_of
from droom.games.droo.migrations import MIGRATIONS
from droom.games.droo.offers import games_in
from droom.games.droo.options import MOST, DrooOptions
from droom.games.droo.redeal import redeal
from droom.games.droo.state import DrooState, Gathering, Over, Pause, Playing, Poll
from droom.games.droo.view import DrooView, game_at, moves_in, view_of


class DrooHolder(Holder):
    def games(self, options: DrooOptions) -> list[str]:
        return [game.id for game in games_in(options)]

    def options_to_hold(self, game_id: str, party: Party) -> dict[str, Any] | None:
        return one_round_of(game_id, party)

    def extra_seats(self, state: DrooState) -> list[int]:
        return state.phase.tables.extra_seats() if isinstance(state.phase, Playing) else []

    def deadline_shown(self, state: DrooState, roster: Roster, viewer: Viewer) -> Deadline | None:
        if isinstance(state.phase, Playing):
            return state.phase.tables.deadline_shown(roster, viewer)
        return _deadline(state, roster)

    def teams(self, state: DrooState) -> list[int | None]:
        return list(state.team_of)


def _deadline(state: DrooState, roster: Roster) -> Deadline | None:
    phase = state.phase
    if isinstance(phase, Playing):
        return phase.tables.deadline(roster)
    if isinstance(phase, Poll) and phase.clock.off and phase.asked is not None:
        return None
    if isinstance(phase, Poll | Pause):
        return phase.clock.deadline(roster, moves.awaited(state) if phase.clock.off else ())
    return None


class Droo(Game[DrooOptions, DrooState, Action, DrooView]):
    id = "droo"
    title = "Droo"
    min_seats = 2
    max_seats = MOST
    position = 3
    variants = (
        Variant("standard", minutes=30, options={"all_hands": False}),
        Variant("all_hands", minutes=30, options={"all_hands": True}),
    )
    bots = {bot.level: bot for bot in (RandomTeamMate, EasyTeamMate, TeamMate, HardTeamMate)}
    event_type = Event
    user_content = "none"
    seats_latecomers = True
    state_format = 3
    lobby = DrooLobby()
    host_moves = moves.DrooHostMoves()
    holder = DrooHolder()

    def start(self, options: DrooOptions, step: Step) -> DrooState:
        return rules.start(options, step)

    def apply(self, state: DrooState, seat: int, action: Action, step: Step) -> None:
        moves.apply(state, seat, action, step)

    def on_deadline(self, state: DrooState, step: Step) -> None:
        match state.phase:
            case Poll() as poll:
                rules.count_votes(state, poll, step, timed_out=True)
            case Playing() as playing:
                playing.tables.on_deadline(step)
                rules.score_if_played(state, playing, step)
            case Gathering(contest=contest):
                rules.begin_play(state, contest, step)
            case Pause():
                rules.next_contest(state, step)

    def on_roster(self, state: DrooState, step: Step) -> None:
        rules.follow_roster(state, step)

    def finish_now(self, state: DrooState, step: Step) -> None:
        rules.finish_now(state, step)

    def view_for(self, state: DrooState, viewer: Viewer) -> DrooView:
        return view_of(state, viewer)

    def moves(self, view: DrooView) -> list[Action]:
        return moves_in(view)

    def awaited(self, state: DrooState) -> list[int]:
        return moves.awaited(state)

    def prompt(self, state: DrooState, seat: int) -> int | None:
        return moves.prompt(state, seat)

    def deadline(self, state: DrooState, roster: Roster) -> Deadline | None:
        return _deadline(state, roster)

    def standings(self, state: DrooState) -> list[int] | None:
        if not isinstance(state.phase, Over):
            return None
        places = [score.place for score in state.scores]
        return [len(places) if team is None else places[team] for team in state.team_of]

    def sheets(self, view: DrooView) -> Iterable[str]:
        if view.table is None:
            return ()
        game, inner_view = game_at(view.table)
        return game.sheets(inner_view)

    def estimate_minutes(self, options: DrooOptions, seats: int) -> float:
        return tournament_minutes(options, count_teams(options, seats), seats)

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        return MIGRATIONS[from_format](state)

    def redeal(self, state: DrooState, viewer: int | None, rng: Random) -> None:
        redeal(state, viewer, rng)
