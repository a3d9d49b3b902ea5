"""The table's vote on a verdict or a foul."""

from msgspec.structs import replace

from droom.engine import Refused, Step
from droom.games.droll.events import VoteCalled, VoteClosed
from droom.games.droll.state import Ballot, DrollState, Scoring

VOTE_SECONDS = 10


def call_vote(
    state: DrollState, phase: Scoring, caller: int, guesser: int | None, step: Step
) -> None:
    """Put a question, once only: on a guesser's verdict or, without one, on a foul."""
    answer = next((answer for answer in phase.answers if answer.guesser == guesser), None)
    if guesser is not None and answer is None:
        raise Refused("no_guess", "That player made no guess.")
    if answer.challenged if answer else phase.foul != "uncalled":
        raise Refused("already_asked", "The table has already voted on that.")
    if answer:
        phase.answers[phase.answers.index(answer)] = replace(answer, challenged=True)
    else:
        phase.foul = "called"
    others = [seat for seat in state.seats("person") if seat != caller]
    phase.ballot = Ballot(caller, guesser, step.clock(VOTE_SECONDS), [caller], [], others)
    state.ask_again()
    step.tell_all(VoteCalled(caller, guesser))


def cast_vote(ballot: Ballot, seat: int, *, agree: bool) -> None:
    ballot.undecided.remove(seat)
    (ballot.ayes if agree else ballot.noes).append(seat)


def update_voters(state: DrollState, ballot: Ballot) -> None:
    """Whoever connects may vote. Whoever drops is waited for, so a reload does not decide it."""
    still = [seat for seat in state.seats("away") if seat in ballot.undecided]
    voted = ballot.ayes + ballot.noes
    ballot.undecided = sorted(seat for seat in state.seats("person") + still if seat not in voted)


def is_decided(ballot: Ballot) -> bool:
    ayes, noes, undecided = len(ballot.ayes), len(ballot.noes), len(ballot.undecided)
    return ayes > noes + undecided or noes >= ayes + undecided


def close_vote(state: DrollState, phase: Scoring, ballot: Ballot, step: Step) -> None:
    """More than half of the connected people must agree. The die's clock then runs on."""
    silent = [seat for seat in ballot.undecided if state.sitters[seat] == "person"]
    carried = len(ballot.ayes) > len(ballot.noes) + len(silent)
    if carried and ballot.guesser is None:
        phase.foul = "upheld"
    elif carried:
        phase.answers = [
            replace(answer, right=not answer.right) if answer.guesser == ballot.guesser else answer
            for answer in phase.answers
        ]
    phase.ballot = None
    held_ms = step.now_ms - ballot.clock.start_ms
    state.clock = state.clock.ending_at(state.clock.end_ms + held_ms)
    state.ask_again()
    step.tell_all(VoteClosed(ballot.guesser, carried))
