"""Turning a verdict over or calling a foul: by the table's vote, or by the host's word."""

from msgspec.structs import replace

from droom.engine import Clock, Refused, Step
from droom.games.droll.actions import Decide
from droom.games.droll.events import VoteCalled, VoteClosed
from droom.games.droll.state import Answer, Ballot, DrollState, Scoring

VOTE_SECONDS = 10
# For one die in all, so that nobody can stop the game by never making up their mind.
LONGEST_HOLD_MS = 30_000


def consider(phase: Scoring, seat: int, *, asking: bool) -> None:
    phase.asking = [other for other in phase.asking if other != seat]
    if asking and phase.held_ms < LONGEST_HOLD_MS:
        phase.asking.append(seat)


def update_hold(state: DrollState, phase: Scoring, step: Step) -> None:
    """The die's clock stands still while someone is about to call a vote."""
    phase.asking = [seat for seat in phase.asking if state.sitters[seat] == "here"]
    if phase.asking and not phase.hold:
        phase.hold = Clock(step.now_ms, LONGEST_HOLD_MS - phase.held_ms, state.clock.off)
    elif phase.hold and not phase.asking:
        phase.held_ms += _give_back(state, phase.hold, step)
        phase.hold = None


def call_vote(
    state: DrollState, phase: Scoring, caller: int, guesser: int | None, step: Step
) -> None:
    """Put a question, once only: on a guesser's verdict or, without one, on a foul."""
    if guesser is not None and state.family_safe:
        raise Refused("host_decides", "Only the host can count a guess.")
    answer = _answer(phase, guesser)
    if answer.challenged if answer else phase.foul != "uncalled":
        raise Refused("already_asked", "The table has already voted on that.")
    _rule(phase, answer, yes=bool(answer and answer.right))
    phase.asking = []
    update_hold(state, phase, step)
    by_host = state.is_crowd and not _host_is_accused(state, phase, guesser)
    ballot = phase.ballot = Ballot(caller, guesser, step.clock(VOTE_SECONDS), [], [], [], by_host)
    if _may_vote(state, phase, ballot, caller):
        ballot.ayes.append(caller)
    state.ask_again()
    step.tell_all(VoteCalled(caller, guesser))


def cast_vote(ballot: Ballot, seat: int, *, agree: bool) -> None:
    (ballot.ayes if agree else ballot.noes).append(seat)


def update_voters(state: DrollState, phase: Scoring, ballot: Ballot) -> None:
    """Whoever connects may vote. Whoever drops is waited for, so a reload does not decide it."""
    still = [seat for seat in state.seats("away") if seat in ballot.undecided]
    ballot.undecided = sorted(
        seat
        for seat in state.seats("here") + still
        if seat not in ballot.ayes + ballot.noes and _may_vote(state, phase, ballot, seat)
    )


def is_decided(ballot: Ballot) -> bool:
    ayes, noes, undecided = len(ballot.ayes), len(ballot.noes), len(ballot.undecided)
    if ballot.by_host:
        return bool(ayes or noes)
    return ayes > noes + undecided or noes >= ayes + undecided


def count_votes(state: DrollState, phase: Scoring, ballot: Ballot, step: Step) -> None:
    """More than half of the connected people must agree."""
    silent = [seat for seat in ballot.undecided if state.sitters[seat] == "here"]
    _close(state, phase, ballot, step, carried=len(ballot.ayes) > len(ballot.noes) + len(silent))


def decide(state: DrollState, phase: Scoring, word: Decide, step: Step) -> None:
    """The host's word needs no question, and answers one that is open."""
    if not state.host_decides or _host_is_accused(state, phase, word.guesser):
        raise Refused("table_decides", "The table votes on that.")
    answer, ballot = _answer(phase, word.guesser), phase.ballot
    asked = ballot and phase.answer_of(ballot.guesser)
    if ballot and (asked and asked.group) == (answer and answer.group):
        _close(state, phase, ballot, step, carried=word.yes != bool(answer and answer.right))
    else:
        _rule(phase, answer, yes=word.yes)


def _close(state: DrollState, phase: Scoring, ballot: Ballot, step: Step, *, carried: bool) -> None:
    answer = phase.answer_of(ballot.guesser)
    if carried:
        _rule(phase, answer, yes=not (answer and answer.right))
    phase.ballot = None
    _give_back(state, ballot.clock, step)
    state.ask_again()
    step.tell_all(VoteClosed(ballot.guesser, carried))


def _rule(phase: Scoring, answer: Answer | None, *, yes: bool) -> None:
    """Settle whether a guess and its equals count or, without one, whether the die is a foul."""
    if answer is None:
        phase.foul = "upheld" if yes else "called"
        return
    phase.answers = [
        replace(each, right=yes, challenged=True) if each.group == answer.group else each
        for each in phase.answers
    ]


def _answer(phase: Scoring, guesser: int | None) -> Answer | None:
    answer = phase.answer_of(guesser)
    if guesser is not None and answer is None:
        raise Refused("no_guess", "That player made no guess.")
    return answer


def _may_vote(state: DrollState, phase: Scoring, ballot: Ballot, seat: int) -> bool:
    if ballot.by_host:
        return seat == state.host
    return ballot.guesser is not None or seat not in state.table[phase.position].crew


def _host_is_accused(state: DrollState, phase: Scoring, guesser: int | None) -> bool:
    return guesser is None and state.host in state.table[phase.position].crew


def _give_back(state: DrollState, interruption: Clock, step: Step) -> int:
    """Move the die's clock on by the time that something else took, and return that."""
    taken_ms = step.now_ms - interruption.start_ms
    state.clock = state.clock.ending_at(state.clock.end_ms + taken_ms)
    return taken_ms
