"""People who share a seat."""

from droom.engine import PEOPLE_A_SEAT, Refused
from droom.rooms import refusals
from droom.rooms.model import hosts
from droom.rooms.model.members import Absent, LongAway, NoDevice, Person
from droom.rooms.model.room import Room


def pair(room: Room, asker: Person, person: Person, partner: Person | None) -> None:
    """Whoever shares the person's seat comes along, or is parted from them."""
    sharing = _sharing(room, person.partner or person.id)
    if asker not in ((person, partner) if partner else sharing):
        hosts.require_host(room, asker)
    moving = _sharing(room, person.id)
    if any(map(room.is_playing, moving)):
        raise refusals.game_in_progress()
    if partner is None or partner is person:
        for each in moving:
            _part(room, each)
    elif partner not in sharing:
        _share(room, moving, partner.partner or partner.id)


def _share(room: Room, moving: list[Person], first: int) -> None:
    together = _sharing(room, first) + moving
    if len(together) > PEOPLE_A_SEAT:
        message = f"A seat holds at most {PEOPLE_A_SEAT} people."
        raise Refused("seat_full", message, limit=PEOPLE_A_SEAT)
    for each in moving:
        # They have come without their phone, or it has died.
        each.where = NoDevice() if isinstance(each.where, Absent) else each.where
    if all(isinstance(each.where, NoDevice) for each in together):
        raise Refused("no_device", "One of them needs a device.")
    for each in moving:
        each.partner = first


def part_visitors(room: Room, person: Person) -> None:
    """Someone who once came without their phone is not always here when their partner is."""
    for each in _sharing(room, person.partner or person.id):
        if each.devices and isinstance(each.where, NoDevice):
            _part(room, each)


def _part(room: Room, person: Person) -> None:
    person.partner = None
    if person.devices and isinstance(person.where, NoDevice):
        person.where = LongAway(room.now_ms, seen_ms=0)


def _sharing(room: Room, first: int) -> list[Person]:
    return [each for each in room.state.people if first in (each.id, each.partner)]


def settle(room: Room) -> None:
    """Part anyone from a partner who has gone, and from a seat that two people made too full."""
    people = room.state.people
    sizes = {each.id: 1 for each in people if each.belongs and each.partner is None}
    for person in people:
        if person.partner is not None:
            size = sizes.get(person.partner, PEOPLE_A_SEAT)
            if person.gone or size == PEOPLE_A_SEAT:
                _part(room, person)
            else:
                sizes[person.partner] += 1
