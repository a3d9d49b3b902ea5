"""The part of a room's way from format 2 that needs the games' own code."""

from contextlib import suppress

from msgspec.structs import replace

from droom.engine import AnyGame, Party, Refused, Seat, installed_games, options_for
from droom.rooms.model import archive, night, play
from droom.rooms.model.ledger import Record, store_list
from droom.rooms.model.options import as_json
from droom.rooms.model.room import Room
from droom.rooms.model.state import State


def finish_migrating(room: Room) -> None:
    state = room.state
    for game_id in state.choices.keys() & installed_games():
        _keep_only_choices(installed_games()[game_id], state, room.line_up.party)
    room.index()
    # What was inline in a state is about to move, and must leave no copy behind.
    room.changes.erases = bool(room.ledger.records or state.play)
    records = [_adopt_works(room, record) for record in room.ledger.records]
    night.write(room, records)
    if present := state.play:
        if (record := room.ledger.find(state.matches)) and present.archive:
            present.archive = record.archive
        elif present.archive:
            present.archive = _adopt_in(room, present.archive, list(room.roster), state.matches)
        present.options = as_json(room.line_up.options)
        present.host_reviews = room.line_up.host_reviews
        play.tell_roster(room)
        if room.phase == "finished" and record is None:
            # It finished before rooms kept a score, so it has a history but does not count.
            night.record_result(room, present, present.match.standings())
            night.strike(room, state.matches, struck=True)


def _keep_only_choices(game: AnyGame, state: State, party: Party) -> None:
    """Every option was stored. Those count as chosen that would otherwise now be different."""
    defaults = as_json(game.options_type())
    stored = {n: v for n, v in state.choices[game.id].items() if (v, defaults[n]) != (None, None)}
    chosen: dict[str, object] = {}
    with suppress(Refused):
        for _ in range(2):
            now = as_json(options_for(game, chosen, party))
            chosen |= {name: value for name, value in stored.items() if now[name] != value}
        state.choices[game.id] = chosen


def _adopt_works(room: Room, record: Record) -> Record:
    if record.match == room.state.matches and room.state.play:
        roster = list(room.roster)
    else:
        roster = [Seat(each.members[0]) for each in record.finishers]
    if not room.sheets.encoded(record.archive):
        return record
    return replace(record, archive=_adopt_in(room, record.archive, roster, record.match))


def _adopt_in(room: Room, sheet: str, roster: list[Seat], match_number: int) -> str:
    """Games kept what people typed and drew in their states. `on_roster` has them hand it over."""
    adopted = []
    for kept in archive.read(room, sheet):
        game = installed_games().get(kept.game)
        is_present = room.state.play and (match_number, kept.part) == (room.state.matches, 0)
        if game and game.user_content == "reviewed" and not game.holder and not is_present:
            seats = [Seat(bot="normal") if seat is None else roster[seat] for seat in kept.seats]
            step, match = room.new_step().nested(seats), kept.open()
            step.party, step.match_number = Party(), match_number
            match.on_roster(step)
            kept = kept.holding(match)
        adopted.append(kept)
    return store_list(room.sheets, sheet, adopted)
