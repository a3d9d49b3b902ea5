"""What one viewer may know, and the moves that it offers."""

from typing import Literal, TypeAlias

from msgspec import Struct

from droom.engine import Viewer
from droom.games.droll import pacing, review, rolling
from droom.games.droll.actions import (
    GUESS_LENGTH,
    Action,
    CallFoul,
    Challenge,
    Choose,
    Clear,
    Guess,
    Ready,
    Stroke,
    Undo,
    Vote,
)
from droom.games.droll.drawing import INK_BYTES
from droom.games.droll.scoring import answers_shown, points_for
from droom.games.droll.state import (
    Answer,
    Choosing,
    Drawing,
    DrollState,
    Finished,
    Foul,
    Guessing,
    Scoring,
    Waiting,
)
from droom.games.droll.words import Language

PhaseName: TypeAlias = Literal["choosing", "drawing", "guessing", "scoring", "finished"]

_PHASE_NAMES: dict[type, PhaseName] = {
    Choosing: "choosing",
    Drawing: "drawing",
    # The names are a closed list on the wire.
    Waiting: "drawing",
    Guessing: "guessing",
    Scoring: "scoring",
    Finished: "finished",
}


class RolledDie(Struct):
    owner: int
    place: int
    angle: int
    faces: str
    """The sheet of five faces: the top, then the sides."""
    guess: str
    """The viewer's own."""
    colour: int = 0


class OpenVote(Struct):
    caller: int
    guesser: int | None
    """Whose verdict is in question; None for a foul."""
    ayes: list[int]
    noes: list[int]
    undecided: list[int]
    by_host: bool = False


class Showing(Struct):
    """The die that is being scored."""

    owner: int
    theme: str
    bottom: str
    """The sheet of the hidden face."""
    answers: list[Answer]
    foul: Foul
    points: list[int]
    """What each seat gains from this die as things stand; not yet in `scores`."""
    vote: OpenVote | None
    build_up_ms: int = 0
    """How long the guesses and the theme take to show, before the die's own seconds start."""
    held_back: int = 0
    """How many wrong guesses this viewer is not shown."""
    asking: list[int] = []
    """Who holds the die's clock, being about to call a vote."""


class Proof(Struct):
    """A finished die, as the host of a family-safe room sees it before the roll."""

    owner: int
    faces: str
    """The sheet of six faces. An edit replaces it."""
    blanked: list[int]
    passed: bool


class Desk(Struct):
    """What only a host who decides for the table is sent."""

    decision: int
    proofs: list[Proof]


class DrollView(Struct):
    seat: int | None
    phase: PhaseName
    turn: int
    turns: int
    language: Language
    short: bool
    seconds: int
    """The length of the phase's clock."""
    scores: list[int]
    ready: list[int]
    awaited: list[int]
    can_act: bool
    card: list[str] = []
    choice: int | None = None
    draft: str | None = None
    """The sheet of the viewer's own edits."""
    ink_bytes: int = INK_BYTES
    """How much JSON the draft may hold."""
    guess_length: int = GUESS_LENGTH
    dice: list[RolledDie] = []
    countdown_by: int | None = None
    showing: Showing | None = None
    gallery: str | None = None
    """The sheet of every die, once the game is over."""
    roll: int = 1
    rolls: int = 1
    party: bool = False
    crowd: bool = False
    """Too many people for a vote, so the host decides."""
    family_safe: bool = False
    reviewing: bool = False
    """Pens are down, and the roll waits for the host."""
    last_call: bool = False
    spent_cards: list[int] = []
    """The deck's cards of the turns that are over; sent between turns and at the end."""
    desk: Desk | None = None
    interval_ms: int = 0
    """How long the leaders are shown before the time to guess this roll starts."""


def view_of(state: DrollState, viewer: Viewer) -> DrollView:
    phase = state.phase
    view = DrollView(
        seat=viewer,
        phase=_PHASE_NAMES[type(phase)],
        turn=state.turn,
        turns=state.options.turns,
        language=state.options.language,
        short=state.options.short and not (isinstance(phase, Guessing) and phase.untimed),
        seconds=state.clock.length_ms // 1000,
        scores=list(state.scores),
        ready=list(state.ready),
        awaited=pacing.awaited(state),
        can_act=viewer in pacing.actors(state),
        roll=state.roll,
        rolls=rolling.rolls_this_turn(state),
        party=state.options.party,
        crowd=state.is_crowd,
        family_safe=state.family_safe,
        reviewing=isinstance(phase, Waiting),
        last_call=state.last_call is not None,
    )
    if pacing.readiness_is_private(state):
        view.ready = [seat for seat in view.ready if seat == viewer]
        view.awaited = [seat for seat in view.awaited if seat == viewer]
    if own := state.die_of(viewer):
        view.card = [theme.text for theme in own.card]
        if not isinstance(phase, Choosing) or viewer in state.ready:
            view.choice = own.choice
        if isinstance(phase, Drawing):
            view.draft = own.draft
    for die in state.table:
        lie = die.landed
        guess = die.guesses[viewer] if viewer is not None and viewer < len(die.guesses) else ""
        view.dice.append(RolledDie(die.owner, lie.place, lie.angle, lie.visible, guess, lie.colour))
    if isinstance(phase, Choosing | Finished):
        view.spent_cards = state.dealt.cards[: state.dealt.spent]
    match phase:
        case Guessing():
            view.countdown_by = phase.countdown_by
            view.interval_ms = pacing.interval_ms(state)
        case Scoring():
            view.showing = _showing(state, phase, viewer)
        case Finished():
            view.gallery = state.gallery
    return view


def host_view_of(state: DrollState, viewer: Viewer) -> DrollView:
    view = view_of(state, viewer)
    if review.host_decides(state):
        proofs = [
            Proof(die.owner, die.proof, list(die.blanked), die.passed)
            for die in state.dice
            if die.proof
        ]
        view.desk = Desk(state.decision, proofs)
    if view.showing and isinstance(state.phase, Scoring):
        view.showing.answers, view.showing.held_back = list(state.phase.answers), 0
    return view


def _showing(state: DrollState, phase: Scoring, viewer: Viewer) -> Showing:
    die = state.table[phase.position]
    vote = None
    if ballot := phase.ballot:
        sides = list(ballot.ayes), list(ballot.noes), list(ballot.undecided)
        vote = OpenVote(ballot.caller, ballot.guesser, *sides, ballot.by_host)
    answers = answers_shown(state, die, phase.answers, viewer)
    return Showing(
        owner=die.owner,
        theme=die.theme.text,
        bottom=die.landed.bottom,
        answers=answers,
        foul=phase.foul,
        points=points_for(state, die, phase),
        vote=vote,
        build_up_ms=phase.build_up_ms,
        held_back=len(phase.answers) - len(answers),
        asking=list(phase.asking),
    )


def sheets_in(view: DrollView) -> list[str]:
    named = [view.draft, view.gallery, view.showing.bottom if view.showing else None]
    named += [proof.faces for proof in view.desk.proofs] if view.desk else []
    return [die.faces for die in view.dice] + [sheet for sheet in named if sheet is not None]


def moves_in(view: DrollView) -> list[Action]:
    if not view.can_act:
        return []
    if view.phase == "choosing":
        return [Choose(0), Choose(1)]
    if view.showing and view.showing.vote:
        return [Vote(agree=True), Vote(agree=False)]
    moves: list[Action] = [Ready(view.seat not in view.ready)]
    if view.phase == "drawing":
        moves += [Stroke(0, [200, 700, 500, 200, 800, 700]), Undo(0), Clear(0)]
    elif view.showing:
        answers = [] if view.family_safe else view.showing.answers
        moves += [Challenge(each.guesser) for each in answers if not each.challenged]
        moves += [CallFoul()] if view.showing.foul == "uncalled" else []
    else:
        # Any word would do, and the seat's own theme is one in the right language.
        word = view.card[0] if view.card else "?"
        moves += [Guess(die.owner, word) for die in view.dice if die.owner != view.seat]
    return moves
