"""Teaching the next game to those who have not played it, before it begins."""

from copy import deepcopy
from random import Random

from msgspec.structs import replace

from droom.engine import Match
from droom.protocol.updates import Lesson
from droom.rooms.model.members import Person
from droom.rooms.model.room import Room


def is_due(room: Room) -> bool:
    return _has_company(room) and room.line_up.party.needs_lesson(room.game.id, room.next_roster())


def begin(room: Room) -> None:
    """A start is tried first, so that a refusal reaches the host before anyone has waited."""
    step, sheet_changes = room.new_step(), len(room.sheets.changes)
    trial = replace(step, rng=Random(0), roster=room.next_roster(), notes=deepcopy(step.notes))
    Match.start(room.game, room.line_up.options, trial)
    room.sheets.undo(sheet_changes)
    room.state.lesson = []


def describe(room: Room) -> Lesson | None:
    """One person answers for a seat, and nobody waits for one whose people are away."""
    if room.state.lesson is None:
        return None
    lesson, said = Lesson([], []), set(room.state.lesson)
    for seat in room.line_up.seats:
        people = [each for each in seat if isinstance(each, Person)]
        if any(each.id in said for each in people):
            lesson.ready += (each.id for each in people)
        elif any(each.connection for each in people):
            lesson.awaited += (each.id for each in people)
    return lesson


def is_over(room: Room) -> bool:
    lesson = describe(room)
    return lesson is not None and bool(lesson.ready) and not lesson.awaited


def settle(room: Room) -> None:
    if room.state.lesson is not None and (
        len(room.line_up.seats) < room.line_up.fewest or not _has_company(room)
    ):
        room.state.lesson = None


def _has_company(room: Room) -> bool:
    """Someone alone reads the rules when they like."""
    return sum(member in room.people for member in room.line_up.seat_of) > 1
