"""What one viewer may know, and the moves that it offers."""

from typing import Literal, TypeAlias

from msgspec import Struct

from droom.engine import Viewer
from droom.games.droll import rules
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
from droom.games.droll.scoring import points_for
from droom.games.droll.state import (
    Answer,
    Choosing,
    Drawing,
    DrollState,
    Finished,
    Foul,
    Guessing,
    Scoring,
)
from droom.games.droll.words import Language

PhaseName: TypeAlias = Literal["choosing", "drawing", "guessing", "scoring", "finished"]

_PHASE_NAMES: dict[type, PhaseName] = {
    Choosing: "choosing",
    Drawing: "drawing",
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


class OpenVote(Struct):
    caller: int
    guesser: int | None
    """Whose verdict is in question; None for a foul."""
    ayes: list[int]
    noes: list[int]
    undecided: list[int]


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


def view_of(state: DrollState, viewer: Viewer) -> DrollView:
    phase = state.phase
    view = DrollView(
        seat=viewer,
        phase=_PHASE_NAMES[type(phase)],
        turn=state.turn,
        turns=state.options.turns,
        language=state.options.language,
        short=state.options.short,
        seconds=state.clock.length_ms // 1000,
        scores=list(state.scores),
        ready=list(state.ready),
        awaited=rules.awaited(state),
        can_act=viewer in rules.actors(state),
    )
    if own := state.die_of(viewer):
        view.card = [theme.text for theme in own.card]
        if not isinstance(phase, Choosing) or viewer in state.ready:
            view.choice = own.choice
        if isinstance(phase, Drawing):
            view.draft = own.draft
    for die in state.dice:
        if landing := die.landing:
            guess = "" if viewer is None else die.guesses[viewer]
            view.dice.append(
                RolledDie(die.owner, landing.place, landing.angle, landing.visible, guess)
            )
    match phase:
        case Guessing():
            view.countdown_by = phase.countdown_by
        case Scoring():
            view.showing = _showing(state, phase)
        case Finished():
            view.gallery = state.gallery
    return view


def _showing(state: DrollState, phase: Scoring) -> Showing:
    die = state.dice[phase.position]
    vote = None
    if ballot := phase.ballot:
        sides = list(ballot.ayes), list(ballot.noes), list(ballot.undecided)
        vote = OpenVote(ballot.caller, ballot.guesser, *sides)
    answers, points = list(phase.answers), points_for(state, phase)
    return Showing(die.owner, die.theme.text, die.landed.bottom, answers, phase.foul, points, vote)


def sheets_in(view: DrollView) -> list[str]:
    named = [view.draft, view.gallery, view.showing.bottom if view.showing else None]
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
        moves += [Challenge(each.guesser) for each in view.showing.answers if not each.challenged]
        moves += [CallFoul()] if view.showing.foul == "uncalled" else []
    else:
        # Any word would do, and the seat's own theme is one in the right language.
        moves += [Guess(die.owner, view.card[0]) for die in view.dice if die.owner != view.seat]
    return moves
