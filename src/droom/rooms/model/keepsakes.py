"""What stays of the last few games: each one's final position, its gallery and its history."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec import Raw, Struct

from droom.engine import Match, Refused
from droom.engine.step import Part
from droom.rooms import limits
from droom.rooms.model import ledger
from droom.rooms.model.room import Room
from droom.rooms.model.state import LogMark, encode

WHOLE_MATCH = 0
"""The part number of a room's own match, beside those of the games that it held."""

_LOG_TRIM_EVERY = 1000


class Keepsake(Struct, frozen=True):
    part: int
    game: str
    seats: Sequence[int | None]
    """The room's seat behind each of the game's; None for a bot that only filled a gap."""
    round: int
    table: int
    version: int
    """At which it finished, and so the end of its history."""
    has_history: bool
    gallery: list[str]
    """The sheets that its last view names."""
    match: Raw
    """Left encoded, so that listing the games needs none of them to be installed."""

    def open(self) -> Match:
        return msgspec.json.decode(self.match, type=Match)


def of_part(part: Part, version: int) -> Keepsake:
    game, match = part.match.game, part.match
    has_history = game.reveal(match.state) is not None
    gallery = list(game.sheets(match.view(None)))
    where = (part.seats, part.round, part.table)
    return Keepsake(part.number, game.id, *where, version, has_history, gallery, Raw(encode(match)))


def read(room: Room, sheet: str | None) -> list[Keepsake]:
    return room.sheets.read(sheet or "", Keepsake)


def keep(room: Room, parts: Iterable[Part]) -> str:
    """Add to the present match's keepsakes, in place of any with the same number."""
    held = {each.part: each for each in read(room, room.state.keepsakes)}
    for part in parts:
        version = held[part.number].version if part.number in held else room.version + 1
        held[part.number] = of_part(part, version)
    room.state.keepsakes = ledger.store_list(room.sheets, room.state.keepsakes, held.values())
    return room.state.keepsakes


def erase_seat(room: Room, sheet: str, seat: int) -> str:
    """Take one seat's words and drawings out of all that is kept of a match."""
    erased = []
    for each in read(room, sheet):
        if seat not in each.seats:
            erased.append(each)
            continue
        try:
            match = each.open()
        except Refused:
            # With its game uninstalled, nothing can be taken out of it, so it all goes.
            continue
        match.game.erase_content(match.state, each.seats.index(seat), room.new_step())
        part = Part(each.part, match, each.seats, each.round, each.table)
        erased.append(of_part(part, each.version))
    return ledger.store_list(room.sheets, sheet, erased)


def clear_away(room: Room) -> None:
    """Between games: drop every sheet but uploads, the ledger, and what the last games left."""
    needed = {room.state.ledger, *(upload.sheet for upload in room.state.uploads.values())}
    kept_bytes = 0
    for age, record in enumerate(reversed(ledger.read(room)[-limits.KEPT_GAMES :])):
        galleries = (sheet for each in read(room, record.keepsakes) for sheet in each.gallery)
        sheets = {record.keepsakes, *galleries}
        kept_bytes += sum(len(entry) for sheet in sheets for entry in room.sheets.encoded(sheet))
        if age and kept_bytes > limits.KEPT_BYTES:
            break
        needed |= sheets
    for sheet in set(room.sheets.ids()) - needed:
        room.sheets.drop(sheet)


def is_logged(room: Room, start: LogMark) -> bool:
    """Whether the log still reaches back that far."""
    return room.counters.logged - start.logged <= limits.LOGGED_STEPS


def count_logged(room: Room) -> None:
    room.counters.logged += 1
    if room.counters.logged % _LOG_TRIM_EVERY == 0:
        trim_log(room)


def trim_log(room: Room) -> None:
    kept = (record for record in ledger.read(room) if room.sheets.encoded(record.keepsakes))
    starts = [*(record.log_start for record in kept), room.state.log_start]
    reached = (start.version for start in starts if is_logged(room, start))
    room.news.log_from = next(reached, room.version)
