"""Giving a person another device: by their own link, or by a claim that is approved."""

from droom.engine import Refused
from droom.rooms import limits, refusals
from droom.rooms.model import access, hosts, membership, play
from droom.rooms.model.members import Device, Person, Ticket
from droom.rooms.model.room import Room
from droom.rooms.model.tokens import digest

TICKET_SECONDS = 120
UNTRUSTED_MS = 30 * 86_400_000


def issue_ticket(room: Room, token: str | None, ticket: str) -> None:
    expires_ms = room.calendar_ms + TICKET_SECONDS * 1000
    access.member(room, token).device.ticket = Ticket(digest(ticket), expires_ms)


def redeem_ticket(room: Room, ticket: str, token: str) -> None:
    wanted = digest(ticket)
    for device in (
        each for person in room.state.people if person.belongs for each in person.devices
    ):
        held = device.ticket
        if held and held.digest == wanted and room.calendar_ms <= held.expires_ms:
            device.moved_from, device.token, device.ticket = device.token, digest(token), None
            return
    raise Refused("bad_ticket", "That link has been used or has run out. Make a new one.")


def issue_owner_key(room: Room, token: str | None, key: str) -> None:
    """It lasts until the next is made, or the room has a new owner."""
    hosts.require_trusted_owner(room, access.member(room, token))
    room.state.owner_key = digest(key)


def redeem_owner_key(room: Room, key: str, token: str) -> None:
    if digest(key) != room.state.owner_key:
        raise Refused("bad_owner_key", "That link no longer opens this room.")
    _add_device(room, room.people[room.state.owner], Device(digest(token)))


def join_to_claim(room: Room, member_id: int, token: str) -> None:
    """Watch, as nobody, until someone says who this is."""
    access.admit_stranger(room)
    wanted = membership.find_person(room, member_id, or_leaver=True)
    membership.add_person(room, None, token).claims = wanted.id


def claim(room: Room, claimant: Person, member_id: int | None) -> None:
    """As someone who is in the room already."""
    if member_id is not None:
        member_id = membership.find_person(room, member_id, or_leaver=True).id
        if claimant.id in (member_id, room.state.owner):
            raise _own_claim()
        _require_not_playing(room, claimant)
    claimant.claims = member_id


def answer_claim(room: Room, judge: Person, claimant_id: int, allow: bool) -> None:
    claimant = room.people.get(claimant_id)
    if claimant is None or claimant.claims != judge.id:
        hosts.require_host(room, judge)
    if claimant is None:
        raise membership.no_such_member()
    if claimant.claims is None:
        raise Refused("no_claim", "That person has not asked for a seat.")
    wanted, claimant.claims = room.people[claimant.claims], None
    if allow:
        if claimant is judge:
            raise _own_claim()
        wanted.handovers += 1
        merge(room, claimant, into=wanted)


def merge(room: Room, other: Person, into: Person) -> None:
    """They are one person, who has the devices and the points of both."""
    _require_not_playing(room, other)
    if other.id in room.seat_of and into.id in room.seat_of:
        # A finished game cannot stay on show with one person in two seats.
        play.put_away(room)
    room.state.members.remove(other)
    room.counters.acks.pop(other.id, None)
    for device in other.devices:
        if into.id == room.state.owner:
            device.trusted_from_ms = room.calendar_ms + UNTRUSTED_MS
        _add_device(room, into, device)
    if membership.is_on_record(room, other):
        into.former_ids += [other.id, *other.former_ids]
    into.past = other.past if into.past == "guest" else into.past


def _add_device(room: Room, person: Person, device: Device) -> None:
    """At the limit, a device on trial goes before any that is trusted, and then the oldest."""
    if len(person.devices) >= limits.DEVICES:
        person.devices.remove(max(person.devices, key=lambda each: each.trusted_from_ms))
    person.devices.append(device)
    membership.come_back(room, person)


def _require_not_playing(room: Room, person: Person) -> None:
    if room.phase == "playing" and person.id in room.seat_of:
        raise refusals.game_in_progress()


def _own_claim() -> Refused:
    return Refused("own_claim", "Someone else must give you that seat.")
