"""Who is asking, and what a code, a token or a key lets them into."""

from hmac import compare_digest
from typing import NamedTuple

from droom.engine import Refused
from droom.engine.works import Reader
from droom.rooms.model.members import Absent, Device, Person
from droom.rooms.model.room import Room
from droom.rooms.model.tokens import derived_token, digest

IN_USE_MS = 3_600_000


class Caller(NamedTuple):
    person: Person
    device: Device


def find_device(room: Room, token_digest: str | None) -> Caller | None:
    """Also that of someone who has left."""
    found = ((person, person.device(token_digest)) for person in room.state.people)
    return next((Caller(person, device) for person, device in found if device), None)


def authenticate(room: Room, token: str | None) -> Caller:
    wanted = digest(token or "")
    if caller := find_device(room, wanted):
        if caller.person.gone:
            raise left()
        return caller
    if any(each.moved_from == wanted for person in room.state.people for each in person.devices):
        raise moved()
    raise _bad_token()


def member(room: Room, token: str | None) -> Caller:
    """Not someone whose claim is still to be answered."""
    caller = authenticate(room, token)
    if not caller.person.belongs:
        raise _bad_token()
    return caller


def is_in_use(room: Room) -> bool:
    def was_here(person: Person) -> bool:
        if isinstance(person.where, Absent):
            return room.calendar_ms - person.where.seen_ms < IN_USE_MS
        return person.connection is not None

    return any(person.name and was_here(person) for person in room.state.people)


def require_in_use(room: Room) -> None:
    """The four letters are said aloud and easily guessed, so alone they open no idle room."""
    if not is_in_use(room):
        raise not_in_use()


def admit_stranger(room: Room, pass_token: str | None = None) -> None:
    """`pass_token` lets a watcher who was inside at the locking come back."""
    require_in_use(room)
    if not _is_same(pass_token, watch_token(room)):
        require_unlocked(room)


def require_unlocked(room: Room) -> None:
    if room.state.locked:
        raise Refused("room_locked", "The host has locked this room.")


def set_locked(room: Room, locked: bool) -> None:
    room.state.lockings += locked and not room.state.locked
    room.state.locked = locked


def watch_token(room: Room) -> str:
    return derived_token(room.state.key, b"watch", room.state.lockings)


def owner_key(room: Room) -> str:
    """Derived, so that whoever runs the server can have it without ending the owner's link."""
    return derived_token(room.state.key, b"owner", room.state.owner_links_ended)


def is_owner_key(room: Room, key: str) -> bool:
    return _is_same(key, owner_key(room)) or digest(key) == room.state.owner_key


def end_owner_link(room: Room) -> None:
    room.state.owner_links_ended += 1
    room.state.owner_key = None


def results_key(room: Room) -> str:
    return derived_token(room.state.key, b"results", room.state.results_links_ended)


def end_results_link(room: Room) -> None:
    room.state.results_links_ended += 1


def results_reader(room: Room, token: str | None, match: int = 0) -> Reader:
    """For a member's token, or the key of the results link.

    What waits is for the owner's eyes, and never for those of a guest who acts for them.
    """
    reader = None if _is_same(token, results_key(room)) else member(room, token).person.id
    return Reader(room.sheets, room.state.is_covered(match), reader, reader == room.state.owner)


def not_in_use() -> Refused:
    return Refused("room_not_in_use", "Nobody is in this room. It opens when a member comes.")


def left() -> Refused:
    return Refused("left", "You have left the room.")


def moved() -> Refused:
    return Refused("moved", "Your seat has moved to another device.")


def _bad_token() -> Refused:
    return Refused("bad_token", "You are not a member of this room. Join it again.")


def _is_same(given: str | None, secret: str) -> bool:
    return compare_digest(digest(given or ""), digest(secret))
