"""Who has a seat: first come, first served, or by turns when a game starts with `rotate`."""

from droom.engine import Refused, installed_games
from droom.protocol.updates import Offer
from droom.rooms import limits
from droom.rooms.model import hosts
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member


def most_seats(room: Room) -> int:
    return room.game.seat_range(room.options)[1]


def wanting_seats(room: Room) -> list[Member]:
    reviewer = room.state.host if hosts.reviews_game(room) else None
    return [
        member
        for member in room.state.members
        if not (member.gone or member.out or member.id == reviewer)
    ]


def free_seats(room: Room) -> int:
    """For someone who arrives now: in the game being played, or else in the next."""
    seats = room.state.seats
    if room.phase != "playing":
        return max(0, most_seats(room) - len(wanting_seats(room)))
    if not room.game.admits_latecomers(room.options):
        return 0
    taken = sum(not room.members[member].gone for member in seats)
    return max(0, min(most_seats(room) - taken, limits.SEATS_EVER - len(seats)))


def bot_gives_way(room: Room) -> bool:
    people = sum(member.bot is None for member in wanting_seats(room))
    return room.phase != "playing" and not free_seats(room) and people < most_seats(room)


def sit_out(room: Room, member: Member, out: bool) -> None:
    if out and room.phase == "playing" and member.id in room.seat_of:
        raise Refused("game_in_progress", "That has to wait until the game is over.")
    if not out and hosts.reviews_game(room) and member.id == room.state.host:
        raise Refused("host_reviews", "In a family-safe room the host checks this game's drawings.")
    member.out = out


def settle(room: Room) -> None:
    state = room.state
    if room.phase == "finished":
        return
    wanting = wanting_seats(room)
    free = free_seats(room) if state.match else _clear_seats(room, wanting)
    seated = set(state.seats)
    waiting = [m for m in wanting if not (m.gone or m.id in seated or m.claims is not None)]
    for member in waiting[:free]:
        state.seats.append(member.id)
        member.has_played |= state.match is not None and _is_witnessed(room)


def _is_witnessed(room: Room) -> bool:
    """Walking into a game that everyone has left must not make a stranger fit to act as host."""
    state = room.state
    return any(m.connection and (m.has_played or m.id == state.owner) for m in state.members)


def _clear_seats(room: Room, wanting: list[Member]) -> int:
    """Returns how many are free. At a smaller table bots go first, and then those who came last."""
    state, most = room.state, most_seats(room)
    wanted = {member.id for member in wanting}
    state.seats = [member for member in state.seats if member in wanted]
    by_right = sorted(state.seats, key=lambda m: (bool(room.members[m].bot), m != state.host))
    _seat_only(room, by_right[:most])
    return most - len(state.seats)


def _seat_only(room: Room, chosen: list[int]) -> None:
    """Those who stay keep their order. A bot that loses its seat has no reason to stay."""
    state = room.state
    for member in map(room.members.__getitem__, set(state.seats).difference(chosen)):
        member.gone = bool(member.bot)
    staying = [member for member in state.seats if member in chosen]
    state.seats = staying + [member for member in chosen if member not in staying]


def _by_turn(room: Room) -> list[Member]:
    """Those who want a seat, the one with the best right to it first."""

    def right(member: Member) -> tuple[bool, bool, int, bool]:
        is_away = not (member.connection or member.no_device)
        return bool(member.bot), is_away, -member.sat_out, member.has_played

    return sorted((member for member in wanting_seats(room) if member.claims is None), key=right)


def next_out(room: Room) -> list[int]:
    return [member.id for member in _by_turn(room)[most_seats(room) :] if not member.bot]


def rotate(room: Room) -> None:
    _seat_only(room, [member.id for member in _by_turn(room)[: most_seats(room)]])


def note_start(room: Room) -> None:
    for member in room.state.members:
        if member.id in room.seat_of:
            member.has_played = True
        else:
            member.sat_out += 1


def offer(room: Room) -> Offer | None:
    """The way for all to play, where they cannot now: a bigger table, or else several tables."""
    game, people = room.game, sum(member.bot is None for member in wanting_seats(room))
    if people <= most_seats(room):
        return None
    if options := game.options_for(people):
        return Offer(game.id, options)
    if not hosts.reviews_game(room):
        for holder in installed_games().values():
            if holder is not game and (options := holder.options_to_hold(game, people)):
                return Offer(holder.id, options)
    return None


def minutes(room: Room) -> int:
    fewest, most = room.game.seat_range(room.options)
    seats = max(fewest, min(most, len(wanting_seats(room))))
    return max(1, round(room.game.estimate_minutes(room.options, seats)))
