"""The results of a room's nights, for those who may see the room."""

from itertools import groupby
from typing import NamedTuple

from msgspec import Raw

from droom.engine import Refused
from droom.protocol.http import Entrant, FinalPosition, GameResult, NightInfo, PartInfo, Results
from droom.rooms.model import descriptions, keepsakes, ledger, membership, night
from droom.rooms.model.keepsakes import WHOLE_MATCH, Keepsake
from droom.rooms.model.ledger import Finisher, Record
from droom.rooms.model.room import Room


class HistorySpan(NamedTuple):
    """Where in the log a history lies: in the versions above `after`, up to `until`."""

    match: int
    part: int
    after: int
    until: int


def admit_reader(room: Room, token: str | None) -> int | None:
    """Results are as private as the room. Returns the reader's member, if they are one."""
    if token is not None:
        return membership.authenticate(room, token).id
    membership.require_unlocked(room)
    return None


def results(room: Room, token: str | None, number: int | None) -> Results:
    reader, records, tonight = admit_reader(room, token), ledger.read(room), room.state.night
    number = number or tonight
    by_night = [list(games) for _, games in groupby(records, key=lambda record: record.night)]
    return Results(
        night=number,
        games=[_game_result(room, record) for record in records if record.night == number],
        table=ledger.table(room, number),
        tonight=tonight,
        nights=[NightInfo(games[0].night, len(games), games[0].at_ms) for games in by_night],
        total=ledger.table(room, None),
        member=reader,
        host=reader is not None and reader == room.state.host,
    )


def _game_result(room: Room, record: Record) -> GameResult:
    kept = {each.part: each for each in keepsakes.read(room, record.keepsakes)}
    whole, is_logged = kept.pop(WHOLE_MATCH, None), keepsakes.is_logged(room, record.log_start)
    return GameResult(
        match=record.match,
        game=record.game,
        at_ms=record.at_ms,
        struck=record.struck,
        players=[_entrant(room, each, each.place, each.points) for each in record.finishers],
        kept=whole is not None,
        history=whole is not None and whole.has_history and is_logged,
        parts=[
            PartInfo(each.part, each.game, each.round, each.table, each.has_history and is_logged)
            for each in sorted(kept.values(), key=lambda each: each.part)
        ],
    )


def _entrant(room: Room, finisher: Finisher | None, place: int, points: int) -> Entrant:
    if finisher is None:
        return Entrant(None, "", "normal", False, place, points)
    name = ledger.name_of(room, finisher.member, finisher.name)
    return Entrant(finisher.member, name, finisher.bot, not name, place, points)


def final_position(room: Room, token: str | None, match_number: int, part: int) -> FinalPosition:
    admit_reader(room, token)
    record, kept = _find(room, match_number, part)
    match = kept.open()
    standings = match.standings() or []
    finishers = [None if seat is None else record.finishers[seat] for seat in kept.seats]
    players = [
        _entrant(room, each, place, each.points if each and part == WHOLE_MATCH else 0)
        for each, place in zip(finishers, standings, strict=True)
    ]
    sheets = {sheet: [*map(Raw, room.sheets.encoded(sheet))] for sheet in kept.gallery}
    return FinalPosition(kept.game, match.view(None), standings, players, sheets)


def history_span(room: Room, token: str | None, match: int | None, part: int) -> HistorySpan:
    """With no match named, that of the game which has just finished."""
    admit_reader(room, token)
    state = room.state
    if match is None and room.phase != "finished":
        raise _no_history()
    is_unrecorded = state.keepsakes is None and descriptions.has_history(room)
    if is_unrecorded and match in (None, state.matches) and part == WHOLE_MATCH:
        # It finished before rooms kept a score.
        return HistorySpan(state.matches, part, 0, room.version + 1)
    try:
        record, kept = _find(room, state.matches if match is None else match, part)
    except Refused:
        raise _no_history() from None
    if not (kept.has_history and keepsakes.is_logged(room, record.log_start)):
        raise _no_history()
    starts = [record.log_start.version]
    if part != WHOLE_MATCH:
        # A round begins once the one before has ended, which spares reading a whole tournament.
        others = keepsakes.read(room, record.keepsakes)
        starts += (e.version for e in others if e.round != kept.round and e.version < kept.version)
    return HistorySpan(record.match, part, max(starts) - 1, kept.version)


def _find(room: Room, match: int, part: int) -> tuple[Record, Keepsake]:
    if record := ledger.find(room, match):
        for kept in keepsakes.read(room, record.keepsakes):
            if kept.part == part:
                return record, kept
    raise night.no_result()


def _no_history() -> Refused:
    return Refused("no_history", "There is a history only once a card game has finished.")
