"""The room's side of running its game: what it lends each step, and what it keeps of one."""

import logging
from typing import Any

import msgspec

from droom.engine import Deadline, Match, Refused, Step
from droom.engine.chance import KeyedRandom
from droom.engine.clock import Timing
from droom.engine.runner import Outcome, Runner
from droom.rooms.model.room import Room
from droom.rooms.model.state import LoggedStep, encode

log = logging.getLogger(__name__)


def start(room: Room) -> None:
    step = new_step(room)
    room.state.match = Match.start(room.game, room.options, step)
    room.state.matches += 1
    room.news.new_match = True
    room.index()
    _record(room, runner_of(room).begin(step))


def put_away(room: Room) -> None:
    """Forget the game, and all that was kept for it."""
    state = room.state
    state.match = None
    state.bots, room.counters.bot_moves = {}, {}
    state.paused = state.faulted = False
    for sheet in room.sheets.ids():
        if state.upload is None or sheet != state.upload.sheet:
            room.sheets.drop(sheet)


def runner_of(room: Room) -> Runner:
    if room.runner is None:
        raise Refused("not_playing", "No game is being played.")
    return room.runner


def prompt(room: Room, seat: int | None) -> int | None:
    if room.runner is None or seat is None or room.state.paused:
        return None
    return room.runner.prompt(seat)


def act(room: Room, seat: int | None, answering: int | None, action: Any) -> None:
    runner = runner_of(room)
    if seat is None:
        raise Refused("not_seated", "You are watching this game.")
    if room.state.paused:
        raise Refused("paused", "The game is paused.")
    sheet_changes = len(room.sheets.changes)
    outcome = runner.act(seat, answering, action, new_step(room))
    # A stroke is in its sheet already.
    _record(room, outcome, outcome.move if len(room.sheets.changes) == sheet_changes else None)


def deadline(room: Room) -> Deadline | None:
    match = room.state.match
    return match.deadline(room.roster) if match and room.counters.ticking else None


def meet_deadline(room: Room) -> None:
    """Time the game out if that is due, which it is not once another process has done it."""
    due = deadline(room)
    if due is not None and due.at_ms <= room.now_ms:
        _record(room, runner_of(room).time_out(new_step(room)))


def tell_roster(room: Room) -> None:
    """A game that fails here is paused, so that people can still come and go."""
    if room.runner is None:
        return
    match = room.runner.match
    before, sheet_changes = encode(match), len(room.sheets.changes)
    try:
        outcome = room.runner.follow_roster(new_step(room))
        if outcome.step.told or encode(match) != before:
            _record(room, outcome)
    except Exception as error:
        room.state.match = msgspec.json.decode(before, type=Match)
        room.sheets.undo(sheet_changes)
        room.index()
        log_fault(room.code, error)
        fault(room)


def fault(room: Room) -> None:
    if room.state.match is not None:
        room.state.paused = room.state.faulted = True


def log_fault(code: str, error: Exception) -> None:
    log.error("Room %s met an error", code, exc_info=error)


def new_step(room: Room) -> Step:
    state = room.state
    timing = Timing(state.clocks, room.pace)
    upload = state.upload.sheet if state.upload else None
    rng = KeyedRandom(state.key, room.counters)
    return Step(room.now_ms, rng, room.roster, room.sheets, state.notes, timing, upload)


def _record(room: Room, outcome: Outcome, move: tuple[int, Any] | None = None) -> None:
    news, step = room.news, outcome.step
    if step.affected is None:
        news.affected = None
    elif news.affected is not None:
        news.affected.update(step.affected)
    revealed = room.game.reveal(runner_of(room).match.state)
    if step.told or move or revealed:
        news.steps.append(LoggedStep(room.state.matches, step.told, move, revealed))
