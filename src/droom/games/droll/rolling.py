"""Bringing a turn's dice to the table, at most six at a time."""

from collections.abc import Sequence
from math import ceil

from msgspec import Raw

from droom.engine import Step, Works, are_allies, text_key
from droom.games.droll.drawing import take_back
from droom.games.droll.faces import FACES
from droom.games.droll.state import COLOURS, Choosing, Die, Drawing, DrollState, Landing


def rolls_for(dice: int) -> int:
    return ceil(dice / COLOURS)


def rolls_this_turn(state: DrollState) -> int:
    """Until pens are down, as if no die will be blank."""
    if isinstance(state.phase, Choosing | Drawing):
        return rolls_for(len(state.dice))
    return state.roll + max(0, len(state.to_come) - (not state.table))


def plan_rolls(state: DrollState, step: Step) -> None:
    """Share out the dice that are still to come, unless that is done for just these dice."""
    dice = [
        die
        for die in state.dice
        if die.faces
        and not die.is_withdrawn(step.roster)
        and not (state.is_party and _is_blank(die, step.works))
    ]
    if {die.owner for die in dice} != {owner for roll in state.to_come for owner in roll}:
        state.to_come = _share_out(dice, step)


def _is_blank(die: Die, works: Works) -> bool:
    return all(works.read(mark, Raw) is None for mark in die.faces)


def _share_out(dice: Sequence[Die], step: Step) -> list[list[int]]:
    """Dealt round, the rolls are even, and equal themes or teams that lay side by side part."""
    rolls = rolls_for(len(dice))
    if len(dice) <= COLOURS:
        return [[die.owner for die in dice]] if dice else []
    by_theme: dict[str, list[int]] = {}
    shuffled = step.rng.sample(dice, len(dice))
    for die in sorted(shuffled, key=lambda die: step.roster[die.owner].team or 0):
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
    drawn = [(mark, share.artist) for share in die.shares for mark in share.faces]
    (*shown, hidden), artists = zip(*step.rng.sample(drawn, FACES), strict=True)
    visible, bottom = step.sheets.new_id(), step.sheets.new_id()
    for mark in shown:
        step.sheets.append(visible, mark or [])
    step.sheets.append(bottom, hidden or [])
    colour = place if state.is_party else die.owner
    die.landing = Landing(place, step.rng.randrange(360), visible, bottom, colour, [*artists])
    die.guesses = [
        None if seat in artists or are_allies(step.roster, seat, die.owner) else ""
        for seat in range(len(state.sitters))
    ]
    for share in die.shares:
        share.faces = []


def clear_away(die: Die, step: Step) -> None:
    """Drop all that is left of a die, but for what hangs in the gallery."""
    for share in die.shares:
        step.sheets.drop(share.draft)
        take_back(share, step.works)
    for mark in filter(None, die.guesses):
        step.works.discard(mark)
    if die.landing:
        step.sheets.drop(die.landing.visible)
        step.sheets.drop(die.landing.bottom)
    die.landing, die.guesses, die.sightings = None, [], {}
