"""Drawing on a die, and the roll that ends it."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from droom.engine import Refused, Sheets, Step
from droom.games.droll.actions import Copy, Edit, Fill, Stroke
from droom.games.droll.draft import Draft
from droom.games.droll.faces import FACES
from droom.games.droll.state import Die, Landing

# Scribbling five wide loops a second for two minutes makes about 240,000.
INK_BYTES = 400_000
# A die that is out of ink can still be tidied.
_TIDYING_BYTES = 20_000


def read_draft(die: Die, sheets: Sheets) -> Draft:
    return Draft(sheets.read(die.draft, Edit))


def edit_die(die: Die, edit: Edit, step: Step) -> None:
    """Append to the draft. The game's state stays as it is, so the room need not store it."""
    if isinstance(edit, Copy):
        _check_copy(read_draft(die, step.sheets), edit)
    _append(die, [edit], step.sheets)
    step.affects_only([die.owner])


def fill_die(die: Die, fill: Fill, sheets: Sheets) -> None:
    """A drawing that does not fit is left out: a stand-in cannot see how much ink is left."""
    draft = read_draft(die, sheets)
    blanks = [face for face in range(FACES) if not draft.face(face)]
    for face, drawing in zip(blanks, fill.drawings, strict=False):
        with suppress(Refused):
            _append(die, [Stroke(face, line) for line in drawing], sheets)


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
