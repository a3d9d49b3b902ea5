"""Moving a live room's bots, each after a human-looking pause."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any, NamedTuple

from droom.engine import Refused, Viewer
from droom.rooms.model import play
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room

Thought = Callable[[], Any]
"""A bot's choosing, ready to run."""

_rng = Random()
_REFUSALS_FORGIVEN = 3


class _Turn(NamedTuple):
    seat: int
    prompt: int | None
    moves: int


class BotMoves:
    def __init__(self, submit: Callable[[Job], None], threads: Executor) -> None:
        self._submit = submit
        self._threads = threads
        self._planned: dict[_Turn, asyncio.TimerHandle] = {}
        self._refusals = 0

    def plan(self, room: Room) -> None:
        """Set a timer for each bot that is awaited, and cancel those that no longer are."""
        turns = _turns(room)
        if not (turns or self._planned):
            return
        for turn in self._planned.keys() - turns:
            self._planned.pop(turn).cancel()
        for turn in turns:
            if turn not in self._planned:
                runner = play.runner_of(room)
                bot, view = runner.bots[turn.seat], runner.match.view(Viewer(turn.seat))
                seconds = bot.think_ms(view, _rng) * room.pace / 1000
                if bot.is_slow(view):
                    job = self._job(turn, partial(_copy_what_it_sees, turn), self._think)
                else:
                    job = self._job(turn, partial(_choose_and_move, turn), self._done)
                loop = asyncio.get_running_loop()
                self._planned[turn] = loop.call_later(seconds, self._submit, job)

    def stop(self) -> None:
        while self._planned:
            self._planned.popitem()[1].cancel()

    def _job(
        self, turn: _Turn, change: Callable[[Room], Any], done: Callable[[_Turn, Any], None]
    ) -> Job:
        return Job(change, partial(done, turn), partial(self._refused, turn), only_plays=True)

    def _think(self, turn: _Turn, thought: Thought | None) -> None:
        def thought_over(thinking: asyncio.Future[Any]) -> None:
            if not thinking.cancelled():
                self._submit(self._job(turn, partial(_move, turn, thinking.result), self._done))

        if thought is None:
            self._done(turn, has_moved=False)
        else:
            loop = asyncio.get_running_loop()
            loop.run_in_executor(self._threads, thought).add_done_callback(thought_over)

    def _done(self, turn: _Turn, has_moved: bool) -> None:
        """The turn is forgotten even with no move, so that it is planned again if it comes back."""
        self._planned.pop(turn, None)
        if has_moved:
            self._refusals = 0

    def _refused(self, turn: _Turn, refusal: Refused) -> None:
        """The table may change while a bot thinks, but one that keeps failing is broken."""

        def try_again_or_give_up(_room: Room) -> None:
            if self._refusals > _REFUSALS_FORGIVEN:
                self._refusals = 0
                raise RuntimeError(f"a bot's move was refused: {refusal.code}")

        self._planned.pop(turn, None)
        if refusal.code != "store_unavailable":
            self._refusals += 1
            self._submit(Job(try_again_or_give_up))


def _choose_and_move(turn: _Turn, room: Room) -> bool:
    return _move(turn, lambda: _thought(room, turn.seat, deep=False)(), room)


def _copy_what_it_sees(turn: _Turn, room: Room) -> Thought | None:
    return _thought(room, turn.seat, deep=True) if _is_due(room, turn) else None


def _move(turn: _Turn, thought: Thought, room: Room) -> bool:
    is_due = _is_due(room, turn)
    if is_due:
        play.act(room, turn.seat, turn.prompt, thought())
        room.counters.bot_moves[turn.seat] = turn.moves + 1
    return is_due


def _turns(room: Room) -> list[_Turn]:
    if room.runner is None or not room.counters.ticking:
        return []
    return [_turn(room, seat) for seat in room.runner.awaited_bots()]


def _is_due(room: Room, turn: _Turn) -> bool:
    if room.runner is None or not room.counters.ticking:
        return False
    return turn.seat in room.runner.awaited_bots() and turn == _turn(room, turn.seat)


def _turn(room: Room, seat: int) -> _Turn:
    return _Turn(seat, play.prompt(room, seat), room.counters.bot_moves.get(seat, 0))


def _thought(room: Room, seat: int, *, deep: bool) -> Thought:
    """A `deep` one shares nothing with the room."""
    runner = play.runner_of(room)
    bot = deepcopy(runner.bots[seat]) if deep else runner.bots[seat]
    return partial(bot.choose, *runner.sight(seat, _rng, room.new_step()))
