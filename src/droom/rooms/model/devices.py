"""Moving a member to another device: by their own link, or by a claim that is approved."""

from droom.engine import Refused
from droom.rooms.model import hosts, membership
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member, Ticket
from droom.rooms.model.tokens import digest

TICKET_SECONDS = 120


def issue_ticket(room: Room, token: str, ticket: str) -> None:
    member = membership.authenticate(room, token)
    member.ticket = Ticket(digest(ticket), room.store_ms + TICKET_SECONDS * 1000)


def redeem_ticket(room: Room, ticket: str, token: str) -> None:
    wanted = digest(ticket)
    for member in room.state.members:
        held = member.ticket
        if held and held.digest == wanted and room.store_ms <= held.expires_ms:
            _move(room, member, digest(token))
            return
    raise Refused("bad_ticket", "That link has been used or has run out. Make a new one.")


def issue_owner_key(room: Room, token: str, key: str) -> None:
    """It lasts until the next is made, or the room has a new owner."""
    if membership.authenticate(room, token).id != room.state.owner:
        raise hosts.not_owner()
    room.state.owner_key = digest(key)


def redeem_owner_key(room: Room, key: str, name: str, token: str) -> None:
    """The name is needed only where the owner has left a room that nobody may inherit."""
    state = room.state
    if digest(key) != state.owner_key:
        raise Refused("bad_owner_key", "That link no longer opens this room.")
    owner = room.members.get(state.owner or 0) or membership.add_person(room, name or "Host")
    state.owner = state.host = owner.id
    _move(room, owner, digest(token))


def join_to_claim(room: Room, member_id: int, token: str) -> None:
    """Join as a watcher who asks for someone's seat."""
    wanted = _find_person(room, member_id)
    claimant = membership.join(room, wanted.public_name, token, watch=True)
    claimant.claims, claimant.alias = wanted.id, None


def claim(room: Room, claimant: Member, member_id: int | None) -> None:
    """As someone who is in the room already."""
    if member_id is not None:
        if claimant.id in (_find_person(room, member_id).id, room.state.owner):
            raise _own_claim()
        _require_not_playing(room, claimant)
    claimant.claims, claimant.stays_if_refused = member_id, True


def answer_claim(room: Room, judge: Member, claimant_id: int, allow: bool) -> None:
    claimant = room.members.get(claimant_id)
    if claimant is None or claimant.claims != judge.id:
        hosts.require_host(room, judge)
    claimant = membership.find_member(room, claimant_id)
    if claimant.claims is None:
        raise Refused("no_claim", "That person has not asked for a seat.")
    wanted, claimant.claims = room.members[claimant.claims], None
    if allow:
        if claimant is judge:
            raise _own_claim()
        _require_not_playing(room, claimant)
        _give_seat(room, wanted, claimant)
    elif not claimant.stays_if_refused:
        membership.leave(room, claimant)


def _give_seat(room: Room, member: Member, claimant: Member) -> None:
    """A claim never gives ownership: an owner's device keeps that, as a new member with no seat."""
    state, owners_token = room.state, member.token
    _move(room, member, claimant.token)
    member.handovers += 1
    member.no_device = False
    membership.leave(room, claimant)
    if member.id == state.owner:
        owner = membership.add_person(room, member.name)
        owner.token, owner.out, member.old_token = owners_token, True, None
        state.owner = owner.id
    if state.host == member.id:
        state.host = state.owner


def _find_person(room: Room, member_id: int) -> Member:
    member = membership.find_member(room, member_id)
    if member.bot:
        raise Refused("not_absent", "That seat's player is still here.")
    return member


def _require_not_playing(room: Room, claimant: Member) -> None:
    if room.phase == "playing" and claimant.id in room.seat_of:
        raise Refused("game_in_progress", "That has to wait until the game is over.")


def _own_claim() -> Refused:
    return Refused("own_claim", "Someone else must give you that seat.")


def _move(room: Room, member: Member, token_digest: str | None) -> None:
    member.old_token, member.token = member.token, token_digest
    member.ticket = None
    if member.connection is not None:
        membership.disconnect(room, member)
