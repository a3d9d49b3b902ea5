"""Moving a live room's bots, each after a human-looking pause."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any, NamedTuple

from droom.engine import Bot, Context, Refused
from droom.rooms import play
from droom.rooms.job import Job
from droom.rooms.room import Room

_rng = Random()
_REFUSALS_FORGIVEN = 3


class _Turn(NamedTuple):
    seat: int
    prompt: int | None
    moves: int
    """How many the bot has made. Like a person's command id, it lets only one process move it."""


class BotCrew:
    def __init__(self, submit: Callable[[Job], None], threads: Executor) -> None:
        self._submit = submit
        self._threads = threads
        self._planned: dict[_Turn, asyncio.TimerHandle] = {}
        self._refusals = 0

    def plan(self, room: Room) -> None:
        """Set a timer for each bot that is awaited, and cancel those that no longer are."""
        turns = _turns(room)
        for turn in self._planned.keys() - turns:
            self._planned.pop(turn).cancel()
        for turn in turns:
            if turn not in self._planned:
                bot, view = _bot_and_view(room, turn.seat)
                seconds = bot.think_ms(view, _rng) * room.pace / 1000
                job = self._slow_move(turn) if bot.is_slow(view) else Job(partial(self._move, turn))
                loop = asyncio.get_running_loop()
                self._planned[turn] = loop.call_later(seconds, self._submit, job)

    def stop(self) -> None:
        while self._planned:
            self._planned.popitem()[1].cancel()

    def _move(self, turn: _Turn, room: Room) -> None:
        if _is_due(room, turn):
            self._act(turn, _thought(room, turn.seat, deep=False), room)

    def _slow_move(self, turn: _Turn) -> Job:
        def copy_what_it_sees(room: Room) -> Callable[[], Any] | None:
            return _thought(room, turn.seat, deep=True) if _is_due(room, turn) else None

        def think(thought: Callable[[], Any] | None) -> None:
            if thought is not None:
                thinking = asyncio.get_running_loop().run_in_executor(self._threads, thought)
                thinking.add_done_callback(thought_over)

        def thought_over(thinking: asyncio.Future[Any]) -> None:
            if not thinking.cancelled():
                self._submit(Job(partial(self._act, turn, thinking.result)))

        return Job(copy_what_it_sees, think)

    def _act(self, turn: _Turn, chosen: Callable[[], Any], room: Room) -> None:
        if not _is_due(room, turn):
            return
        try:
            play.act(room, turn.seat, turn.prompt, chosen())
        except Refused as refusal:
            # The table may have changed while the bot thought; a bot that keeps failing is broken.
            self._refusals += 1
            self._planned.pop(turn, None)
            if self._refusals > _REFUSALS_FORGIVEN:
                self._refusals = 0
                raise RuntimeError(f"a bot's move was refused: {refusal.code}") from None
            raise
        self._refusals = 0
        room.head.acks[_sender(turn.seat)] = turn.moves + 1


def _turns(room: Room) -> list[_Turn]:
    match = room.body.match
    if match is None or not room.head.ticking or not (bots := play.bot_seats(room, match)):
        return []
    return [_turn(room, seat) for seat in match.awaited() if seat in bots]


def _is_due(room: Room, turn: _Turn) -> bool:
    match = room.body.match
    return (
        match is not None
        and room.head.ticking
        and turn.seat in play.bot_seats(room, match)
        and turn.seat in match.awaited()
        and turn == _turn(room, turn.seat)
    )


def _turn(room: Room, seat: int) -> _Turn:
    return _Turn(seat, play.prompt(room, seat), room.head.acks.get(_sender(seat), 0))


def _sender(seat: int) -> int:
    """The key of a bot's count of moves: negative, so that a stand-in leaves its person's alone."""
    return 2 * seat if seat < 0 else -2 * seat - 1


def _bot_and_view(room: Room, seat: int) -> tuple[Bot[Any, Any], Any]:
    assert room.body.match is not None
    return play.bot_at(room, seat), room.body.match.view(seat)


def _thought(room: Room, seat: int, *, deep: bool) -> Callable[[], Any]:
    """The bot's choosing, ready to run. A `deep` one shares nothing with the room."""
    bot, view = _bot_and_view(room, seat)
    context = Context(_rng, room.sheets.only(room.game.sheets(view)))
    return partial((deepcopy(bot) if deep else bot).choose, view, context)
