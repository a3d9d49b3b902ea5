"""The night's score: what a finished game is worth, and the host's say in it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from droom.engine import Refused, places_by
from droom.engine.step import Part
from droom.protocol.updates import Score
from droom.rooms import limits
from droom.rooms.model import archive
from droom.rooms.model.ledger import Finisher, Record, store_list
from droom.rooms.model.members import BotMember, Person
from droom.rooms.model.room import Room
from droom.rooms.model.state import Play, Seating

MOST_POINTS = 10
BETWEEN_NIGHTS_MS = 8 * 3_600_000


def points(place: int, rivals: Sequence[int]) -> int:
    """The share of opponents beaten, out of ten. A level one counts half, and a half rounds up."""
    halves = sum(2 if place < rival else 1 for rival in rivals if place <= rival)
    return (MOST_POINTS * halves + len(rivals)) // (2 * len(rivals)) if rivals else 0


def points_by_seat(standings: Sequence[int], teams: Sequence[int | None] | None) -> list[int]:
    """Where there are teams, each counts as one player. A seat outside them all gets nothing."""
    sides = range(len(standings)) if teams is None else teams
    places = {side: place for side, place in zip(sides, standings, strict=True) if side is not None}
    earned: dict[int | None, int] = {
        side: points(place, [places[other] for other in places if other != side])
        for side, place in places.items()
    }
    return [earned.get(side, 0) for side in sides]


def counts(room: Room, play: Play) -> bool:
    """Not if people were seated and none of them moved."""
    return play.progress == "played" or room.people.keys().isdisjoint(room.seat_of)


def record_result(room: Room, play: Play, standings: Sequence[int] | None) -> None:
    """Bring the ledger into line with the present match, whose result may have been corrected."""
    state, match = room.state, play.match
    records = list(room.ledger.records)
    earlier = records.pop() if records and records[-1].match == state.matches else None
    if standings is not None and counts(room, play):
        holder = match.game.holder
        teams = holder.teams(match.state) if holder else None
        labels = tuple(holder.team_labels(match.state) if holder else ())
        sides = teams if teams and labels else [None] * len(standings)
        results = zip(play.seats, standings, points_by_seat(standings, teams), sides, strict=True)
        finishers = tuple(_finisher(room, *result) for result in results)
        whole = Part(archive.WHOLE_MATCH, match, list(range(len(standings))), 0, 0)
        sheet = archive.keep(room, play, [whole])
        first = (state.matches, state.game, state.night, room.calendar_ms)
        record = earlier or Record(*first, finishers, sheet, play.log_start)
        records.append(replace(record, finishers=finishers, archive=sheet, teams=labels))
    write(room, records[-limits.RECORDED_GAMES :])


def _finisher(room: Room, seating: Seating, place: int, earned: int, team: int | None) -> Finisher:
    first = room.members[seating.members[0]]
    bot = (first.public_name, first.level) if isinstance(first, BotMember) else None
    return Finisher(tuple(seating.members), place, earned, seating.missed, bot, team)


def write(room: Room, records: Iterable[Record]) -> None:
    room.state.ledger = store_list(room.sheets, room.state.ledger, records)
    room.changes.rearranged = True


def table(room: Room, night: int | None) -> list[Score]:
    """One night's, or that of all. Most points leads, and then most wins."""
    scores: dict[int, Score] = {}
    for member, tally in room.ledger.tallies(night):
        if (person := room.people.get(member)) and person.name:
            score = scores.setdefault(person.id, Score(person.id, person.public_name, 0, 0, 0, 0))
            score.points += tally.points
            score.wins += tally.wins
            score.games += tally.games
    ranked = sorted(scores.values(), key=lambda score: (-score.points, -score.wins, score.member))
    for score, place in zip(ranked, places_by([(s.points, s.wins) for s in ranked]), strict=True):
        score.place = place
    return ranked


def strike(room: Room, match: int, struck: bool) -> None:
    if room.ledger.find(match) is None:
        raise no_result()
    records = room.ledger.records
    write(room, (replace(r, struck=struck) if r.match == match else r for r in records))


def count_once(room: Room, other: Person, into: Person) -> None:
    """Two who are one person must not earn twice from a seat that they shared."""
    ids, others = {into.id, *into.former_ids}, {other.id, *other.former_ids}

    def once(seat: Finisher) -> Finisher:
        if ids.isdisjoint(seat.members):
            return seat
        return replace(seat, members=tuple(each for each in seat.members if each not in others))

    records = room.ledger.records
    write(room, (replace(r, finishers=tuple(map(once, r.finishers))) for r in records))


def is_over(room: Room) -> bool:
    """Whether a game that started now would begin a new night."""
    return is_long_after(room) and room.phase != "playing" and _has_games(room)


def is_long_after(room: Room) -> bool:
    """Whether the last game began on another day, finished or not."""
    return bool(room.state.matches) and room.calendar_ms - room.state.started_ms > BETWEEN_NIGHTS_MS


def begin_new_night(room: Room) -> None:
    """A night in which no game has finished yet is new enough."""
    room.state.night += _has_games(room)
    _forget_sitting_out(room)
    _sit_down_again(room)


def settle(room: Room) -> None:
    """So that the lobby shows the seats that the new night's first game will have."""
    if is_over(room):
        _forget_sitting_out(room)
    _sit_down_again(room)


def _has_games(room: Room) -> bool:
    return bool(room.ledger.records) and room.ledger.records[-1].night == room.state.night


def _forget_sitting_out(room: Room) -> None:
    for person in room.state.people:
        person.sat_out = 0


def _sit_down_again(room: Room) -> None:
    """Sitting out lasts a night. Hosting without playing, or only watching, lasts until changed."""
    # An upgrade leaves a room as it was.
    for person in () if room.is_upgraded else room.state.people:
        lasts = person.id == room.state.owner or (person.past == "guest" and not person.out_ms)
        since_ms = room.calendar_ms - max(person.out_ms, room.state.started_ms)
        if not lasts and since_ms > BETWEEN_NIGHTS_MS:
            person.out, person.out_ms = False, 0


def no_result() -> Refused:
    return Refused("no_result", "The room keeps no such game.")
