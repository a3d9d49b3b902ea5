"""A die's draft, which is the list of its owner's edits, and the roll that ends it."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import msgspec

from droom.engine import Refused, Sheets, Step
from droom.games.droll.actions import FACES, Clear, Copy, Edit, Erase, Fill, Stroke, Undo
from droom.games.droll.state import Die, Landing

Face: TypeAlias = list[list[int]]

# Scribbling five wide loops a second for two minutes makes about 240,000.
INK_BYTES = 400_000
# A die that is out of ink can still be tidied.
_TIDYING_BYTES = 20_000


class Draft:
    """Six faces, as a list of edits leaves them. Each face has its own undo."""

    def __init__(self, edits: Iterable[Edit]) -> None:
        self._done: list[list[Edit]] = [[] for _ in range(FACES)]
        self._copied: Face = []
        for edit in edits:
            if isinstance(edit, Undo):
                del self._done[edit.face][self._start_of_last(edit.face) :]
                continue
            if isinstance(edit, Copy):
                self._copied = self.face(edit.source)
            self._done[edit.face].append(edit)

    @property
    def copy_used(self) -> bool:
        return any(isinstance(edit, Copy) for done in self._done for edit in done)

    def face(self, number: int) -> Face:
        lines: Face = []
        for edit in self._done[number]:
            match edit:
                case Stroke(continues=True) if lines:
                    lines[-1].extend(edit.points)
                case Stroke():
                    lines.append(list(edit.points))
                case Erase():
                    erased = set(edit.lines)
                    lines = [line for at, line in enumerate(lines) if at not in erased]
                case Clear():
                    lines = []
                case Copy():
                    lines = [list(line) for line in self._copied]
        return lines

    def _start_of_last(self, face: int) -> int:
        done = self._done[face]
        for at in reversed(range(len(done))):
            edit = done[at]
            if not (isinstance(edit, Stroke) and edit.continues):
                return at
        return 0


def read_draft(die: Die, sheets: Sheets) -> Draft:
    return Draft(sheets.read(die.draft, Edit))


def edit_die(die: Die, edit: Edit, step: Step) -> None:
    """Append to the draft. The game's state stays as it is, so the room need not store it."""
    if isinstance(edit, Copy):
        _check_copy(read_draft(die, step.sheets), edit)
    _append(die, [edit], step.sheets)
    step.affects_only([die.owner])


def fill_die(die: Die, fill: Fill, sheets: Sheets) -> None:
    draft = read_draft(die, sheets)
    blanks = [face for face in range(FACES) if not draft.face(face)]
    pairs = zip(blanks, fill.drawings, strict=False)
    _append(die, [Stroke(face, line) for face, drawing in pairs for line in drawing], sheets)


def roll(dice: Sequence[Die], step: Step) -> None:
    """Write out only the finished faces, so that nothing erased or undone can be seen."""
    places = step.rng.sample(range(len(dice)), len(dice))
    for die, place in zip(dice, places, strict=True):
        draft = read_draft(die, step.sheets)
        *visible, bottom = step.rng.sample(range(FACES), FACES)
        angle = step.rng.randrange(360)
        die.landing = Landing(place, angle, step.sheets.new_id(), step.sheets.new_id())
        for face in visible:
            step.sheets.append(die.landing.visible, draft.face(face))
        step.sheets.append(die.landing.bottom, draft.face(bottom))
        step.sheets.drop(die.draft)


def _check_copy(draft: Draft, copy: Copy) -> None:
    if draft.copy_used:
        raise Refused("copy_used", "A die may have only one copied face.")
    if not draft.face(copy.source) or draft.face(copy.face):
        raise Refused("bad_copy", "Copy a face that has a drawing onto one that is blank.")


def _append(die: Die, edits: Sequence[Edit], sheets: Sheets) -> None:
    inks = any(isinstance(edit, Stroke | Copy) for edit in edits)
    limit = INK_BYTES if inks else INK_BYTES + _TIDYING_BYTES
    used = sum(map(len, sheets.encoded(die.draft)))
    if used + sum(len(msgspec.json.encode(edit)) for edit in edits) > limit:
        raise Refused("out_of_ink", "This die cannot hold any more drawing.")
    for edit in edits:
        sheets.append(die.draft, edit)
