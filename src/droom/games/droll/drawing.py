"""Drawing on one's share of a die."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from droom.engine import Refused, Sheets, Works
from droom.games.droll.actions import Copy, Edit, Fill, Stroke
from droom.games.droll.draft import Draft
from droom.games.droll.faces import FACES
from droom.games.droll.state import Share

# Scribbling five wide loops a second for two minutes makes about 240,000.
INK_BYTES = 400_000
# A die that is out of ink can still be tidied.
_TIDYING_BYTES = 20_000


def ink_bytes(share: Share) -> int:
    return INK_BYTES * share.size // FACES


def read_draft(share: Share, sheets: Sheets) -> Draft:
    return Draft(sheets.encoded(share.draft))


def edit_share(share: Share, edit: Edit, sheets: Sheets) -> None:
    """Append to the draft. The game's state stays as it is, so the room need not store it."""
    if edit.face >= share.size:
        raise Refused("bad_face", "That face is a crew-mate's to draw.")
    if isinstance(edit, Copy):
        _check_copy(read_draft(share, sheets), edit)
    _append(share, [edit], sheets)


def fill_share(share: Share, fill: Fill, sheets: Sheets) -> None:
    """A drawing that does not fit is left out: a stand-in cannot see how much ink is left."""
    draft = read_draft(share, sheets)
    blanks = [face for face in range(share.size) if not draft.count_lines(face)]
    for face, drawing in zip(blanks, fill.drawings, strict=False):
        with suppress(Refused):
            _append(share, [Stroke(face, line) for line in drawing], sheets)


def hand_in(share: Share, works: Works) -> None:
    """Only the finished faces become works, so nothing erased or undone is ever seen."""
    if not share.faces:
        draft = read_draft(share, works.sheets)
        share.faces = [
            works.add(share.artist, "drawing", draft.face(face)) if draft.count_lines(face) else ""
            for face in range(share.size)
        ]


def take_back(share: Share, works: Works) -> None:
    """What was handed in goes, and with it the host's pass."""
    for mark in share.faces:
        works.discard(mark)
    share.faces = []


def _check_copy(draft: Draft, copy: Copy) -> None:
    if draft.copy_used:
        raise Refused("copy_used", "A die may have only one copied face.")
    if not draft.count_lines(copy.source) or draft.count_lines(copy.face):
        raise Refused("bad_copy", "Copy a face that has a drawing onto one that is blank.")


def _append(share: Share, edits: Sequence[Edit], sheets: Sheets) -> None:
    inks = any(isinstance(edit, Stroke | Copy) for edit in edits)
    if inks:
        sheets.require_space()
    limit = ink_bytes(share) + (0 if inks else _TIDYING_BYTES)
    used = sum(map(len, sheets.encoded(share.draft)))
    if used + sum(len(msgspec.json.encode(edit)) for edit in edits) > limit:
        raise Refused("out_of_ink", "This die cannot hold any more drawing.")
    for edit in edits:
        sheets.append(share.draft, edit)
