"""People and bots joining a room, connecting, and leaving it."""

from collections.abc import Sequence

from droom.engine import Level, Refused
from droom.engine.works import erase_works
from droom.rooms import limits
from droom.rooms.model import access, night, pairs
from droom.rooms.model.members import (
    Absent,
    Away,
    BotMember,
    Connected,
    Device,
    Dropped,
    Left,
    LongAway,
    Member,
    NoDevice,
    Person,
    Removed,
)
from droom.rooms.model.names import Names, clean_name
from droom.rooms.model.play import play_of, put_away
from droom.rooms.model.room import DEALT_IN_MS, RETURN_MS, Room
from droom.rooms.model.tokens import digest


def join(room: Room, name: str, token: str, *, watch: bool = False) -> Person:
    access.admit_stranger(room)
    person = add_person(room, name, token)
    person.out = watch
    if room.state.family_safe:
        Names(room.state).hold(person)
    return person


def rejoin(room: Room, token: str) -> bool:
    """Whether the room knows this device. Whoever left on it is simply themselves again."""
    caller = access.find_device(room, digest(token))
    if caller is None or caller.person.name is None:
        return False
    if caller.person.gone and caller.person.id != room.state.owner:
        access.require_unlocked(room)
    come_back(room, caller.person)
    return True


def add_person(room: Room, name: str | None, token: str | None = None) -> Person:
    _make_space(room)
    person = Person(_new_id(room), None, NoDevice(), sat_out=int(room.phase == "playing"))
    if token is not None:
        person.devices, person.where = [Device(digest(token))], _now(Away, room)
    if name is not None:
        Names(room.state).set(person, clean_name(name))
    room.state.members.append(person)
    return person


def come_back(room: Room, person: Person) -> None:
    """Someone who had left, or had no device, has one here now."""
    if person.gone:
        _make_space(room)
    # An upgrade leaves a room as it was.
    if isinstance(person.where, Absent) and not room.is_upgraded:
        _welcome_to_a_new_night(room, person, room.calendar_ms - person.where.seen_ms)
    if isinstance(person.where, NoDevice):
        person.partner = None
    if isinstance(person.where, Left | LongAway | NoDevice):
        person.where = _now(Away, room)


def add_bots(room: Room, levels: Sequence[Level]) -> None:
    if len(room.line_up.seats) + len(levels) > (most := room.line_up.most):
        raise Refused("table_full", f"All {most} seats are taken.")
    for level, name in zip(levels, Names(room.state).for_bots(), strict=False):
        room.state.members.append(BotMember(_new_id(room), name, level))


def _new_id(room: Room) -> int:
    room.state.members_ever += 1
    return room.state.members_ever


def _make_space(room: Room) -> None:
    """Only someone who is away and has nothing to lose gives way to a newcomer."""
    people = room.state.people
    if sum(not each.gone for each in people) < limits.MEMBERS and len(people) < limits.PEOPLE_EVER:
        return
    needed = {room.state.owner, *room.seat_of, *room.ledger.people}
    for person in people:
        has_a_part = person.past != "guest" or person.id in needed
        if isinstance(person.where, Away) and not has_a_part:
            leave(room, person)
            return
    message = f"This room is full: it holds {limits.MEMBERS} people."
    raise Refused("room_full", message, limit=limits.MEMBERS)


def rename(room: Room, person: Person, name: str, *, by_host: bool) -> None:
    before, names = person.name and person.name.text, Names(room.state)
    renamed = names.set(person, clean_name(name))
    if renamed.text == before and not by_host:
        return
    if room.state.family_safe and not by_host:
        names.hold(person)
    else:
        renamed.given = None
    room.state.rulings += by_host


def leave(room: Room, person: Person) -> None:
    person.where, person.claims = _now(Left, room), None


def remove(room: Room, member: Member) -> None:
    """Send someone away with all that they typed and drew. They may have left already."""
    if isinstance(member, BotMember):
        member.gone = True
        return
    member.where, member.name, member.devices, member.claims = _now(Removed, room), None, [], None
    for each in (member.id, *member.former_ids):
        erase_works(room.sheets, each)
    room.state.rulings += 1
    room.changes.erases = True


def forget(room: Room) -> None:
    """Let go of whoever is gone and in no seat or result, and of claims that have lapsed."""
    state = room.state
    claimable = {each.id for each in state.people if each.name and not _is_needless(room, each)}
    for person in state.people:
        if person.claims not in claimable:
            person.claims = None
    if forgotten := [member for member in state.members if _is_needless(room, member)]:
        for member in forgotten:
            state.members.remove(member)
            room.counters.acks.pop(member.id, None)
        names = Names(state)
        for person in state.people:
            name = person.name
            # A name that the host has passed stays the very one that they saw.
            may_change = name and not person.gone and (name.given or not state.family_safe)
            if may_change and name and name.wanted and names.is_free(name.wanted):
                names.set(person, name.wanted)


def _is_needless(room: Room, member: Member) -> bool:
    if member.id in room.seat_of or member.id == room.state.owner:
        return False
    if isinstance(member, BotMember):
        return member.gone
    if member.name is None:
        return member.claims is None or isinstance(member.where, LongAway)
    return member.gone and not is_on_record(room, member)


def is_on_record(room: Room, person: Person) -> bool:
    """Whether a seat or a result refers to them."""
    ids = (person.id, *person.former_ids)
    return person.id in room.seat_of or any(each in room.ledger.people for each in ids)


def connect(room: Room, person: Person, connection: str) -> None:
    """The newest connection wins."""
    come_back(room, person)
    person.where = Connected(connection)
    if person.id == room.state.owner == room.state.host:
        # They were told who had acted for them when they came back. By now it is old news.
        room.state.deputy = None
    play, seat = room.state.play, room.seat_of.get(person.id)
    if play and seat is not None and play.seats[seat].stand_in:
        set_stand_in(room, seat, None)


def _welcome_to_a_new_night(room: Room, person: Person, away_ms: int) -> None:
    """The first to come need the lobby. Early or late, nobody brings last time's visitors."""
    is_early = away_ms > DEALT_IN_MS and night.is_long_after(room)
    if is_early and room.phase == "finished":
        put_away(room)
    if is_early or away_ms > night.BETWEEN_NIGHTS_MS:
        pairs.part_visitors(room, person)


def disconnect(room: Room, person: Person, seen_ms: int) -> None:
    person.where = (Dropped if person.id in room.seat_of else Away)(room.now_ms, seen_ms)


def notice_absences(room: Room) -> None:
    """Tell the game of those who dropped and have not come straight back."""
    for person in room.state.people:
        if isinstance(where := person.where, Dropped) and where.since_ms + RETURN_MS <= room.now_ms:
            person.where = Away(where.since_ms, where.seen_ms)


def notice_long_absences(room: Room) -> None:
    for person, where in room.lately_away():
        if where.seen_ms + DEALT_IN_MS <= room.calendar_ms:
            person.where = LongAway(where.since_ms, where.seen_ms)


def set_stand_in(room: Room, seat: int, level: Level | None) -> None:
    play = play_of(room)
    play.seats[seat].stand_in = level
    play.memories.pop(seat, None)
    for person in map(room.people.__getitem__, play.seats[seat].members):
        if isinstance(person.where, Away | Dropped):
            person.where = Away(room.now_ms, person.where.seen_ms)


def find_member(room: Room, member_id: int, *, or_leaver: bool = False) -> Member:
    member = room.members.get(member_id)
    if member is None or (member.gone and not (or_leaver and member.public_name)):
        raise no_such_member()
    return member


def find_person(room: Room, member_id: int, *, or_leaver: bool = False) -> Person:
    member = find_member(room, member_id, or_leaver=or_leaver)
    if not isinstance(member, Person) or member.name is None:
        raise no_such_member()
    return member


def no_such_member() -> Refused:
    return Refused("no_such_member", "That person is no longer in the room.")


def _now(kind: type[Away | Left | Removed], room: Room) -> Away | Left | Removed:
    return kind(room.now_ms, room.calendar_ms)
