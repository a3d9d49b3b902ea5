"""Who may do what, and doing it."""

from droom.engine import Refused, Step
from droom.engine.prompts import pair
from droom.games.droo import polls, rules, scoring
from droom.games.droo.actions import (
    Action,
    AtTable,
    Correct,
    Decide,
    FinishRound,
    HostAction,
    Move,
    Ready,
    Report,
    VoteGame,
    VotePlayer,
    Watch,
)
from droom.games.droo.state import DrooState, Gathering, Playing, Poll, Reporting

# Being ready, watching and correcting answer no decision, so their prompt never goes stale.
_AT_LEISURE = 0


def awaited(state: DrooState) -> list[int]:
    phase = state.phase
    if isinstance(phase, Playing):
        return phase.tables.awaited()
    if isinstance(phase, Poll):
        return polls.yet_to_vote(state, phase, phase.deciding)
    if isinstance(phase, Reporting) and state.referee is not None:
        return [state.referee]
    return []


def table_game_results(state: DrooState) -> list[int]:
    return [n for n, result in enumerate(state.results) if result.contest.offer.is_table_game]


def correctable(state: DrooState, seat: int) -> list[int]:
    """The results of table games, for the referee, but not in the middle of their own game."""
    if seat != state.referee:
        return []
    if isinstance(state.phase, Playing) and state.phase.tables.seated_at(seat):
        return []
    return table_game_results(state)


def prompt(state: DrooState, seat: int) -> int | None:
    phase = state.phase
    decision = pair(1, state.serial)
    if isinstance(phase, Playing):
        if seated := phase.tables.seated_at(seat):
            match, inner = seated
            asked = match.prompt(inner)
            return None if asked is None else pair(asked + 1, state.serial)
        if phase.tables.watchable(seat):
            return _AT_LEISURE
    elif isinstance(phase, Poll):
        if seat >= 0 and polls.may_vote(state, phase, seat):
            return decision
    elif isinstance(phase, Gathering):
        if seat in state.unready(phase.contest, phase.ready):
            return _AT_LEISURE
    elif isinstance(phase, Reporting) and seat == state.referee:
        return decision
    return _AT_LEISURE if correctable(state, seat) else None


def apply(state: DrooState, seat: int, action: Action, step: Step) -> None:
    match action, state.phase:
        case Move(move), Playing(tables=tables):
            tables.apply(seat, move, step)
        case Watch(table), Playing(tables=tables):
            tables.watch(seat, table, step)
        case ((VoteGame() | VotePlayer()) as vote, Poll() as poll):
            _vote(state, poll, seat, vote, step)
        case Ready(), Gathering() as gathering:
            _get_ready(state, gathering, seat, step)
        case Report(), Reporting() if seat == state.referee:
            host_apply(state, action, step)
        case Correct(result), _:
            _require_correctable(result, correctable(state, seat))
            host_apply(state, action, step)
        case _:
            raise Refused("not_your_turn", "You cannot do that now.")


def host_apply(state: DrooState, action: HostAction, step: Step) -> None:
    match action, state.phase:
        case Decide(team, vote), Poll() as poll if team in polls.left_to_host(state, poll):
            rules.decide_for(state, poll, team, polls.read_vote(state, poll, team, vote), step)
        case Report(order), Reporting(contest=contest):
            rules.record(state, scoring.result_of_order(contest, order), step)
        case Correct(number, order), _:
            _require_correctable(number, table_game_results(state))
            result = scoring.result_of_order(state.results[number].contest, order)
            rules.correct(state, number, result, step)
        case FinishRound(serial), Playing() as playing if serial == state.serial:
            rules.finish_round(state, playing, step)
        case Watch(table), Playing(tables=tables):
            tables.watch(None, table, step)
        case AtTable(table, move), Playing(tables=tables):
            tables.host_apply(table, move, step)
        case _:
            raise Refused("not_your_turn", "You cannot do that now.")


def _vote(state: DrooState, poll: Poll, seat: int, vote: VoteGame | VotePlayer, step: Step) -> None:
    team = state.team_of[seat]
    if team is None or not polls.may_vote(state, poll, seat):
        raise Refused("not_your_turn", "Your team has nothing to decide now.")
    poll.votes[seat] = polls.read_vote(state, poll, team, vote)
    if polls.is_settled(state, poll, team):
        rules.count_votes(state, poll, step)
    else:
        step.affects_only(state.teams[team].seats)


def _get_ready(state: DrooState, gathering: Gathering, seat: int, step: Step) -> None:
    """Only the last word starts the game early: a phone that reloads must not."""
    unready = state.unready(gathering.contest, gathering.ready)
    if seat not in unready:
        raise Refused("not_your_turn", "The round is not waiting for you.")
    gathering.ready.append(seat)
    if unready == [seat]:
        rules.begin_play(state, gathering.contest, step)


def _require_correctable(result: int, allowed: list[int]) -> None:
    if result not in allowed:
        raise Refused("cannot_correct", "Only the host can correct a result, of a table game.")
