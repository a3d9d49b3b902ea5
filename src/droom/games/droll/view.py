"""What one viewer may know, and the moves that it offers."""

from typing import Literal, TypeAlias, cast

from msgspec import Struct

from droom.engine import Viewer
from droom.engine.together import named
from droom.games.droll import pacing, rolling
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
from droom.games.droll.drawing import INK_BYTES, ink_bytes
from droom.games.droll.faces import FACES
from droom.games.droll.scoring import answers_shown, points_for
from droom.games.droll.state import (
    Answer,
    Choosing,
    Die,
    Drawing,
    DrollState,
    Finished,
    Foul,
    Guessing,
    Reviewing,
    Scoring,
    Share,
)
from droom.games.droll.words import Language
from droom.games.droll.words.easy import pictures

PhaseName: TypeAlias = Literal[
    "choosing", "drawing", "reviewing", "guessing", "scoring", "finished"
]


class RolledDie(Struct):
    owner: int
    place: int
    angle: int
    faces: str
    """The sheet of five faces: the top, then the sides."""
    guess: str
    """The viewer's own."""
    colour: int
    crew: list[int]
    """All who drew it, the owner first."""
    may_guess: bool


class OpenVote(Struct):
    caller: int
    guesser: int | None
    """Whose verdict is in question; None for a foul."""
    ayes: list[int]
    noes: list[int]
    undecided: list[int]
    by_host: bool


class Showing(Struct):
    """The die that is being scored."""

    owner: int
    theme: str
    bottom: str
    """The sheet of the hidden face."""
    answers: list[Answer]
    """One that is blanked, or waits for the host, has no text."""
    foul: Foul
    points: list[int]
    """What each seat gains from this die as things stand; not yet in `scores`."""
    vote: OpenVote | None
    build_up_ms: int
    """How long the guesses and the theme take to show, before the die's own seconds start."""
    asking: list[int]
    """Who holds the die's clock, being about to call a vote."""
    artists: list[int]
    """Who drew each face: the top, the sides, the bottom."""
    guessers: int
    """How many could have guessed it."""


class Desk(Struct):
    """What only a host who decides for the table is sent."""

    decision: int


class DrollView(Struct):
    seat: int | None
    phase: PhaseName
    turn: int
    turns: int
    language: Language
    short: bool
    easy: bool
    seconds: int
    """The length of the phase's clock."""
    scores: list[int]
    ready: list[int]
    awaited: list[int]
    """While more than ten are awaited, this and `ready` tell a seat only of itself."""
    can_act: bool
    crews: list[list[int]] = []
    """Until the roll, who draws each die, if several share one. A seat is sent only its own."""
    card: list[str] = []
    pictures: list[str] = []
    """With easy themes, the name of each one's picture; "" for a theme that has none."""
    choice: int | None = None
    draft: str | None = None
    """The sheet of the viewer's own edits."""
    faces: int = FACES
    """How many the viewer draws, numbered from 0."""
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
    crowd: bool = False
    """Too many people for a vote, so the host decides."""
    family_safe: bool = False
    last_call: bool = False
    spent_cards: list[int] = []
    """The deck's cards of the turns that are over; sent between turns and at the end."""
    desk: Desk | None = None
    interval_ms: int = 0
    """How long the leaders are shown before the time to guess this roll starts."""


def view_of(state: DrollState, viewer: Viewer) -> DrollView:
    phase, seat = state.phase, viewer.seat
    view = DrollView(
        seat=seat,
        phase=cast(PhaseName, type(phase).__name__.lower()),
        turn=state.turn,
        turns=state.options.turns,
        language=state.options.language,
        short=state.options.short and not (isinstance(phase, Guessing) and phase.untimed),
        easy=state.options.easy,
        seconds=state.clock.length_ms // 1000,
        scores=list(state.scores),
        ready=list(state.ready),
        awaited=pacing.awaited(state),
        can_act=seat in pacing.actors(state),
        roll=state.roll,
        rolls=rolling.rolls_this_turn(state),
        crowd=state.is_crowd,
        family_safe=state.family_safe,
        last_call=bool(state.last_call or state.absences.last_call),
    )
    if seat is not None and named(view.awaited) is None:
        view.ready = [each for each in view.ready if each == seat]
        view.awaited = [each for each in view.awaited if each == seat]
    if viewer.role == "host" and state.host_decides:
        view.desk = Desk(state.decision)
    if isinstance(phase, Drawing | Reviewing) and state.has_crews:
        view.crews = [die.crew for die in state.dice if seat is None or seat in die.crew]
    if work := state.work_of(seat):
        _show_own(view, *work)
    for die in state.table:
        lie, guess = die.landed, die.guess_of(seat)
        at_rest = die.owner, lie.place, lie.angle, lie.visible
        view.dice.append(RolledDie(*at_rest, guess or "", lie.colour, die.crew, guess is not None))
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


def _show_own(view: DrollView, die: Die, share: Share) -> None:
    view.card = [theme.text for theme in die.card]
    if view.easy:
        view.pictures = [pictures(view.language).get(text, "") for text in view.card]
    if view.phase != "choosing" or view.seat in view.ready:
        view.choice = die.choice
    if view.phase == "drawing":
        view.draft, view.faces, view.ink_bytes = share.draft, share.size, ink_bytes(share)


def _showing(state: DrollState, phase: Scoring, viewer: Viewer) -> Showing:
    die = state.table[phase.position]
    vote = None
    if ballot := phase.ballot:
        sides = list(ballot.ayes), list(ballot.noes), list(ballot.undecided)
        vote = OpenVote(ballot.caller, ballot.guesser, *sides, ballot.by_host)
    return Showing(
        owner=die.owner,
        theme=die.theme.text,
        bottom=die.landed.bottom,
        answers=list(phase.answers)
        if viewer.role == "host"
        else answers_shown(state, phase.answers),
        foul=phase.foul,
        points=points_for(state, die, phase),
        vote=vote,
        build_up_ms=phase.build_up_ms,
        asking=list(phase.asking),
        artists=list(die.landed.artists),
        guessers=sum(die.guess_of(seat) is not None for seat in state.seats("here", "away", "bot")),
    )


def sheets_in(view: DrollView) -> list[str]:
    others = view.draft, view.gallery, view.showing.bottom if view.showing else None
    return [die.faces for die in view.dice] + [sheet for sheet in others if sheet is not None]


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
        moves += [Guess(die.owner, word) for die in view.dice if die.may_guess]
    return moves
