"""Droo as the engine sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from droom.engine import AnyGame, Deadline, Game, Roster, Step, Variant, Viewer, find_game
from droom.games.droo import lobby, moves, polls, rules
from droom.games.droo.actions import Action, HostAction
from droom.games.droo.bots import EasyTeamMate, HardTeamMate, RandomTeamMate, TeamMate
from droom.games.droo.events import Event
from droom.games.droo.length import tournament_minutes
from droom.games.droo.migrations import MIGRATIONS
from droom.games.droo.offers import OWN_ID, offers_in, options_for
from droom.games.droo.options import MOST, DrooOptions
from droom.games.droo.redeal import redeal
from droom.games.droo.state import DrooState, Gathering, Over, Pause, Playing, Poll
from droom.games.droo.view import DrooView, game_at, host_view_of, moves_in, view_of


class Droo(Game[DrooOptions, DrooState, Action, DrooView]):
    id = OWN_ID
    title = "Droo"
    min_seats = 2
    max_seats = MOST
    position = 3
    variants = (
        Variant("standard", minutes=30),
        Variant("all_hands", minutes=30, options={"all_hands": True}),
    )
    bots = {bot.level: bot for bot in (RandomTeamMate, EasyTeamMate, TeamMate, HardTeamMate)}
    event_type = Event
    host_action_type = HostAction
    user_content = "none"
    seats_latecomers = True
    state_format = 2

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

    def host_apply(self, state: DrooState, action: HostAction, step: Step) -> None:
        moves.host_apply(state, action, step)

    def finish_now(self, state: DrooState, step: Step) -> None:
        rules.finish_now(state, step)

    def allow_drawings(self, state: DrooState, step: Step) -> None:
        if isinstance(state.phase, Playing):
            state.phase.tables.allow_drawings(step)

    def erase_content(self, state: DrooState, seat: int, step: Step) -> None:
        if isinstance(state.phase, Playing):
            state.phase.tables.erase_content(seat, step)

    def host_view(self, state: DrooState, viewer: Viewer) -> DrooView:
        return host_view_of(state, viewer)

    def view(self, state: DrooState, viewer: Viewer) -> DrooView:
        return view_of(state, viewer)

    def moves(self, view: DrooView) -> list[Action]:
        return moves_in(view)

    def awaited(self, state: DrooState) -> list[int]:
        return moves.awaited(state)

    def prompt(self, state: DrooState, seat: int) -> int | None:
        return moves.prompt(state, seat)

    def deadline(self, state: DrooState, roster: Roster) -> Deadline | None:
        phase = state.phase
        if isinstance(phase, Playing):
            return phase.tables.deadline(roster)
        if isinstance(phase, Poll) and phase.clock.off and polls.left_to_host(state, phase):
            return None
        if isinstance(phase, Poll | Pause):
            return phase.clock.deadline(roster, moves.awaited(state) if phase.clock.off else ())
        return None

    def deadline_shown(self, state: DrooState, roster: Roster, viewer: Viewer) -> Deadline | None:
        if isinstance(state.phase, Playing):
            return state.phase.tables.deadline_shown(roster, viewer)
        return self.deadline(state, roster)

    def standings(self, state: DrooState) -> list[int] | None:
        if not isinstance(state.phase, Over):
            return None
        places = [score.place for score in state.scores]
        return [len(places) if team is None else places[team] for team in state.team_of]

    def seat_teams(self, state: DrooState) -> list[int | None]:
        return list(state.team_of)

    def extra_seats(self, state: DrooState) -> list[int]:
        return state.phase.tables.extra_seats() if isinstance(state.phase, Playing) else []

    def sheets(self, view: DrooView) -> Iterable[str]:
        if view.table is None:
            return ()
        game, inner_view = game_at(view.table)
        return game.sheets(inner_view)

    def preview(self, options: DrooOptions, roster: Roster) -> lobby.DrooPreview:
        return lobby.preview(options, roster)

    def options_to_hold(self, game: AnyGame, people: int) -> dict[str, Any] | None:
        return lobby.options_to_hold(game, people)

    def family_safe_options(self, options: DrooOptions) -> DrooOptions:
        return lobby.family_safe(options)

    def estimate_minutes(self, options: DrooOptions, seats: int) -> float:
        return tournament_minutes(options, lobby.count_teams(options, seats), seats)

    def warm_up(self, options: DrooOptions) -> None:
        for offer in offers_in(options):
            if not offer.is_table_game:
                find_game(offer.game).warm_up(options_for(offer, options.language))

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        return MIGRATIONS[from_format](state)

    def redeal(self, state: DrooState, viewer: Viewer, rng: Random) -> None:
        redeal(state, viewer, rng)
