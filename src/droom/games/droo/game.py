"""Droo as the engine sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from droom.engine import Deadline, Game, Holder, Roster, Step, TeamLabel, Variant, Viewer
from droom.games.droo import moves, pacing, polls, rules
from droom.games.droo.actions import Action
from droom.games.droo.bots import EasyTeamMate, HardTeamMate, RandomTeamMate, TeamMate
from droom.games.droo.events import Event
from droom.games.droo.length import tournament_minutes
from droom.games.droo.lobby import DrooLobby, count_teams, lists_in, one_round_of
from droom.games.droo.migrations import MIGRATIONS
from droom.games.droo.offers import games_in
from droom.games.droo.options import MOST, DrooOptions
from droom.games.droo.state import DrooState, Gathering, Over, Pause, Playing, Poll
from droom.games.droo.view import DrooView, game_at, moves_in, view_of


class DrooHolder(Holder):
    options_to_hold = staticmethod(one_round_of)
    lists = staticmethod(lists_in)

    def games(self, options: DrooOptions) -> list[str]:
        return [game.id for game in games_in(options)]

    def extra_seats(self, state: DrooState) -> list[int]:
        return state.phase.tables.extra_seats() if isinstance(state.phase, Playing) else []

    def deadline_shown(self, state: DrooState, roster: Roster, viewer: Viewer) -> Deadline | None:
        if isinstance(phase := state.phase, Playing):
            return pacing.deadline(phase, phase.tables.deadline_shown(roster, viewer), roster)
        return _deadline(state, roster)

    def teams(self, state: DrooState) -> list[int | None]:
        return list(state.team_of)

    def team_labels(self, state: DrooState) -> list[TeamLabel]:
        return [TeamLabel(Droo.id, team.name, team.banner) for team in state.teams]


def _deadline(state: DrooState, roster: Roster) -> Deadline | None:
    phase = state.phase
    if isinstance(phase, Playing):
        return pacing.deadline(phase, phase.tables.deadline(roster), roster)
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

    start = staticmethod(rules.start)
    apply = staticmethod(moves.apply)
    on_roster = staticmethod(rules.follow_roster)
    finish_now = staticmethod(rules.finish_now)
    view_for = staticmethod(view_of)
    awaited = staticmethod(moves.awaited)
    prompt = staticmethod(moves.prompt)
    deadline = staticmethod(_deadline)
    moves = staticmethod(moves_in)

    def on_deadline(self, state: DrooState, step: Step) -> None:
        match state.phase:
            case Poll() as poll:
                rules.count_votes(state, poll, step, timed_out=True)
            case Playing() as playing:
                pacing.on_deadline(playing, step)
                rules.play_on(state, playing, step)
            case Gathering(contest=contest):
                rules.begin_play(state, contest, step)
            case Pause():
                rules.next_contest(state, step)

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
        if isinstance(state.phase, Playing):
            state.phase.tables.redeal(viewer, rng)
        elif isinstance(state.phase, Poll):
            for team in state.phase.deciding:
                if viewer not in state.teams[team].seats:
                    polls.swap_votes(state, state.phase, team, rng)
