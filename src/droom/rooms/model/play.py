"""The room's side of running its game: who may take a step, and what is kept of one."""

import logging
from collections.abc import Callable
from typing import Any

import msgspec

from droom.engine import Deadline, Match, Refused, Step
from droom.engine.runner import Outcome, Runner
from droom.rooms import limits
from droom.rooms.model import keepsakes, night
from droom.rooms.model.room import Room
from droom.rooms.model.state import LoggedStep, LogMark, encode

log = logging.getLogger(__name__)


def start(room: Room) -> None:
    state, step = room.state, room.new_step()
    state.match = Match.start(room.game, room.options, step)
    state.matches += 1
    state.log_start = LogMark(room.version + 1, room.counters.logged)
    keepsakes.trim_log(room)
    room.index()
    _record(room, runner_of(room).begin(step))


def put_away(room: Room) -> None:
    """Forget the game, and all of it that the results do not keep."""
    state = room.state
    state.match = state.keepsakes = None
    state.bots, room.counters.bot_moves = {}, {}
    state.paused = state.faulted = state.holds_clock = False
    keepsakes.clear_away(room)


def runner_of(room: Room) -> Runner:
    if room.runner is None:
        raise _not_playing()
    return room.runner


def require_playing(room: Room) -> None:
    if room.phase != "playing":
        raise _not_playing()


def _not_playing() -> Refused:
    return Refused("not_playing", "No game is being played.")


def prompt(room: Room, seat: int | None) -> int | None:
    if room.runner is None or seat is None or room.state.paused:
        return None
    return room.runner.prompt(seat)


def act(room: Room, seat: int | None, answering: int | None, action: Any) -> None:
    runner, sheets = runner_of(room), room.sheets
    if seat is None:
        raise Refused("not_seated", "You are watching this game.")
    if room.state.paused:
        raise Refused("paused", "The game is paused.")
    bytes_before = sheets.total_bytes
    outcome = runner.act(seat, answering, action, room.new_step())
    has_drawn = sheets.total_bytes > bytes_before
    if has_drawn and sheets.total_bytes > limits.SHEET_BYTES:
        sheets.require_space()
    if seat not in runner.bots:
        room.state.holds_clock = False
    # A stroke is in its sheet already.
    _record(room, outcome, None if has_drawn else outcome.move)


def take_step(room: Room, step: Callable[[Runner, Step], Outcome]) -> None:
    """One that no seat asks for, such as the host's."""
    _record(room, step(runner_of(room), room.new_step()))


def set_paused(room: Room, paused: bool) -> None:
    if paused:
        require_playing(room)
    missed_roster = room.state.faulted
    room.state.paused, room.state.faulted = paused, False
    if missed_roster:
        tell_roster(room)


def deadline(room: Room) -> Deadline | None:
    match = room.state.match
    return match.deadline(room.roster) if match and room.counters.ticking else None


def meet_deadline(room: Room) -> None:
    """Time the game out if that is due, which it is not once another process has done it."""
    due = deadline(room)
    if due is not None and due.at_ms <= room.now_ms:
        take_step(room, Runner.time_out)


def tell_roster(room: Room) -> None:
    """A game that fails here is paused, so that people can still come and go."""
    if room.runner is None:
        return
    match = room.runner.match
    before, sheet_changes = encode(match), len(room.sheets.changes)
    try:
        outcome = room.runner.follow_roster(room.new_step())
    except Exception as error:
        room.state.match = msgspec.json.decode(before, type=Match)
        room.sheets.undo(sheet_changes)
        room.index()
        log_fault(room.code, error)
        fault(room)
    else:
        if outcome.step.told or encode(match) != before:
            _record(room, outcome)


def fault(room: Room) -> None:
    if room.state.match is not None:
        room.state.paused = room.state.faulted = True


def log_fault(code: str, error: Exception) -> None:
    log.error("Room %s met an error", code, exc_info=error)


def _record(room: Room, outcome: Outcome, move: tuple[int, Any] | None = None) -> None:
    news, step, runner = room.news, outcome.step, runner_of(room)
    if step.affected is None:
        news.affected = None
    elif news.affected is not None:
        news.affected.update(step.affected)
    revealed = room.game.reveal(runner.match.state)
    if step.told or move or revealed or step.part_frames:
        news.steps.append(LoggedStep(runner.number, step.told, move, revealed, step.part_frames))
        keepsakes.count_logged(room)
    if step.parts:
        keepsakes.keep(room, step.parts)
    # A step after the end may blank a drawing, which changes no place. A game that had finished
    # before rooms kept a score has no keepsakes, and stays unscored.
    if outcome.decided or (runner.standings and room.state.keepsakes):
        night.record_result(room, runner)
        room.state.paused = room.state.faulted = False
