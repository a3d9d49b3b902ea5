"""What one viewer sees. Nothing here depends on the moves at a table that they do not see."""

from collections import Counter
from typing import Any, Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from droom.engine import AnyGame, Viewer, find_game
from droom.games.droo import moves, polls, scoring
from droom.games.droo.actions import Action, Move, Ready, VoteGame, VotePlayer, Watch, Wish
from droom.games.droo.state import (
    Contest,
    Contesting,
    DrooState,
    Gathering,
    Naming,
    Nominee,
    Offer,
    Picking,
    Playing,
    Poll,
    Reporting,
    Result,
    Score,
    Standing,
    Team,
    Voting,
)

PhaseName: TypeAlias = Literal[
    "voting", "drawing", "picking", "naming", "gathering", "playing", "reporting", "scoring", "over"
]


class GameChoice(Struct):
    offer: Offer
    votes: int
    wishes: int = 0
    """Of the other teams. Only the picking team and those with no seat see them."""


class PlayerChoice(Struct):
    seat: int
    played: int
    away: bool
    votes: int
    member: int | None = None
    """Set where those who share the seat are named singly."""


class Ballot(Struct):
    """A decision being made. The votes are those of the viewer's own team."""

    deciding: list[int]
    games: list[GameChoice]
    players: list[PlayerChoice]
    mine: int | None
    """The viewer's vote, as an index into whichever list is not empty."""
    can_vote: bool
    yet_to_vote: list[int]
    """Of that team or, for those who have no seat, of all that are deciding."""
    can_wish: bool = False
    """Then `mine` is the viewer's wish."""


class Proxy(Struct):
    """The next decision that the host enters for a team with no device."""

    team: int
    ballot: Ballot


class TableView(Struct):
    number: int
    game: str
    seats: tuple[int, ...]
    teams: tuple[int | None, ...]
    seat: int | None
    """The viewer's seat in the game, or None if they are watching."""
    view: Any
    can_act: bool
    standings: tuple[int, ...] | None
    sharing: dict[int, int] = {}
    """For each team-mate with no device, the tournament's seat that they share at this table."""


class DrooView(Struct):
    phase: PhaseName
    serial: int
    team: int | None
    teams: list[Team]
    scores: list[Score]
    rounds: int
    all_hands: bool
    results: list[Result]
    tiebreaker: Offer | None
    picker: int | None
    contest: Contest | None = None
    played_by_bots: list[int] = []
    """The teams of the contest that have nobody to play it on screen."""
    ballot: Ballot | None = None
    unready: list[int] = []
    """The people who may still cut the wait before a game short."""
    can_ready: bool = False
    lesson: bool = False
    """Most of those about to play are new to the game."""
    notes: dict[str, str] = {}
    """By game, the rules of the table games that are on the ballot or being played."""
    standing: Standing | None = None
    """How the round on screen stands, by what is public."""
    last_call: bool = False
    """The tables that still play are about to be ended."""
    table: TableView | None = None
    table_winners: list[list[int] | None] = []
    """For each table, the teams that won there; None while it plays."""
    watchable: list[int] = []
    to_place: dict[int, int] = {}
    """For the host: each result that they can enter or correct, and how many teams it must list."""
    proxy: Proxy | None = None


def view_of(state: DrooState, viewer: Viewer) -> DrooView:
    phase = state.phase
    seat = viewer.seat if viewer.seat is not None and viewer.seat >= 0 else None
    view = DrooView(
        phase=cast(PhaseName, phase.__struct_config__.tag),
        serial=state.serial,
        team=None if seat is None else state.team_of[seat],
        teams=list(state.teams),
        scores=list(state.scores),
        rounds=state.rounds,
        all_hands=state.all_hands,
        results=list(state.results),
        tiebreaker=state.tiebreaker,
        picker=state.picker,
    )
    if isinstance(phase, Contesting):
        view.contest = phase.contest
    if isinstance(phase, Naming | Gathering):
        view.played_by_bots = state.played_by_bots(phase.contest)
    if isinstance(phase, Poll):
        view.ballot = _ballot(state, phase, seat, view.team)
        if seat is None:
            view.ballot.yet_to_vote = moves.awaited(state)
    if state.notes:
        shown = [view.contest] if view.contest else view.ballot.games if view.ballot else []
        games = (each.offer.game for each in shown)
        view.notes = {game: state.notes[game] for game in games if game in state.notes}
    if isinstance(phase, Gathering):
        view.unready = state.unready(phase.contest, phase.ready)
        view.can_ready, view.lesson = seat in view.unready, phase.lesson
    if isinstance(phase, Playing):
        view.table = _table(phase, viewer)
        view.standing, view.last_call = phase.standing, phase.last_call is not None
        view.table_winners = [
            None if table.places is None else list(scoring.winners_at(table.teams, table.places))
            for table in phase.tables.all
        ]
        if seat is not None or viewer.role == "host":
            view.watchable = phase.tables.watchable(seat)
    if viewer.role == "host":
        _add_hosts_duties(state, view)
    return view


def _add_hosts_duties(state: DrooState, view: DrooView) -> None:
    phase = state.phase
    contests = {n: state.results[n].contest for n in moves.table_game_results(state)}
    if isinstance(phase, Reporting):
        contests[len(state.results)] = phase.contest
    view.to_place = {number: scoring.teams_to_place(contests[number]) for number in contests}
    if isinstance(phase, Poll) and (teams := polls.left_to_host(state, phase)):
        view.proxy = Proxy(teams[0], _ballot(state, phase, None, teams[0]))
        view.proxy.ballot.can_vote = True


def _ballot(state: DrooState, poll: Poll, seat: int | None, team: int | None) -> Ballot:
    ballot = Ballot(list(poll.deciding), [], [], None, False, [])
    votes: list[int] = []
    if team is not None and (team in poll.deciding or isinstance(poll, Voting)):
        votes = polls.votes_of(state, poll, team)
        choices = polls.choices(state, poll, team)
        ballot.mine = choices.index(poll.votes[seat]) if seat in poll.votes else None
        ballot.can_vote = seat is not None and polls.may_vote(state, poll, seat)
        ballot.yet_to_vote = polls.yet_to_vote(state, poll, {team} & set(poll.deciding))
        if isinstance(poll, Naming):
            nominees = state.nominees(poll.contest, team)
            ballot.players = [_player_choice(state, each, votes) for each in nominees]
    if not isinstance(poll, Naming):
        numbers = polls.games_to_choose(state, poll)
        ballot.games = [GameChoice(state.offers[n], votes.count(n)) for n in numbers]
        if isinstance(poll, Picking):
            _add_wishes(state, poll, ballot, numbers, seat)
    return ballot


def _add_wishes(
    state: DrooState, picking: Picking, ballot: Ballot, numbers: list[int], seat: int | None
) -> None:
    if seat is None or state.team_of[seat] in picking.deciding:
        wishes = Counter(picking.wishes.values())
        for number, choice in zip(numbers, ballot.games, strict=True):
            choice.wishes = wishes[number]
    elif polls.may_wish(state, picking, seat):
        ballot.can_wish = True
        ballot.mine = numbers.index(picking.wishes[seat]) if seat in picking.wishes else None


def _player_choice(state: DrooState, nominee: Nominee, votes: list[int]) -> PlayerChoice:
    seat, member = nominee
    is_away, count = state.presence[seat] == "away", votes.count(nominee.choice)
    return PlayerChoice(seat, state.times_played(nominee), is_away, count, member)


def _table(playing: Playing, viewer: Viewer) -> TableView | None:
    number, inner = playing.tables.viewer_at(viewer)
    table = playing.tables.all[number]
    if (match := table.match) is None:
        return None
    return TableView(
        number=number,
        game=match.game_id,
        seats=table.seats,
        teams=table.teams,
        seat=inner.seat,
        view=match.view(inner),
        can_act=table.places is None
        and inner.seat is not None
        and match.prompt(inner.seat) is not None,
        standings=table.places,
        sharing=dict(table.sharing),
    )


def typed(value: Any, struct_type: Any) -> Any:
    """A game's view or event, which is plain JSON if it has come over a socket."""
    return (
        value if isinstance(value, Struct) else msgspec.convert(value, struct_type, str_keys=True)
    )


def game_at(table: TableView) -> tuple[AnyGame, Any]:
    game = find_game(table.game)
    return game, typed(table.view, game.view_type)


def moves_in(view: DrooView) -> list[Action]:
    if view.table is not None and view.table.can_act:
        game, inner_view = game_at(view.table)
        return [Move(action) for action in game.moves(inner_view)]
    if view.ballot is not None and view.ballot.can_vote:
        return [
            *(VoteGame(choice.offer.game, choice.offer.variant) for choice in view.ballot.games),
            *(VotePlayer(choice.seat, choice.member) for choice in view.ballot.players),
        ]
    if view.ballot is not None and view.ballot.can_wish:
        return [Wish(choice.offer.game, choice.offer.variant) for choice in view.ballot.games]
    return [Ready()] if view.can_ready else [Watch(number) for number in view.watchable]
