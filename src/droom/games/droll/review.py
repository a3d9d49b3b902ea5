"""Finished dice, and the look that the host of a family-safe room has at each before its roll."""

from collections.abc import Collection

from droom.engine import Sheets
from droom.games.droll.drawing import read_draft
from droom.games.droll.faces import FACES
from droom.games.droll.state import Die, DrollState


def host_decides(state: DrollState) -> bool:
    return state.family_safe or state.is_crowd


def hand_in(state: DrollState, die: Die, sheets: Sheets) -> None:
    """Note which faces are drawn on. The host gets the faces, never the edits that made them."""
    if die.inked is not None:
        return
    draft = read_draft(die, sheets)
    die.inked = [face for face in range(FACES) if draft.count_lines(face)]
    if state.family_safe and die.inked:
        die.proof = sheets.new_id()
        for face in range(FACES):
            sheets.append(die.proof, draft.face(face))


def take_back(die: Die, sheets: Sheets) -> None:
    """The die has changed, so what the host saw of it no longer counts."""
    if die.proof:
        sheets.drop(die.proof)
    die.inked, die.proof, die.passed = None, None, False


def allow(state: DrollState, proofs: Collection[str | None]) -> None:
    for die in state.dice:
        if die.proof and die.proof in proofs:
            die.passed = True


def may_be_shown(state: DrollState, die: Die) -> bool:
    return not state.family_safe or die.passed or die.is_blank
