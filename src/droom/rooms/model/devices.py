"""Giving a person another device, by their own link or an approved claim, and taking it away."""

from droom.engine import Refused
from droom.rooms import limits, refusals
from droom.rooms.model import access, hosts, membership, night, play
from droom.rooms.model.access import Caller
from droom.rooms.model.members import Device, Left, LongAway, NoDevice, Person, Ticket
from droom.rooms.model.room import Room
from droom.rooms.model.tokens import digest

TICKET_SECONDS = 120
TRIAL_DAYS = 30
UNTRUSTED_MS = TRIAL_DAYS * 86_400_000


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


def issue_owner_key(room: Room, token: str | None) -> str:
    """It lasts until the next is made, or the room has a new owner."""
    hosts.require_trusted_owner(room, access.member(room, token))
    access.end_owner_link(room)
    return access.owner_key(room)


def redeem_owner_key(room: Room, key: str, token: str) -> None:
    if not access.is_owner_key(room, key):
        raise Refused("bad_owner_key", "That link no longer opens this room.")
    owner = room.people[room.state.owner]
    _add_device(owner, Device(digest(token)))
    membership.come_back(room, owner)


def sign_out_others(room: Room, caller: Caller) -> None:
    if caller.person.id == room.state.owner:
        hosts.require_trusted_owner(room, caller)
    caller.person.devices = [caller.device]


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
        _merge(room, claimant, into=wanted)


def same_person(room: Room, host: Person, other: Person, into: Person) -> None:
    """The name of `into` stays. Someone who only acts as host cannot become another this way."""
    if other is into:
        return
    if host is other or host is into:
        hosts.require_owner(room, host)
    if other.id == room.state.owner or (room.is_playing(other) and into.id != room.state.owner):
        # A room and a game know their people by id, so that id must stay.
        other.name, into.name = into.name, other.name
        other, into = into, other
    _merge(room, other, into)


def _merge(room: Room, other: Person, into: Person) -> None:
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
        _add_device(into, device)
    _take_whereabouts(room, other, into)
    if membership.is_on_record(room, other):
        night.count_once(room, other, into)
        into.former_ids += [other.id, *other.former_ids]
    into.past = other.past if into.past == "guest" else into.past
    into.played = sorted({*into.played, *other.played})
    for person in room.state.people:
        if person.partner == other.id and into.partner is None and person is not into:
            person.partner = into.id


def _take_whereabouts(room: Room, other: Person, into: Person) -> None:
    """They are here if either was: with a device, or else beside a partner."""
    if isinstance(other.where, NoDevice):
        if isinstance(into.where, Left | LongAway | NoDevice) and not room.is_playing(into):
            into.where = other.where
            into.partner = into.partner if other.partner in (None, into.id) else other.partner
    elif not isinstance(other.where, Left | LongAway):
        into.handovers += 1
        membership.come_back(room, into)
    elif into.gone:
        into.where = other.where


def _add_device(person: Person, device: Device) -> None:
    """At the limit, a device on trial goes before any that is trusted, and then the oldest."""
    if len(person.devices) >= limits.DEVICES:
        person.devices.remove(max(person.devices, key=lambda each: each.trusted_from_ms))
    person.devices.append(device)


def _require_not_playing(room: Room, person: Person) -> None:
    if room.is_playing(person):
        raise refusals.game_in_progress()


def _own_claim() -> Refused:
    return Refused("own_claim", "Someone else must give you that seat.")
