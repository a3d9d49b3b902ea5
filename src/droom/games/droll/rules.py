"""The order of a turn: choose, draw, guess, score."""

from droom.engine import Refused, Step
from droom.games.droll import drawing, guessing, scoring, voting
from droom.games.droll.actions import (
    Action,
    CallFoul,
    Challenge,
    Choose,
    Edit,
    Fill,
    Guess,
    Ready,
    Vote,
)
from droom.games.droll.dealing import deal
from droom.games.droll.events import CardsDealt, DiceRolled, DrawingBegan, Readied
from droom.games.droll.options import USUAL_SECONDS, DrollOptions
from droom.games.droll.state import (
    Ballot,
    Choosing,
    Dealt,
    Die,
    Drawing,
    DrollState,
    Finished,
    Guessing,
    Scoring,
    sitter_of,
)

FEWEST_SEATS = 3
CHOOSE_SECONDS = 15


def start(options: DrollOptions, step: Step) -> DrollState:
    sitters = [sitter_of(seat) for seat in step.roster]
    gallery = step.sheets.new_id()
    clock = step.clock(CHOOSE_SECONDS)
    state = DrollState(options, sitters, [0] * len(sitters), Dealt(step.upload), gallery, clock)
    _begin_turn(state, list(range(len(sitters))), step)
    return state


def actors(state: DrollState) -> list[int]:
    """The seats that may act. Bots sit out the scoring, so they neither vote nor hurry it."""
    match state.phase:
        case Finished():
            return []
        case Scoring(ballot=Ballot(undecided=undecided)):
            return list(undecided)
        case Scoring():
            return state.seats("person", "away")
    return state.seats("person", "away", "bot")


def awaited(state: DrollState) -> list[int]:
    return [seat for seat in actors(state) if seat not in state.ready]


def apply(state: DrollState, seat: int, action: Action, step: Step) -> None:
    die = state.die_of(seat)
    assert die is not None, "every seat that may act has a die"
    match state.phase, action:
        case Choosing(), Choose():
            die.choice = action.theme
            _set_ready(state, seat, step)
        case Drawing(), edit if isinstance(edit, Edit):
            drawing.edit_die(die, edit, step)
        case Drawing(), Fill() as fill:
            drawing.fill_die(die, fill, step.sheets)
            _set_ready(state, seat, step)
        case Guessing() as phase, Guess() as guess:
            _guess(state, phase, seat, guess, step)
        case Drawing() | Guessing() | Scoring(ballot=None), Ready(ready=ready):
            _set_ready(state, seat, step, ready=ready)
        case Scoring(ballot=None) as phase, Challenge(guesser=guesser):
            voting.call_vote(state, phase, seat, guesser, step)
        case Scoring(ballot=None) as phase, CallFoul():
            voting.call_vote(state, phase, seat, None, step)
        case Scoring(ballot=Ballot() as ballot), Vote(agree=agree):
            voting.cast_vote(ballot, seat, agree=agree)
        case _:
            raise Refused("wrong_phase", "That cannot be done in this part of the turn.")
    _move_on_if_done(state, step)


def on_roster(state: DrollState, step: Step) -> None:
    state.sitters = [sitter_of(seat) for seat in step.roster]
    if isinstance(state.phase, Scoring) and state.phase.ballot:
        voting.update_voters(state, state.phase.ballot)
    _move_on_if_done(state, step)


def on_deadline(state: DrollState, step: Step) -> None:
    _move_on(state, step)
    _move_on_if_done(state, step)


def _move_on(state: DrollState, step: Step) -> None:
    """End whatever the clock is timing."""
    options = state.options
    match state.phase:
        case Choosing():
            state.enter(Drawing(), step.clock(options.draw_seconds, USUAL_SECONDS))
            step.tell_all(DrawingBegan())
        case Drawing():
            drawing.roll(state.dice, step)
            state.enter(Guessing(), step.clock(options.guess_seconds, USUAL_SECONDS))
            step.tell_all(DiceRolled())
        case Guessing():
            scoring.show_die(state, 0, step)
        case Scoring(ballot=Ballot() as ballot) as phase:
            voting.close_vote(state, phase, ballot, step)
        case Scoring() as phase:
            scoring.put_away(state, phase, step)
            if phase.position + 1 < len(state.dice):
                scoring.show_die(state, phase.position + 1, step)
            else:
                _end_turn(state, step)


def _move_on_if_done(state: DrollState, step: Step) -> None:
    while _is_done(state):
        _move_on(state, step)


def _is_done(state: DrollState) -> bool:
    match state.phase:
        case Finished():
            return False
        case Scoring(ballot=Ballot() as ballot):
            return voting.is_decided(ballot)
        case Guessing():
            # A bot dawdles over its last look in the short game, but nobody waits for that.
            return all(
                state.sitters[seat] == "bot" and guessing.has_guessed_all(state, seat)
                for seat in awaited(state)
            )
        case Scoring():
            watching = state.seats("person")
            return bool(watching) and all(seat in state.ready for seat in watching)
    return not awaited(state)


def _guess(state: DrollState, phase: Guessing, seat: int, guess: Guess, step: Step) -> None:
    guessing.write_guess(state, seat, guess)
    if _is_done(state):
        return
    if not guess.typing and guessing.countdown_is_due(state, phase, seat):
        guessing.start_countdown(state, phase, seat, step)
    else:
        step.affects_only([seat])


def _set_ready(state: DrollState, seat: int, step: Step, *, ready: bool = True) -> None:
    if ready == (seat in state.ready):
        return
    if not ready:
        state.ready.remove(seat)
        return
    state.ready.append(seat)
    if _is_done(state):
        return
    step.tell_all(Readied(seat))
    if isinstance(state.phase, Guessing) and guessing.countdown_is_due(state, state.phase, seat):
        guessing.start_countdown(state, state.phase, seat, step)


def _begin_turn(state: DrollState, seats: list[int], step: Step) -> None:
    state.turn += 1
    state.dice = [
        Die(seat, card, step.sheets.new_id(), [""] * len(state.sitters))
        for seat, card in zip(seats, deal(state, seats, step), strict=True)
    ]
    state.enter(Choosing(), step.clock(CHOOSE_SECONDS))
    step.tell_all(CardsDealt(state.turn))


def _end_turn(state: DrollState, step: Step) -> None:
    for die in state.dice:
        step.sheets.drop(die.landed.visible)
        step.sheets.drop(die.landed.bottom)
    seats = state.seats("person", "away", "bot")
    if state.turn < state.options.turns and len(seats) >= FEWEST_SEATS:
        _begin_turn(state, seats, step)
    else:
        state.dice = []
        state.enter(Finished(), state.clock)
