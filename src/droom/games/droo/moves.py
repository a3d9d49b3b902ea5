"""Who may do what, and doing it."""

from droom.engine import HostMoves, Refused, Step
from droom.engine.holding import pair
from droom.games.droo import pacing, polls, rules, scoring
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
    Wish,
)
from droom.games.droo.state import DrooState, Gathering, Picking, Playing, Poll, Reporting

# Being ready and watching answer no decision, so their prompt never goes stale.
_AT_LEISURE = 0


def awaited(state: DrooState) -> list[int]:
    phase = state.phase
    if isinstance(phase, Playing):
        return phase.tables.awaited()
    if isinstance(phase, Poll):
        return polls.yet_to_vote(state, phase, phase.deciding)
    return []


def table_game_results(state: DrooState) -> list[int]:
    return [n for n, result in enumerate(state.results) if result.contest.offer.is_table_game]


def prompt(state: DrooState, seat: int) -> int | None:
    phase = state.phase
    if isinstance(phase, Playing):
        if seated := phase.tables.seated_at(seat):
            match, inner = seated
            asked = match.prompt(inner)
            return None if asked is None else pair(asked + 1, state.serial)
        return _AT_LEISURE if phase.tables.watchable(seat) else None
    if isinstance(phase, Poll) and seat >= 0 and polls.may_vote(state, phase, seat):
        return pair(1, state.serial)
    if isinstance(phase, Picking) and seat >= 0 and polls.may_wish(state, phase, seat):
        return pair(1, state.serial)
    if isinstance(phase, Gathering) and seat in state.unready(phase.contest, phase.ready):
        return _AT_LEISURE
    return None


def apply(state: DrooState, seat: int, action: Action, step: Step) -> None:
    match action, state.phase:
        case Move(move), Playing() as playing:
            playing.tables.apply(seat, move, step)
            rules.play_on(state, playing, step)
        case Watch(table), Playing(tables=tables):
            tables.watch(seat, table, step)
        case ((VoteGame() | VotePlayer()) as vote, Poll() as poll) if polls.may_vote(
            state, poll, seat
        ):
            _vote(state, poll, seat, vote, step)
        case Wish() as wish, Picking() as picking if polls.may_wish(state, picking, seat):
            (team,) = picking.deciding
            picking.wishes[seat] = polls.read_vote(state, picking, team, wish)
            step.affects_only([seat, *state.teams[team].seats, None])
        case Ready(), Gathering() as gathering:
            _get_ready(state, gathering, seat, step)
        case _:
            raise Refused("not_your_turn", "You cannot do that now.")


class DrooHostMoves(HostMoves):
    action_type = HostAction

    def apply(self, state: DrooState, action: HostAction, step: Step) -> None:
        match action, state.phase:
            case Decide(team, vote), Poll() as poll if team in polls.left_to_host(state, poll):
                rules.decide_for(state, poll, team, polls.read_vote(state, poll, team, vote), step)
            case Report(order), Reporting(contest=contest):
                rules.record(state, scoring.result_of_order(contest, order), step)
            case Correct(number, order), _:
                if number not in table_game_results(state):
                    raise Refused("cannot_correct", "Only a table game's result can be corrected.")
                result = scoring.result_of_order(state.results[number].contest, order)
                rules.correct(state, number, result, step)
            case FinishRound(serial), Playing() as playing if serial == state.serial:
                playing.tables.finish_now(step)
                rules.play_on(state, playing, step)
            case Watch(table), Playing(tables=tables):
                tables.watch(None, table, step)
            case AtTable(table, move), Playing() as playing:
                playing.tables.host_apply(table, move, step)
                rules.play_on(state, playing, step)
            case _:
                raise Refused("not_your_turn", "You cannot do that now.")


def _vote(state: DrooState, poll: Poll, seat: int, vote: VoteGame | VotePlayer, step: Step) -> None:
    team = state.team_of[seat]
    assert team is not None
    poll.votes[seat] = polls.read_vote(state, poll, team, vote)
    if polls.is_settled(state, poll, team):
        rules.count_votes(state, poll, step)
    else:
        step.affects_only([*state.teams[team].seats, None])
    if state.phase is poll:
        waiting = polls.yet_to_vote(state, poll, poll.deciding)
        pacing.call_stragglers(state, poll, len(poll.votes), len(waiting), step)


def _get_ready(state: DrooState, gathering: Gathering, seat: int, step: Step) -> None:
    """Only the last word starts the game early: a phone that reloads must not."""
    gathering.ready.append(seat)
    if waiting := state.unready(gathering.contest, gathering.ready):
        pacing.call_stragglers(state, gathering, len(gathering.ready), len(waiting), step)
    else:
        rules.begin_play(state, gathering.contest, step)
