"""The results of a room's nights, for its members and for those who have the results link."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from droom.engine import WATCHER, Refused
from droom.engine.works import Reader, marked_in
from droom.protocol import http
from droom.protocol.updates import Named
from droom.rooms.model import access, archive, hosts, night, review
from droom.rooms.model.archive import WHOLE_MATCH, KeptGame
from droom.rooms.model.ledger import Finisher, Record
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode


class HistorySpan(NamedTuple):
    """Where in the log a history lies: in the versions above `after`, up to `until`."""

    match: int
    part: int
    after: int
    until: int


def results(room: Room, token: str | None, number: int | None) -> tuple[http.Results, list[int]]:
    """With no `games` yet, but their match numbers, since a long night's take many turns."""
    member, records = access.results_reader(room, token).member, room.ledger.records
    number = number or room.state.night
    by_night = [list(games) for _, games in groupby(records, key=lambda record: record.night)]
    summary = http.Results(
        night=number,
        games=[],
        table=night.table(room, number),
        tonight=room.state.night,
        nights=[http.NightInfo(games[0].night, len(games), games[0].at_ms) for games in by_night],
        total=night.table(room, None),
        over=night.is_over(room),
        member=member,
        host=member == room.state.host,
        revision=room.state.rulings,
    )
    return summary, [record.match for record in records if record.night == number]


def game_results(room: Room, matches: Collection[int]) -> list[http.GameResult]:
    return [_game_result(room, each) for each in room.ledger.records if each.match in matches]


def _game_result(room: Room, record: Record) -> http.GameResult:
    kept = {each.part: each for each in archive.read(room, record.archive)}
    whole, is_logged = kept.pop(WHOLE_MATCH, None), archive.is_logged(room, record.log_start)
    return http.GameResult(
        match=record.match,
        game=record.game,
        at_ms=record.at_ms,
        struck=record.struck,
        players=[
            _entrant(room, record, each, each.place, each.points) for each in record.finishers
        ],
        kept=whole is not None,
        history=whole is not None and whole.has_history and is_logged,
        parts=[
            http.PartInfo(
                each.part, each.game, each.round, each.table, each.has_history and is_logged
            )
            for each in sorted(kept.values(), key=lambda each: each.part)
        ],
    )


def _entrant(
    room: Room, record: Record, finisher: Finisher | None, place: int, points: int
) -> http.Entrant:
    if finisher is None:
        return http.Entrant(None, "", "normal", False, place, points)
    member = finisher.members[0]
    team = None if finisher.team is None else record.teams[finisher.team]
    if finisher.bot:
        return http.Entrant(member, *finisher.bot, False, place, points, team=team)
    people = (room.people.get(each) for each in finisher.members)
    named = {each.id: Named(each.id, each.public_name) for each in people if each and each.name}
    first, *partners = named.values() or [Named(member, "")]
    is_removed = not first.name
    return http.Entrant(
        first.id, first.name, None, is_removed, place, points, finisher.missed, partners, team
    )


def final_position(room: Room, token: str | None, match_number: int, part: int) -> list[bytes]:
    """A `FinalPosition`, in pieces."""
    reader = access.results_reader(room, token, match_number)
    record, kept = _find(room, match_number, part)
    match = kept.open()
    standings = match.standings() or []
    finishers = [None if seat is None else _with_guests(record, kept, seat) for seat in kept.seats]
    players = [
        _entrant(room, record, each, place, each.points if each and part == WHOLE_MATCH else 0)
        for each, place in zip(finishers, standings, strict=True)
    ]
    sheets = {sheet: [*map(Raw, room.sheets.encoded(sheet))] for sheet in kept.gallery}
    position = http.FinalPosition(kept.game, match.view(WATCHER), standings, players, sheets)
    return reader.parts(encode(position))


def _with_guests(record: Record, kept: KeptGame, seat: int) -> Finisher:
    sitting = [seat, *(guest for guest, at in kept.sharing.items() if at == seat)]
    members = tuple(member for each in sitting for member in record.finishers[each].members)
    return replace(record.finishers[seat], members=members)


def shown(room: Room, token: str | None, match_number: int | None, part: int) -> list[bytes]:
    """A `Shown`, in pieces: only what a watcher is sent, so a host who plays learns no secret."""
    host, play = access.member(room, token).person, room.state.play
    hosts.require_host(room, host)
    is_present = match_number in (None, room.state.matches) and part == WHOLE_MATCH
    match = play.match if play and is_present else _find(room, match_number, part)[1].open()
    view = match.view(WATCHER)
    entries = (entry for sheet in match.game.sheets(view) for entry in room.sheets.encoded(sheet))
    works = dict.fromkeys(work for each in (encode(view), *entries) for work in marked_in(each))
    is_playing = is_present and room.is_playing(host)
    found = http.Shown([], {})
    for work in reversed(works):
        if work.kind != "draft" and room.sheets.encoded(work.sheet):
            item = review.describe(room, work, work.id, None if is_playing else work.authors[0])
            if host.id == room.state.owner or not item.waits:
                found.items.append(item)
                found.sheets |= {item.sheet: [work.mark]} if item.sheet else {}
    return Reader(room.sheets, family_safe=False, is_host=True).parts(encode(found))


def history_span(room: Room, token: str | None, match: int | None, part: int) -> HistorySpan:
    """With no match named, that of the game which has just finished."""
    access.results_reader(room, token)
    if match is None and room.phase != "finished":
        raise _no_history()
    try:
        record, kept = _find(room, match, part)
    except Refused:
        raise _no_history() from None
    if not (kept.has_history and archive.is_logged(room, record.log_start)):
        raise _no_history()
    starts = [record.log_start.version]
    if part != WHOLE_MATCH:
        # A round begins once the one before has ended, which spares reading a whole tournament.
        others = archive.read(room, record.archive)
        starts += (e.version for e in others if e.round != kept.round and e.version < kept.version)
    return HistorySpan(record.match, part, max(starts) - 1, kept.version)


def _find(room: Room, match: int | None, part: int) -> tuple[Record, KeptGame]:
    if record := room.ledger.find(room.state.matches if match is None else match):
        for kept in archive.read(room, record.archive):
            if kept.part == part:
                return record, kept
    raise night.no_result()


def _no_history() -> Refused:
    return Refused("no_history", "There is a history only once a card game has finished.")
