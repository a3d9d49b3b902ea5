"""Moving a member to another device: by their own ticket, or by the host's leave."""

from droom.engine import Refused
from droom.rooms.model import membership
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
            _hand_over(room, member, digest(token))
            return
    raise Refused("bad_ticket", "That link has been used or has run out. Make a new one.")


def claim(room: Room, member_id: int, token: str) -> None:
    """Join as a watcher who asks the host for an absent person's seat."""
    absent = find_absent(room, member_id)
    membership.join(room, absent.name, token).claims = absent.id


def answer_claim(room: Room, claimant_id: int, allow: bool) -> None:
    claimant = membership.find_member(room, claimant_id)
    if claimant.claims is None:
        raise Refused("no_claim", "That person has not asked for a seat.")
    if allow:
        absent = find_absent(room, claimant.claims)
        _hand_over(room, absent, claimant.token)
        if room.state.host == claimant.id:
            room.state.host = absent.id
    membership.remove(room, claimant)


def find_absent(room: Room, member_id: int) -> Member:
    member = membership.find_member(room, member_id)
    if not is_absent(room, member):
        raise Refused("not_absent", "That seat's player is still here.")
    return member


def is_absent(room: Room, member: Member) -> bool:
    return member.is_person and member.connection is None and member.id in room.seat_of


def _hand_over(room: Room, member: Member, token_digest: str | None) -> None:
    member.old_token, member.token = member.token, token_digest
    member.ticket = None
    if member.connection is not None:
        membership.disconnect(room, member)
