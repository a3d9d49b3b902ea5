"""Who owns a room, and who acts as its host while the owner is away."""

from droom.engine import Refused
from droom.protocol.updates import Deputy
from droom.rooms import refusals
from droom.rooms.model.access import Caller, end_owner_link
from droom.rooms.model.members import Member, Person
from droom.rooms.model.room import Room


def require_host(room: Room, person: Person) -> None:
    if person.id != room.state.host:
        raise Refused("not_host", "Only the host can do that.")


def require_owner(room: Room, person: Person) -> None:
    if person.id != room.state.owner:
        raise Refused("not_owner", "Only the room's owner can do that.")


def require_trusted_owner(room: Room, caller: Caller) -> None:
    """For what cannot be undone, so that no guest can take a room by claiming to be its owner."""
    require_owner(room, caller.person)
    if (wait_ms := caller.device.trusted_from_ms - room.calendar_ms) > 0:
        days = -(-wait_ms // 86_400_000)
        message = f"This device can do that in {days} days, or now with the owner's link."
        raise Refused("new_device", message, count=days)


def reviews(room: Room) -> bool:
    """Whether the host checks what is typed and drawn in this game, or in the next."""
    play = room.state.play
    return play.host_reviews if play and room.phase == "playing" else room.line_up.host_reviews


def hand_over(room: Room, chosen: Member) -> None:
    if not (isinstance(chosen, Person) and chosen.name and chosen.devices):
        raise Refused("bot_cannot_host", "Only a person with a device can be host.")
    if chosen.id == room.state.owner:
        return
    if chosen.name.given:
        raise Refused("name_waits", "Allow their name first.")
    if room.state.family_safe and not chosen.connection:
        # Nobody could act for them.
        raise Refused("not_here", "They must be here to take over.")
    if reviews(room) and room.is_playing(chosen):
        raise refusals.game_in_progress()
    _give_room(room, chosen)


def heir(room: Room) -> Person | None:
    """Never a stranger; and no pupil may inherit a class, only whoever handed it on."""
    fit = ("owner",) if room.state.family_safe else ("owner", "player")
    able = (
        person
        for person in room.state.people
        if person.belongs
        and person.devices
        and person.past in fit
        and person.id != room.state.owner
    )
    return min(able, key=lambda person: person.connection is None, default=None)


def deputy(room: Room) -> Person | None:
    """Who may act for a host who is away: someone here who has played in this room."""
    if room.people[room.state.host].connection or room.state.family_safe:
        return None
    able = (person for person in room.state.people if person.connection and person.past != "guest")
    return min(able, key=lambda person: person.id not in room.seat_of, default=None)


def appoint_deputy(room: Room) -> None:
    if person := deputy(room):
        state = room.state
        state.host = person.id
        state.deputy = Deputy(person.id, state.deputy.number + 1 if state.deputy else 1)


def settle(room: Room) -> None:
    """An owner who has left with no heir stays the owner, and can come back."""
    state = room.state
    people = {person.id: person for person in state.people}
    if people[state.owner].gone and (person := heir(room)):
        _give_room(room, person)
    if state.host not in people or people[state.host].gone or people[state.owner].connection:
        state.host = state.owner


def _give_room(room: Room, person: Person) -> None:
    state = room.state
    room.people[state.owner].past = "owner"
    state.owner = state.host = person.id
    person.claims = None
    end_owner_link(room)
    state.rulings += 1
