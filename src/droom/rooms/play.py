"""Running the room's game: the only place where a room takes a step."""

import logging
from collections.abc import Sequence
from typing import Any

import msgspec

from droom.engine import Bot, Deadline, Match, Refused, Step, make_bot
from droom.engine.chance import KeyedRandom
from droom.engine.clock import Timing
from droom.engine.step import events_for
from droom.rooms.room import Room
from droom.rooms.state import LoggedStep, encode

log = logging.getLogger(__name__)

_MATCHES_TOLD_APART = 1000


def start(room: Room) -> None:
    step = _step(room)
    room.body.match = Match.start(room.game, room.options, step)
    room.body.matches += 1
    room.news.new_match = True
    _record(room, room.body.match, step)


def put_away(room: Room) -> None:
    """Forget the game, and all that was kept for it."""
    body = room.body
    body.match = None
    body.memories, room.head.bot_moves = {}, {}
    body.paused = body.faulted = False
    for sheet in room.sheets.ids():
        if body.upload is None or sheet != body.upload.sheet:
            room.sheets.drop(sheet)


def prompt(room: Room, seat: int | None) -> int | None:
    """The game's prompt, made to differ from those of earlier games in the room."""
    body = room.body
    if body.match is None or seat is None or body.paused:
        return None
    asked = room.game.prompt(body.match.state, seat)
    if asked is None:
        return None
    return asked * _MATCHES_TOLD_APART + body.matches % _MATCHES_TOLD_APART


def act(room: Room, seat: int | None, answering: int | None, action: Any) -> None:
    match = room.body.match
    if match is None:
        raise Refused("not_playing", "No game is being played.")
    if seat is None:
        raise Refused("not_seated", "You are watching this game.")
    if room.body.paused:
        raise Refused("paused", "The game is paused.")
    asked = prompt(room, seat)
    if asked is None:
        raise Refused("not_your_turn", "It is not your turn.")
    if asked != answering:
        raise Refused("stale_prompt", "That came too late: the game has moved on.")
    step = _step(room)
    sheet_changes = len(room.sheets.changes)
    move = match.apply(seat, action, step)
    # A stroke is in its sheet already.
    _record(room, match, step, (seat, move) if len(room.sheets.changes) == sheet_changes else None)


def deadline(room: Room) -> Deadline | None:
    match = room.body.match
    return match.deadline(room.roster) if match and room.head.ticking else None


def meet_deadline(room: Room) -> None:
    """Time the game out if that is due, which it is not once another process has done it."""
    match, due = room.body.match, deadline(room)
    if match is not None and due is not None and due.at_ms <= room.now_ms:
        step = _step(room)
        match.on_deadline(step)
        _record(room, match, step)


def tell_roster(room: Room) -> None:
    """A game that fails here is paused, so that people can still come and go."""
    match = room.body.match
    if match is None:
        return
    before, sheet_changes = encode(match), len(room.sheets.changes)
    try:
        step = _step(room)
        match.on_roster(step)
        if step.told or encode(match) != before:
            _record(room, match, step)
    except Exception as error:
        room.body.match = msgspec.json.decode(before, type=Match)
        room.sheets.undo(sheet_changes)
        log_fault(room.code, error)
        fault(room)


def fault(room: Room) -> None:
    if room.body.match is not None:
        room.body.paused = room.body.faulted = True


def log_fault(code: str, error: Exception) -> None:
    log.error("Room %s met an error", code, exc_info=error)


def bot_seats(room: Room, match: Match) -> Sequence[int]:
    extra = room.game.extra_seats(match.state)
    return [*room.bot_seats, *extra] if extra else room.bot_seats


def bot_at(room: Room, seat: int) -> Bot[Any, Any]:
    level = room.roster[seat].bot if seat >= 0 else None
    return make_bot(room.game, level or "normal", room.body.memories.get(seat))


def _step(room: Room) -> Step:
    body = room.body
    timing = Timing(body.clocks, room.pace)
    upload = body.upload.sheet if body.upload else None
    rng = KeyedRandom(body.key, room.head)
    return Step(room.now_ms, rng, room.roster, room.sheets, body.notes, timing, upload)


def _record(room: Room, match: Match, step: Step, move: tuple[int, Any] | None = None) -> None:
    news = room.news
    if step.affected is None:
        news.affected = None
    elif news.affected is not None:
        news.affected.update(step.affected)
    for seat in bot_seats(room, match):
        if step.affects(seat) and (bot := bot_at(room, seat)).remembers():
            bot.observe(match.view(seat), events_for(seat, step.told))
            room.body.memories[seat] = bot
    revealed = room.game.reveal(match.state)
    if step.told or move or revealed:
        news.steps.append(LoggedStep(room.body.matches, step.told, move, revealed))
