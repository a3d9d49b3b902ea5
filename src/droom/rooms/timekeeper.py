"""What a live room does with nobody asking: deadlines, absences, bots' moves, a new host."""

from collections.abc import Callable
from concurrent.futures import Executor

from droom.engine import Deadline
from droom.rooms import membership, play
from droom.rooms.alarm import Alarm
from droom.rooms.bot_crew import BotCrew
from droom.rooms.job import Job
from droom.rooms.room import Room

HOST_AWAY_SECONDS = 30
"""Long enough to paste the link into a chat, which puts a phone's page to sleep."""


class Timekeeper:
    def __init__(self, submit: Callable[[Job], None], threads: Executor) -> None:
        self._threads = threads
        self._warmed: object = None
        self._bots = BotCrew(submit, threads)
        self._game_clock = Alarm(lambda: submit(Job(_do_what_is_due)))
        self._handover = Alarm(lambda: submit(Job(membership.replace_missed_host)))

    def follow_game(self, room: Room, deadline: Deadline | None, store_ms: int) -> None:
        if room.head.ticking:
            if deadline:
                self._game_clock.set(room.ms_until(deadline.at_ms, store_ms) / 1000)
            if room.absence_due_ms is not None:
                self._game_clock.set(room.ms_until(room.absence_due_ms, store_ms) / 1000)
        self._bots.plan(room)

    def follow_setup(self, room: Room) -> None:
        if membership.host_is_missed(room):
            self._handover.set(HOST_AWAY_SECONDS)
        else:
            self._handover.cancel()
        if self._warmed != (setup := (room.body.game, room.body.options)):
            self._warmed = setup
            self._threads.submit(room.game.warm_up, room.options)

    def stop(self) -> None:
        self._bots.stop()
        self._game_clock.cancel()
        self._handover.cancel()


def _do_what_is_due(room: Room) -> None:
    membership.notice_absences(room)
    play.meet_deadline(room)
