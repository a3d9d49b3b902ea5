"""Bringing a turn's dice to the table, at most six at a time."""

from collections.abc import Sequence
from math import ceil
from random import Random

from droom.engine import Sheets, Step, text_key
from droom.games.droll import review
from droom.games.droll.drawing import read_draft
from droom.games.droll.faces import FACES
from droom.games.droll.state import COLOURS, Choosing, Die, Drawing, DrollState, Landing


def rolls_for(dice: int) -> int:
    return ceil(dice / COLOURS)


def rolls_this_turn(state: DrollState) -> int:
    """Until pens are down, as if no die will be blank."""
    if isinstance(state.phase, Choosing | Drawing):
        return rolls_for(len(state.dice))
    return state.roll + max(0, len(state.to_come) - (not state.table))


def plan_rolls(state: DrollState, rng: Random) -> None:
    """Share out the dice that are still to come, unless that is done for just these dice."""
    dice = [
        die
        for die in state.dice
        if not (die.landing or die.scored or (state.options.party and die.is_blank))
    ]
    if {die.owner for die in dice} != {owner for roll in state.to_come for owner in roll}:
        state.to_come = _share_out(dice, rng)


def _share_out(dice: Sequence[Die], rng: Random) -> list[list[int]]:
    """Dealing them round with equal themes side by side keeps those apart, and the rolls even."""
    rolls = rolls_for(len(dice))
    if len(dice) <= COLOURS:
        return [[die.owner for die in dice]] if dice else []
    by_theme: dict[str, list[int]] = {}
    for die in rng.sample(dice, len(dice)):
        by_theme.setdefault(text_key(die.theme.text), []).append(die.owner)
    owners = [owner for alike in by_theme.values() for owner in alike]
    return [owners[first::rolls] for first in range(rolls)]


def next_dice(state: DrollState) -> list[Die]:
    return [die for die in state.dice if state.to_come and die.owner in state.to_come[0]]


def roll(state: DrollState, step: Step) -> None:
    dice = next_dice(state)
    del state.to_come[0]
    places = step.rng.sample(range(len(dice)), len(dice))
    for die, place in zip(dice, places, strict=True):
        land(state, die, place, step)


def land(state: DrollState, die: Die, place: int, step: Step) -> None:
    """Write out only the finished faces, so that nothing erased or undone can be seen."""
    draft = read_draft(die, step.sheets)
    faces = [
        [] if face in die.blanked else draft.face(face)
        for face in step.rng.sample(range(FACES), FACES)
    ]
    clear_away(die, step.sheets)
    # While there is a colour for everyone, each player keeps theirs.
    colour = die.owner if len(state.sitters) <= COLOURS else place
    visible, bottom = write_faces(faces, step.sheets)
    die.landing = Landing(place, step.rng.randrange(360), visible, bottom, colour)
    die.guesses = [""] * len(state.sitters)


def write_faces(faces: Sequence[object], sheets: Sheets) -> tuple[str, str]:
    """The new sheets of the five faces that show, and of the last."""
    visible, bottom = sheets.new_id(), sheets.new_id()
    for face in faces[:-1]:
        sheets.append(visible, face)
    sheets.append(bottom, faces[-1])
    return visible, bottom


def clear_away(die: Die, sheets: Sheets) -> None:
    """Drop all of a die's ink, wherever it is."""
    sheets.drop(die.draft)
    review.take_back(die, sheets)
    if die.landing:
        sheets.drop(die.landing.visible)
        sheets.drop(die.landing.bottom)
    die.landing, die.guesses = None, []
