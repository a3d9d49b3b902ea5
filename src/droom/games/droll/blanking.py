"""Taking a drawing or a guess off every screen. The points that it earned stand."""

from collections.abc import Sequence

from msgspec import Raw
from msgspec.structs import replace

from droom.engine import Refused, Sheets
from droom.games.droll import review, rolling
from droom.games.droll.actions import BlankDie, BlankFace, BlankGuess
from droom.games.droll.faces import FACES
from droom.games.droll.gallery import Exhibit, rehang, without_erased
from droom.games.droll.state import Answer, Die, DrollState, Scoring

_NO_FACES = [Raw(b"[]")] * FACES


def blank_face(state: DrollState, action: BlankFace, sheets: Sheets) -> None:
    """The face stays blank through its owner's edits, until the host says otherwise."""
    die = state.die_of(action.die)
    if die is None or not state.family_safe:
        raise Refused("no_review", "That die is not waiting for the host.")
    if not (die.landing or die.scored):
        others = set(die.blanked) - {action.face}
        die.blanked = sorted(others | {action.face} if action.blank else others)
    elif action.blank:
        # It was rolled as the host tapped, and the roll has shuffled its faces.
        blank_die(state, BlankDie(state.turn, die.owner), sheets)


def blank_die(state: DrollState, action: BlankDie, sheets: Sheets) -> None:
    die = state.die_of(action.die) if action.turn == state.turn else None
    if die and die.landing:
        _wipe_rolled(die, sheets)
    elif die and die.proof:
        die.blanked = list(range(FACES))

    def revise(exhibit: Exhibit[Raw]) -> Exhibit[Raw]:
        is_meant = (exhibit.turn, exhibit.owner) == (action.turn, action.die)
        return replace(exhibit, faces=_NO_FACES) if is_meant else exhibit

    rehang(state, sheets, revise)


def blank_guess(state: DrollState, action: BlankGuess, sheets: Sheets) -> None:
    meant, phase = (action.turn, action.die), state.phase
    if isinstance(phase, Scoring) and (state.turn, state.table[phase.position].owner) == meant:
        phase.answers = _without_words(phase.answers, action.guesser)

    def revise(exhibit: Exhibit[Raw]) -> Exhibit[Raw]:
        if (exhibit.turn, exhibit.owner) != meant:
            return exhibit
        return replace(exhibit, answers=_without_words(exhibit.answers, action.guesser))

    rehang(state, sheets, revise)


def erase(state: DrollState, seat: int, sheets: Sheets) -> None:
    """Everything that a removed person drew or typed."""
    if own := state.die_of(seat):
        sheets.drop(own.draft)
        review.take_back(own, sheets)
        own.draft, own.inked = sheets.new_id(), []
        if own.landing:
            _wipe_rolled(own, sheets)
    for die in state.table:
        if seat < len(die.guesses):
            die.guesses[seat] = ""
    if isinstance(phase := state.phase, Scoring):
        phase.answers = [replace(a, text="") if a.guesser == seat else a for a in phase.answers]
    state.erased.append(seat)
    rehang(state, sheets, lambda exhibit: without_erased(exhibit, state.erased))


def _wipe_rolled(die: Die, sheets: Sheets) -> None:
    sheets.drop(die.landed.visible)
    sheets.drop(die.landed.bottom)
    visible, bottom = rolling.write_faces(_NO_FACES, sheets)
    die.landing = replace(die.landed, visible=visible, bottom=bottom)


def _without_words(answers: Sequence[Answer], guesser: int) -> list[Answer]:
    """Equal guesses show as one, so they go as one."""
    groups = {answer.group for answer in answers if answer.guesser == guesser}
    return [replace(answer, text="") if answer.group in groups else answer for answer in answers]
