"""Whom the game waits for, and for how long."""

from droom.engine import Clock, Deadline, Roster, Step
from droom.games.droll import crews, rolling, voting
from droom.games.droll.faces import FACES
from droom.games.droll.guessing import has_guessed_all
from droom.games.droll.options import USUAL_SECONDS, DrollOptions
from droom.games.droll.scoring import CREW_SHOW_SECONDS, SHOW_SECONDS, build_up_ms
from droom.games.droll.state import (
    Ballot,
    Choosing,
    Drawing,
    DrollState,
    Finished,
    Guessing,
    Reviewing,
    Scoring,
)

CHOOSE_SECONDS = 15
THINKING_SECONDS = 30
STRAGGLER_SECONDS = 10
LEADERS_MS = 4500


def actors(state: DrollState) -> list[int]:
    """The seats that may act. Bots sit out the scoring, so they neither vote nor hurry it."""
    match state.phase:
        case Choosing() | Drawing():
            artists = (share.artist for share in state.shares)
            return sorted(seat for seat in artists if state.sitters[seat] != "gone")
        case Guessing():
            by_seat = enumerate(zip(*(die.guesses for die in state.table), strict=True))
            return [
                seat
                for seat, guesses in by_seat
                if state.sitters[seat] != "gone" and guesses.count(None) < len(guesses)
            ]
        case Scoring(ballot=Ballot(undecided=undecided)):
            return list(undecided)
        case Scoring():
            return state.seats("here", "away")
    return []


def awaited(state: DrollState) -> list[int]:
    ready = set(state.ready)
    return [seat for seat in actors(state) if seat not in ready]


def drawing_clock(state: DrollState, step: Step) -> Clock:
    """It is for whoever has the most faces."""
    faces = max(share.size for share in state.shares)
    seconds = _to_draw(faces, state.options.draw_seconds)
    return step.clock(seconds, _to_draw(faces, USUAL_SECONDS))


def _to_draw(faces: int, seconds_for_all: int) -> int:
    """One face takes as much thought as six, so only the rest of the time is shared out."""
    thinking = min(seconds_for_all, THINKING_SECONDS)
    return thinking + (seconds_for_all - thinking) * faces // FACES


def interval_ms(state: DrollState) -> int:
    """How long the leaders are shown before a roll. It is not taken from the time to guess."""
    is_later = state.roll > 1 or (state.turn > 1 and state.is_party)
    return LEADERS_MS if is_later and any(state.scores) else 0


def is_done(state: DrollState, step: Step) -> bool:
    """Whether the phase can end before its time."""
    match state.phase:
        case Finished():
            return False
        case Reviewing():
            faces = (mark for die in rolling.next_dice(state) for mark in die.faces)
            return not any(map(step.works.waits, faces))
        case Scoring(ballot=Ballot() as ballot):
            return voting.is_decided(ballot)
        case Scoring(asking=asking):
            watching = state.seats("here")
            return bool(watching) and not asking and set(watching) <= set(state.ready)
    return not holding_up(state, step.roster)


def follow_clocks(state: DrollState, step: Step) -> bool:
    """Start or stop the last calls. True if only people who have been given up are awaited."""
    at_once = isinstance(state.phase, Choosing | Drawing | Guessing)
    match state.phase:
        case Guessing() | Scoring(ballot=None, hold=None) if state.is_crowd and _most_ready(state):
            state.last_call = state.last_call or step.clock(STRAGGLER_SECONDS)
        case _:
            state.last_call = None
    return state.absences.follow(holding_up(state, step.roster) if at_once else (), step)


def deadline(state: DrollState, roster: Roster) -> Deadline | None:
    match state.phase:
        case Finished() | Reviewing():
            return None
        case Scoring(ballot=Ballot(clock=clock)):
            return clock.deadline(roster, awaited(state))
        case Scoring(hold=hold, asking=asking) if hold:
            return hold.deadline(roster, asking)
    waited_for = holding_up(state, roster)
    last_call = state.last_call.deadline(roster, waited_for) if state.last_call else None
    ends = state.absences.deadline(state.clock, roster, waited_for), last_call
    return min(filter(None, ends), key=lambda end: end.at_ms, default=None)


def usual_seconds(options: DrollOptions, seats: int) -> float:
    """A game's length by its clocks. The short game's countdown cuts a quarter off guessing."""
    guessing = (options.guess_seconds or USUAL_SECONDS) * (0.75 if options.short else 1)
    [dice] = crews.count_crews(options, [seats])
    choosing, showing = (CHOOSE_SECONDS, SHOW_SECONDS) if dice == seats else (0, CREW_SHOW_SECONDS)
    drawing = _to_draw(max(crews.share_faces(seats // dice)), options.draw_seconds or USUAL_SECONDS)
    scoring = dice * (showing + build_up_ms(seats // 2) / 1000)
    return options.turns * (choosing + drawing + rolling.rolls_for(dice) * guessing + scoring)


def holding_up(state: DrollState, roster: Roster) -> list[int]:
    """A bot dawdles over its last look in the short game, but nobody waits for that."""
    seats = awaited(state)
    if isinstance(state.phase, Guessing):
        return [s for s in seats if not (roster[s].bot and has_guessed_all(state, s, roster))]
    return seats


def _most_ready(state: DrollState) -> bool:
    """Four in five of the connected people."""
    people = {seat for seat in actors(state) if state.sitters[seat] == "here"}
    return bool(people) and 5 * len(people.intersection(state.ready)) >= 4 * len(people)
