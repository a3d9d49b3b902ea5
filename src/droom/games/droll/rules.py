"""The order of a turn: choose, draw, and then for each roll guess and score."""

from msgspec.json import encode

from droom.engine import Refused, Step
from droom.engine.together import named, quietly
from droom.games.droll import crews, drawing, guessing, pacing, rolling, scoring, voting
from droom.games.droll.actions import (
    Action,
    CallFoul,
    Challenge,
    Choose,
    Consider,
    Decide,
    Edit,
    Fill,
    Guess,
    HostAction,
    MoveOn,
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
    Reviewing,
    Scoring,
    Share,
)

FEWEST_SEATS = 3


def start(options: DrollOptions, step: Step) -> DrollState:
    pack = step.uploads.get("droll")
    if options.own_themes_only and pack is None:
        raise Refused("no_themes", "Add a list of your own themes, or allow the deck.")
    clock = step.clock(pacing.CHOOSE_SECONDS)
    state = DrollState(options, [], [], Dealt(pack), step.sheets.new_id(), clock)
    state.family_safe = step.family_safe
    _read_roster(state, step)
    _begin_turn(state, list(range(len(step.roster))), step)
    return state


def apply(state: DrollState, seat: int, action: Action, step: Step) -> None:
    was_ready = list(state.ready)
    with quietly(seat, step, lambda: _public(state, step)):
        _make_move(state, seat, action, step)
        settle(state, step)
    if step.affected is not None and state.ready != was_ready:
        # The shared screen shows who is ready, also while the phones are spared it.
        step.affects_only([seat, None])


def _make_move(state: DrollState, seat: int, action: Action, step: Step) -> None:
    match state.phase, state.work_of(seat), action:
        case Choosing(), (die, _), Choose():
            die.choice = action.theme
            _set_ready(state, seat, step)
        case Drawing(), (_, share), edit if isinstance(edit, Edit):
            drawing.edit_share(share, edit, step.sheets)
            if share.faces:
                drawing.take_back(share, step.works)
                _set_ready(state, seat, step, ready=False)
        case Drawing(), (_, share), Fill() as fill:
            drawing.fill_share(share, fill, step.sheets)
            drawing.take_back(share, step.works)
            _set_ready(state, seat, step)
        case Guessing() as phase, _, Guess() as guess:
            guessing.write_guess(state, seat, guess, step)
            if not guess.typing and not pacing.is_done(state, step):
                guessing.start_countdown_if_due(state, phase, seat, step)
        case Drawing() | Guessing() | Scoring(ballot=None), _, Ready(ready=ready):
            _set_ready(state, seat, step, ready=ready)
        case Scoring(ballot=None) as phase, _, Consider(asking=asking):
            voting.consider(phase, seat, asking=asking)
        case Scoring(ballot=None) as phase, _, Challenge(guesser=guesser):
            voting.call_vote(state, phase, seat, guesser, step)
        case Scoring(ballot=None) as phase, _, CallFoul():
            voting.call_vote(state, phase, seat, None, step)
        case Scoring(ballot=Ballot() as ballot), _, Vote(agree=agree):
            voting.cast_vote(ballot, seat, agree=agree)
        case _:
            raise _wrong_phase()


def host_apply(state: DrollState, action: HostAction, step: Step) -> None:
    match state.phase, action:
        case Scoring(position=at) as phase, Decide() as word if state.table[at].owner == word.die:
            voting.decide(state, phase, word, step)
        case Choosing() | Drawing() | Guessing() | Scoring(), MoveOn(decision=state.decision):
            if not state.host_decides:
                raise Refused("table_decides", "The table moves on when all are ready.")
            _move_on(state, step)
        case _:
            raise _wrong_phase()
    settle(state, step)


def on_roster(state: DrollState, step: Step) -> None:
    _read_roster(state, step)
    settle(state, step)


def on_deadline(state: DrollState, step: Step) -> None:
    if isinstance(state.phase, Scoring) and state.phase.hold:
        state.phase.asking = []
    else:
        _move_on(state, step)
    settle(state, step)


def finish_now(state: DrollState, step: Step) -> None:
    """A roll whose guessing is over counts. Other finished dice only hang in the gallery."""
    if isinstance(state.phase, Scoring):
        scoring.put_roll_away(state, state.phase, step)
    else:
        for die in state.table:
            scoring.hang(state, die, step)
    for roll in state.to_come:
        for place, die in enumerate(die for die in state.dice if die.owner in roll):
            rolling.land(state, die, place, step)
            scoring.hang(state, die, step)
    _end_turn(state, step)
    state.enter(Finished(), state.clock)


def settle(state: DrollState, step: Step) -> None:
    """Draw the consequences of a step, and move on for as long as nothing is waited for."""
    while True:
        match state.phase:
            case Drawing() if state.family_safe:
                for share in state.shares:
                    if share.artist in state.ready:
                        drawing.hand_in(share, step.works)
            case Reviewing():
                rolling.plan_rolls(state, step)
            case Scoring(ballot=Ballot() as ballot) as phase:
                voting.update_voters(state, phase, ballot)
            case Scoring() as phase:
                voting.update_hold(state, phase, step)
        if not (pacing.is_done(state, step) or pacing.follow_clocks(state, step)):
            break
        _move_on(state, step)


def _move_on(state: DrollState, step: Step) -> None:
    """End whatever the clock is timing."""
    options = state.options
    if isinstance(state.phase, Choosing | Drawing | Guessing):
        state.absences.time_out(pacing.holding_up(state, step.roster), step.roster)
    match state.phase:
        case Choosing():
            _begin_drawing(state, step)
        case Drawing():
            for share in state.shares:
                drawing.hand_in(share, step.works)
                step.sheets.drop(share.draft)
            state.enter(Reviewing(), state.clock)
        case Reviewing() if state.to_come:
            rolling.roll(state, step)
            clock = step.clock(options.guess_seconds, USUAL_SECONDS)
            clock = clock.ending_at(clock.end_ms + pacing.interval_ms(state))
            state.enter(Guessing(untimed=step.timing.clocks == "off"), clock)
            step.tell_all(DiceRolled())
        case Reviewing():
            _next_turn(state, step)
        case Guessing():
            _show_next(state, 0, step)
        case Scoring(ballot=Ballot() as ballot) as phase:
            voting.count_votes(state, phase, ballot, step)
        case Scoring() as phase:
            scoring.put_away(state, phase, step)
            _show_next(state, phase.position + 1, step)


def _show_next(state: DrollState, first: int, step: Step) -> None:
    for position, die in enumerate(state.table):
        if position >= first and not die.is_withdrawn(step.roster):
            return scoring.show_die(state, position, step)
    return _end_roll(state, step)


def _set_ready(state: DrollState, seat: int, step: Step, *, ready: bool = True) -> None:
    if ready == (seat in state.ready):
        return
    if not ready:
        state.ready.remove(seat)
        return
    state.ready.append(seat)
    if pacing.is_done(state, step):
        return
    if named(pacing.awaited(state)) is not None:
        step.tell_all(Readied(seat))
    if isinstance(state.phase, Guessing):
        guessing.start_countdown_if_due(state, state.phase, seat, step)


def _public(state: DrollState, step: Step) -> object:
    """All that a move can change for other seats without an event."""
    on_show = encode(state.phase) if isinstance(state.phase, Scoring) else None
    clocks = state.last_call, state.absences.last_call, pacing.deadline(state, step.roster)
    return state.decision, named(pacing.awaited(state)), on_show, clocks


def _read_roster(state: DrollState, step: Step) -> None:
    state.sitters = [seat.presence for seat in step.roster]
    state.scores += [0] * (len(state.sitters) - len(state.scores))
    state.host = next((number for number, seat in enumerate(step.roster) if seat.host), None)


def _begin_turn(state: DrollState, seats: list[int], step: Step) -> None:
    state.turn, state.roll = state.turn + 1, 1
    formed = crews.form_crews(state.options, seats, step.roster, step.rng)
    for crew, card in zip(formed, deal(state, formed, step), strict=True):
        sizes = zip(crew, crews.share_faces(len(crew)), strict=True)
        shares = [Share(seat, size, step.works.new_sheet(seat)) for seat, size in sizes]
        state.dice.append(Die(shares, card))
    state.enter(Choosing(), step.clock(pacing.CHOOSE_SECONDS))
    step.tell_all(CardsDealt(state.turn))
    if state.has_crews:
        _begin_drawing(state, step)


def _begin_drawing(state: DrollState, step: Step) -> None:
    state.enter(Drawing(), pacing.drawing_clock(state, step))
    step.tell_all(DrawingBegan())


def _end_roll(state: DrollState, step: Step) -> None:
    for die in state.table:
        rolling.clear_away(die, step)
    rolling.plan_rolls(state, step)
    state.roll += bool(state.to_come)
    state.enter(Reviewing(), state.clock)


def _end_turn(state: DrollState, step: Step) -> None:
    for die in state.dice:
        rolling.clear_away(die, step)
    state.dice, state.to_come = [], []
    state.dealt.spent = len(state.dealt.cards)


def _next_turn(state: DrollState, step: Step) -> None:
    _end_turn(state, step)
    seats = state.seats("here", "away", "bot")
    if state.turn < state.options.turns and len(seats) >= FEWEST_SEATS:
        _begin_turn(state, seats, step)
    else:
        state.enter(Finished(), state.clock)


def _wrong_phase() -> Refused:
    return Refused("wrong_phase", "That cannot be done in this part of the turn.")
