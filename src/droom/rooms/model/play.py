"""The room's side of running its game: who may take a step, and what is kept of one."""

import logging
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from droom.engine import Deadline, Match, Refused, Step
from droom.engine.runner import Outcome, Runner
from droom.engine.works import Work, is_work
from droom.rooms import limits, refusals
from droom.rooms.model import archive, night
from droom.rooms.model.options import as_json
from droom.rooms.model.room import Room
from droom.rooms.model.state import LoggedStep, LogMark, Play, Seating, encode

log = logging.getLogger(__name__)


def start(room: Room, seats: list[Seating], *, hold: bool) -> None:
    state, line_up = room.state, room.line_up
    state.matches, state.started_ms = state.matches + 1, room.calendar_ms
    room.roster = [room.sitter(seat) for seat in seats]
    step = room.new_step()
    state.play = Play(
        Match.start(room.game, line_up.options, step),
        as_json(line_up.options),
        seats,
        LogMark(room.version + 1, room.counters.logged),
        "held" if hold else "unplayed",
        host_reviews=line_up.host_reviews,
    )
    archive.trim_log(room)
    room.index()
    _record(room, runner_of(room).begin(step))


def put_away(room: Room) -> None:
    """Forget the game, and all of it that the results do not keep."""
    room.state.lesson = None
    if room.state.play is not None:
        room.state.play, room.counters.bot_moves = None, {}
        archive.clear_away(room)
        room.index()


def runner_of(room: Room) -> Runner:
    if room.runner is None:
        raise refusals.not_playing()
    return room.runner


def play_of(room: Room) -> Play:
    if room.state.play is None:
        raise refusals.not_playing()
    return room.state.play


def require_playing(room: Room) -> None:
    if room.phase != "playing":
        raise refusals.not_playing()


def prompt(room: Room, seat: int | None) -> int | None:
    if room.runner is None or seat is None or room.is_paused:
        return None
    return room.runner.prompt(seat)


def act(room: Room, seat: int | None, answering: int | None, action: Any) -> None:
    runner, sheets = runner_of(room), room.sheets
    if seat is None:
        raise Refused("not_seated", "You are watching this game.")
    if room.is_paused:
        raise Refused("paused", "The game is paused.")
    bytes_before = sheets.total_bytes
    outcome = runner.act(seat, answering, action, room.new_step())
    has_drawn = sheets.total_bytes > bytes_before
    if has_drawn and sheets.total_bytes > limits.SHEET_BYTES:
        sheets.require_space()
    if seat not in runner.bots:
        play_of(room).progress = "played"
    # A stroke is in its sheet already.
    _record(room, outcome._replace(mover=None) if has_drawn else outcome)


def host_act(room: Room, action: Any) -> None:
    """In a tournament the host may be the one to enter what people have played."""
    if room.game.holder and room.phase == "playing":
        play_of(room).progress = "played"
    take_step(room, lambda runner, step: runner.host_act(action, step))


def take_step(room: Room, step: Callable[[Runner, Step], Outcome]) -> None:
    """One that no seat asks for."""
    _record(room, step(runner_of(room), room.new_step()))


def set_paused(room: Room, paused: bool) -> None:
    if paused:
        require_playing(room)
    if play := room.state.play:
        missed_roster, play.pause = play.pause == "fault", "host" if paused else None
        if missed_roster:
            tell_roster(room)


def deadline(room: Room) -> Deadline | None:
    play = room.state.play
    return play.match.deadline(room.roster) if play and room.counters.ticking else None


def meet_deadline(room: Room) -> None:
    """Time the game out if that is due, which it is not once another process has done it."""
    due = deadline(room)
    if due is not None and due.at_ms <= room.now_ms:
        take_step(room, Runner.time_out)


def tell_roster(room: Room) -> None:
    """A game that fails here is paused, so that people can still come and go."""
    if (play := room.state.play) is None:
        return
    before, sheet_changes = encode(play.match), len(room.sheets.changes)
    try:
        outcome = runner_of(room).follow_roster(room.new_step())
    except Exception as error:
        play.match = msgspec.json.decode(before, type=Match)
        room.sheets.undo(sheet_changes)
        room.index()
        log_fault(room.code, error)
        fault(room)
    else:
        if outcome.step.told or encode(play.match) != before:
            _record(room, outcome)


def note_played(room: Room, game_id: str, seats: Iterable[int]) -> None:
    for seating in (play_of(room).seats[seat] for seat in seats):
        for person in map(room.people.get, () if seating.missed else seating.members):
            if person and game_id not in person.played:
                person.played.append(game_id)


def fault(room: Room) -> None:
    if room.state.play is not None:
        room.state.play.pause = "fault"


def is_faulted(room: Room) -> bool:
    return room.state.play is not None and room.state.play.pause == "fault"


def log_fault(code: str, error: Exception) -> None:
    log.error("Room %s met an error", code, exc_info=error)


def _record(room: Room, outcome: Outcome) -> None:
    changes, step, runner, play = room.changes, outcome.step, runner_of(room), play_of(room)
    if step.affected is None:
        changes.affected = None
    elif changes.affected is not None:
        changes.affected.update(step.affected)
    if play.host_reviews and not changes.rearranged:
        works = (Work.of(sheet) for sheet, _ in room.sheets.changes if is_work(sheet))
        changes.rearranged = any(work.kind != "draft" for work in works)
    revealed = room.game.reveal(play.match.state)
    if step.told or outcome.mover is not None or revealed or step.part_frames:
        logged = LoggedStep(runner.number, step.told, outcome.mover, revealed, step.part_frames)
        changes.steps.append(logged)
        archive.count_logged(room)
    if step.parts:
        archive.keep(room, play, step.parts)
    for part in step.parts:
        seats = [seat for seat in (*part.seats, *part.sharing) if seat is not None]
        note_played(room, part.match.game_id, seats)
    if outcome.decided or runner.standings:
        play.pause = None
        night.record_result(room, play, runner.standings)
