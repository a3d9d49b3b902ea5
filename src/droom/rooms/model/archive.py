"""What stays of the last few games: each one's final position, its gallery and its history."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from droom.engine import WATCHER, Match
from droom.engine.step import Part
from droom.engine.works import is_work, works_in, works_of_match
from droom.rooms import limits
from droom.rooms.model.ledger import Record, store_list
from droom.rooms.model.room import Room
from droom.rooms.model.state import LogMark, Play, encode

WHOLE_MATCH = 0
"""The part number of a room's own match, beside those of the games that it held."""

_LOG_TRIM_EVERY = 1000


class KeptGame(Struct, frozen=True):
    part: int
    game: str
    seats: Sequence[int | None]
    """The room's seat behind each of the game's; None for a bot that only filled a gap."""
    round: int
    table: int
    version: int
    """At which it finished, and so the end of its history."""
    sharing: dict[int, int] = {}
    """For each of the room's seats that had no chair there, the one whose chair it shared."""
    has_history: bool = False
    gallery: list[str] = []
    """The sheets that its last view names."""
    match: Raw = Raw(b"null")
    """Left encoded, so that listing the games needs none of them to be installed."""

    def open(self) -> Match:
        return msgspec.json.decode(self.match, type=Match)

    def holding(self, match: Match) -> "KeptGame":
        has_history = match.game.reveal(match.state) is not None
        gallery = list(match.game.sheets(match.view(WATCHER)))
        return replace(self, has_history=has_history, gallery=gallery, match=Raw(encode(match)))


def read(room: Room, sheet: str | None) -> list[KeptGame]:
    return room.sheets.read(sheet or "", KeptGame)


def keep(room: Room, play: Play, parts: Iterable[Part]) -> str:
    """Add to what is kept of the present match, in place of any part with the same number."""
    held = {each.part: each for each in read(room, play.archive)}
    for part in parts:
        version = held[part.number].version if part.number in held else room.version + 1
        kept = KeptGame(
            part.number,
            part.match.game_id,
            part.seats,
            part.round,
            part.table,
            version,
            part.sharing,
        )
        held[part.number] = kept.holding(part.match)
    play.archive = store_list(room.sheets, play.archive, held.values())
    return play.archive


def clear_away(room: Room) -> None:
    """Between games: drop every sheet but uploads, the ledger, and what the last games left."""
    sheets, state = room.sheets, room.state
    lasting = {state.ledger or "", *(upload.sheet for upload in state.uploads.values())}
    kept = [record for record in room.ledger.records if sheets.encoded(record.archive)]
    needed = lasting.union(*(_sheets_of(room, record) for record in kept))
    _drop(room, [sheet for sheet in sheets.ids() if not is_work(sheet) and sheet not in needed])
    _drop(room, [work.sheet for work in works_in(sheets, ".draft.")])
    if not (kept and kept[-1].match == state.matches):
        _drop(room, [work.sheet for work in works_of_match(sheets, state.matches)])
    most_bytes = limits.KEPT_BYTES + sum(len(e) for each in lasting for e in sheets.encoded(each))
    for left, record in zip(range(len(kept), 1, -1), kept, strict=False):
        if left > limits.KEPT_GAMES or sheets.total_bytes > most_bytes:
            works = (work.sheet for work in works_of_match(sheets, record.match))
            _drop(room, [*_sheets_of(room, record), *works])


def _sheets_of(room: Room, record: Record) -> list[str]:
    return [
        record.archive,
        *(sheet for each in read(room, record.archive) for sheet in each.gallery),
    ]


def _drop(room: Room, sheets: Iterable[str]) -> None:
    for sheet in sheets:
        room.sheets.drop(sheet)


def is_logged(room: Room, start: LogMark) -> bool:
    """Whether the log still reaches back that far."""
    return room.counters.logged - start.logged <= limits.LOGGED_STEPS


def count_logged(room: Room) -> None:
    room.counters.logged += 1
    if room.counters.logged % _LOG_TRIM_EVERY == 0:
        trim_log(room)


def trim_log(room: Room) -> None:
    kept = (record for record in room.ledger.records if room.sheets.encoded(record.archive))
    starts = [each.log_start for each in (*kept, room.state.play) if each]
    reached = (start.version for start in starts if is_logged(room, start))
    room.changes.log_from = next(reached, room.version)
