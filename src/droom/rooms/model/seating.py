"""Taking and giving up seats. Who has one in the next game is `line_up`'s affair."""

from msgspec.structs import replace

from droom.engine import Level, Refused, installed_games
from droom.protocol.updates import InTeams
from droom.rooms import limits, refusals
from droom.rooms.model import hosts, membership
from droom.rooms.model.members import Absent, BotMember, Member, Person
from droom.rooms.model.play import note_played
from droom.rooms.model.room import Room
from droom.rooms.model.state import Seating


def seat_free(room: Room) -> bool:
    """For someone who arrives now: in the game being played, or else in the next."""
    if room.phase == "playing":
        return _late_seats(room) > 0
    return _people_in(room.line_up.seats) < room.line_up.most


def sit_out(room: Room, person: Person, out: bool) -> None:
    if out and room.is_playing(person):
        raise refusals.game_in_progress()
    person.out, person.out_ms = out, room.calendar_ms if out else 0
    room.index()
    if not out and person.id == room.state.host and hosts.reviews(room):
        raise Refused("host_reviews", "In a family-safe room the host checks this game.")


def deal_in(room: Room, earlier: list[Seating]) -> list[Seating]:
    """Seat the line-up, with the stand-ins of those still away. A bot with no seat goes."""
    stand_ins = {seat.members[0]: seat.stand_in for seat in earlier}
    seats = [_seat(members, stand_ins.get(members[0].id)) for members in room.line_up.seats]
    seated = {member for seat in seats for member in seat.members}
    away = {member.id for member in room.line_up.away}
    for member in room.state.members:
        if member.id not in seated:
            if isinstance(member, BotMember):
                member.gone = True
            elif member.id not in away:
                member.sat_out += 1
    return seats


def admit_latecomers(room: Room) -> bool:
    play, free = room.state.play, _late_seats(room) if room.phase == "playing" else 0
    if play is None or not free:
        return False
    taken = {*room.seat_of, room.state.host} if play.host_reviews else room.seat_of.keys()
    keen = (*room.line_up.seats, *room.line_up.left_out)
    late = [members for members in keen if taken.isdisjoint(each.id for each in members)][:free]
    for members in late:
        play.seats.append(_seat(members))
        for person in (each for each in members if isinstance(each, Person)):
            person.sat_out = max(0, person.sat_out - 1)
    return bool(late)


def note_attendance(room: Room) -> None:
    """Only someone who is there to take their seat has played."""
    play, people = room.state.play, room.state.people
    if play is None or room.phase != "playing":
        return
    # Walking into a game that everyone has left must not make a stranger fit to be its host.
    is_witnessed = any(
        each.connection and (each.past != "guest" or each.id == room.state.owner) for each in people
    )
    for person in people:
        seat = room.seat_of.get(person.id)
        if seat is not None and (person.connection or room.roster[seat].no_device):
            play.seats[seat].missed = False
            if is_witnessed and person.past == "guest":
                person.past = "player"
    note_played(room, room.game.id, range(len(play.seats)))


def stand_in(room: Room, person: Person, level: Level | None) -> None:
    seat = room.seat_of.get(person.id)
    if room.phase != "playing":
        raise refusals.not_playing()
    if (
        seat is None
        or room.roster[seat].no_device
        or any(room.people[each].connection for each in room.roster[seat].people)
    ):
        raise Refused("not_absent", "That seat's player is still here.")
    membership.set_stand_in(room, seat, level)


def in_teams(room: Room) -> InTeams | None:
    """The way for all to play, where they outnumber the seats."""
    line_up = room.line_up
    people = _people_in(line_up.seats) + _people_in(line_up.left_out)
    if people <= line_up.most or room.game.holder:
        return None
    party = replace(line_up.party, players=people)
    for game in installed_games().values():
        if game.holder and (options := game.holder.options_to_hold(room.game.id, party)):
            return InTeams(game.id, options)
    return None


def _seat(members: list[Member], stand_in: Level | None = None) -> Seating:
    people = [member for member in members if isinstance(member, Person)]
    missed = any(isinstance(person.where, Absent) for person in people) and not any(
        person.connection for person in people
    )
    return Seating([member.id for member in members], stand_in if missed else None, missed)


def _late_seats(room: Room) -> int:
    if not room.game.seats_latecomers:
        return 0
    taken = sum(not sitter.gone for sitter in room.roster)
    return max(0, min(room.line_up.most - taken, limits.SEATS_EVER - len(room.roster)))


def _people_in(seats: list[list[Member]]) -> int:
    return sum(isinstance(seat[0], Person) for seat in seats)
