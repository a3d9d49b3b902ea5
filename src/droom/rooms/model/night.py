"""The night's score: what a finished game is worth, and the host's say in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from droom.engine import Refused
from droom.engine.runner import Runner
from droom.engine.step import Part
from droom.rooms import limits
from droom.rooms.model import keepsakes, ledger
from droom.rooms.model.ledger import Finisher, Record
from droom.rooms.model.room import Room

MOST_POINTS = 10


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


def record_result(room: Room, runner: Runner) -> None:
    """Bring the ledger into line with the present match, whose result may have been corrected."""
    state, match, standings = room.state, runner.match, runner.standings
    records = list(ledger.read(room))
    earlier = records.pop() if records and records[-1].match == state.matches else None
    if standings is not None:
        earned = points_by_seat(standings, match.game.seat_teams(match.state))
        finishers = tuple(
            Finisher(member.id, member.public_name, member.bot, place, gained)
            for member, place, gained in zip(
                map(room.members.__getitem__, state.seats), standings, earned, strict=True
            )
        )
        whole = Part(keepsakes.WHOLE_MATCH, match, list(range(len(standings))), 0, 0)
        sheet = keepsakes.keep(room, [whole])
        first = (state.matches, state.game, state.night, room.store_ms)
        record = earlier or Record(*first, finishers, sheet, state.log_start)
        records.append(replace(record, finishers=finishers, keepsakes=sheet))
        room.news.lasting |= sum(finisher.bot is None for finisher in finishers) > 1
    ledger.write(room, records[-limits.RECORDED_GAMES :])


def strike(room: Room, match: int, struck: bool) -> None:
    if ledger.find(room, match) is None:
        raise no_result()
    records = ledger.read(room)
    ledger.write(room, (replace(r, struck=struck) if r.match == match else r for r in records))


def begin_new_night(room: Room) -> None:
    """A night in which no game has finished yet is new enough."""
    if any(record.night == room.state.night for record in ledger.read(room)):
        room.state.night += 1
    for member in room.state.members:
        member.sat_out = 0


def set_recorded_name(room: Room, member_id: int, name: str) -> None:
    """The name under which someone who is no longer in the room stays in the results."""

    def renamed(record: Record) -> Record:
        finishers = (
            replace(f, name=name) if f.member == member_id else f for f in record.finishers
        )
        return replace(record, finishers=tuple(finishers))

    records = ledger.read(room)
    if any(f.member == member_id and f.name != name for r in records for f in r.finishers):
        ledger.write(room, map(renamed, records))


def erase_member(room: Room, member_id: int) -> bool:
    """Take someone's name, words and drawings out of the results. False if they are in none."""
    records, was_found = list(ledger.read(room)), False
    for index, record in enumerate(records):
        members = [finisher.member for finisher in record.finishers]
        was_found |= member_id in members
        if member_id in members and room.sheets.encoded(record.keepsakes):
            sheet = keepsakes.erase_seat(room, record.keepsakes, members.index(member_id))
            records[index] = replace(record, keepsakes=sheet)
            if room.state.keepsakes == record.keepsakes:
                room.state.keepsakes = sheet
    if was_found:
        ledger.write(room, records)
        set_recorded_name(room, member_id, "")
    return was_found


def no_result() -> Refused:
    return Refused("no_result", "The room keeps no such game.")
